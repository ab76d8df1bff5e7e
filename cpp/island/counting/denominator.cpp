#include "island/counting/denominator.hpp"

#include <numeric>

#include "island/rule.hpp"

namespace brink::island {

BigInt step_denominator(const Island& island) {
  if (!island.redraws) return island.total_weight;
  BigInt multiple = 1;
  std::uint64_t previous = 1;
  for (int index = 0; index < island.cells() && msb(multiple) < longest_step_denominator; ++index) {
    if (!island.can_walk_from(island.cell(index))) continue;
    const std::uint64_t total = Transitions(island, island.cell(index)).total_weight();
    // Neighbours mostly have the same total.
    if (std::exchange(previous, total) == total) continue;
    multiple *= total / std::gcd(total, static_cast<std::uint64_t>(multiple % total));
  }
  return multiple;
}

}  // namespace brink::island
