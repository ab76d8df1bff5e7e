#pragma once

#include <span>
#include <vector>

#include "common/split_number.hpp"

/// The inner loop of a sweep, which knows nothing of islands. A stencil is a list of taps, each an
/// offset and a weight, and it fills one array from another:
///
///     to[slot] = Σ over the taps of weight × from[slot + offset]
namespace brink::island {

struct Tap {
  int offset;
  double weight;
};

struct SplitTap {
  int offset;
  SplitNumber<double> weight;
};

/// The slots from `begin` up to `end`. Its length is a multiple of `slots_per_block`, so the
/// unrolled loops have no slots left over.
struct Span {
  int begin;
  int end;
};

inline constexpr int slots_per_block = 8;

/// A browser starts a wasm function unoptimised, and switches to optimised code only on a later
/// call. So hot loops like this one are kept out of line and called many times.
[[gnu::noinline]] void apply_stencil(const double* from, double* to, std::span<const Span> spans,
                                     std::span<const Tap> taps);

/// The most times that `apply_stencil` rounds any one term, counting the rounding of its weight.
int stencil_roundings(std::span<const Tap> taps);

/// A layer of `SplitNumber`s, with the two parts in arrays of their own so that pairs load at once.
template <class Double>
struct SplitSlots {
  Double* highs;
  Double* lows;
};

/// `apply_stencil` with 2^-26 of the rounding error, for six times the arithmetic.
[[gnu::noinline]] void apply_split_stencil(SplitSlots<const double> from, SplitSlots<double> to,
                                           std::span<const Span> spans,
                                           std::span<const SplitTap> taps);

}  // namespace brink::island
