#pragma once

#include <span>
#include <vector>

#include "common/split_number.hpp"

/// The inner loop of a sweep: each slot of a layer becomes a weighted sum of slots of the layer
/// before, at fixed offsets. It knows nothing of islands.
namespace brink::island {

struct Tap {
  int offset;
  double weight;
};

struct SplitTap {
  int offset;
  SplitNumber<double> weight;
};

/// Slots from `begin` up to `end`: a whole number of blocks, so that loops need no remainder.
struct Span {
  int begin;
  int end;
};

inline constexpr int slots_per_block = 8;

/// Browsers optimise a wasm function only between calls, so this must stay a call of its own.
[[gnu::noinline]] void apply_stencil(const double* from, double* to, std::span<const Span> spans,
                                     std::span<const Tap> taps);

/// The most roundings that `apply_stencil` puts on any one term, those of its weight included.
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
