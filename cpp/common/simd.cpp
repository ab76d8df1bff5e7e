#include "common/simd.hpp"

namespace brink {

void add_scaled(double* to, std::span<const double> from, double factor) {
  if (factor == 0) return;
  std::size_t i = 0;
  for (; i + 4 <= from.size(); i += 4) {
    store_pair(to + i, load_pair(to + i) + factor * load_pair(&from[i]));
    store_pair(to + i + 2, load_pair(to + i + 2) + factor * load_pair(&from[i + 2]));
  }
  for (; i < from.size(); ++i) to[i] += factor * from[i];
}

}  // namespace brink
