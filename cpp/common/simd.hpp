#pragma once

#include <cstring>
#include <span>

namespace brink {

/// Two doubles in one 128-bit register: wasm SIMD, SSE2 or NEON.
using Pair = double __attribute__((vector_size(16)));

inline Pair load_pair(const double* from) {
  Pair pair;
  std::memcpy(&pair, from, sizeof pair);
  return pair;
}

inline void store_pair(double* to, Pair pair) { std::memcpy(to, &pair, sizeof pair); }

/// `to[i] += factor * from[i]` for every element of `from`.
void add_scaled(double* to, std::span<const double> from, double factor);

}  // namespace brink
