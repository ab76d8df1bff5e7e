#include "island/tuned/stencil.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "common/simd.hpp"

namespace brink::island {
namespace {

constexpr int pairs_per_block = slots_per_block / 2;

/// For taps of equal weight: adds them first, and multiplies once.
template <int count>
[[gnu::noinline]] void average(const double* from, double* to, Span span, const Tap* taps) {
  std::array<const double*, count> sources{};
  for (int tap = 0; tap < count; ++tap) sources[tap] = from + span.begin + taps[tap].offset;
  for (double* block = to + span.begin; block < to + span.end; block += slots_per_block) {
#pragma GCC unroll 4
    for (int at = 0; at < slots_per_block; at += 2) {
      Pair sum = load_pair(sources[0] + at) + load_pair(sources[1] + at);
#pragma GCC unroll 4
      for (int tap = 2; tap < count; tap += 2) {
        sum += load_pair(sources[tap] + at) + load_pair(sources[tap + 1] + at);
      }
      store_pair(block + at, sum * (1.0 / count));
    }
#pragma GCC unroll 8
    for (const double*& source : sources) source += slots_per_block;
  }
}

constexpr int rows_per_tile = 8;

/// Four equal taps that form two pairs, one pair `shift` slots after the other. Drawn as rows of
/// `shift` slots, two outputs one above the other have a pair in common:
///
///     a b
///     c d      upper output = ((a + b) + (c + d)) / 4
///     e f      lower output = ((c + d) + (e + f)) / 4
///
/// So going down a vertical strip, each pair is loaded and added once and used twice. `first` and
/// `second` point at a and b, and the strip is `pairs` SIMD registers wide.
template <int pairs>
void average_strip(const double* first, const double* second, double* to, int shift) {
  std::array<Pair, pairs> upper_sums{};
#pragma GCC unroll 4
  for (int pair = 0; pair < pairs; ++pair) {
    upper_sums[pair] = load_pair(first + 2 * pair) + load_pair(second + 2 * pair);
  }
#pragma GCC unroll 1
  for (int row = 0; row < rows_per_tile; ++row, to += shift) {
    first += shift;
    second += shift;
#pragma GCC unroll 4
    for (int pair = 0; pair < pairs; ++pair) {
      const Pair lower_sum = load_pair(first + 2 * pair) + load_pair(second + 2 * pair);
      store_pair(to + 2 * pair, (upper_sums[pair] + lower_sum) * 0.25);
      upper_sums[pair] = lower_sum;
    }
  }
}

/// Fills a tile of `rows_per_tile` rows of `shift` slots, one vertical strip at a time.
[[gnu::noinline]] void average_tile(const double* first, const double* second, double* to,
                                    int shift) {
  int at = 0;
  for (; at + slots_per_block <= shift; at += slots_per_block) {
    average_strip<pairs_per_block>(first + at, second + at, to + at, shift);
  }
  for (; at < shift; at += 2) average_strip<1>(first + at, second + at, to + at, shift);
}

void average_four(const double* from, double* to, Span span, const Tap* taps) {
  const int shift = std::abs(taps[2].offset - taps[0].offset);
  if (shift > 1 && taps[3].offset - taps[1].offset == taps[2].offset - taps[0].offset) {
    const Tap* upper_taps = taps[0].offset < taps[2].offset ? taps : taps + 2;
    const int tile = rows_per_tile * shift;
    // Slots are written two at a time, so with an odd shift a tile writes one slot past its end.
    // Stopping at least a block before the end of the span keeps that write inside it.
    for (; span.begin + tile + slots_per_block <= span.end; span.begin += tile) {
      average_tile(from + span.begin + upper_taps[0].offset,
                   from + span.begin + upper_taps[1].offset, to + span.begin, shift);
    }
    // `average` needs a whole number of blocks, so it starts a little early and redoes a few slots.
    span.begin -= (slots_per_block - (span.end - span.begin) % slots_per_block) % slots_per_block;
  }
  average<4>(from, to, span, taps);
}

[[gnu::noinline]] void weighted_sum(const double* from, double* to, Span span,
                                    std::span<const Tap> taps) {
  for (int slot = span.begin; slot < span.end; slot += slots_per_block) {
    std::array<Pair, pairs_per_block> sums{};
    for (const Tap& tap : taps) {
      const double* source = from + slot + tap.offset;
#pragma GCC unroll 4
      for (Pair& sum : sums) {
        sum += tap.weight * load_pair(source);
        source += 2;
      }
    }
    std::memcpy(to + slot, sums.data(), sizeof sums);
  }
}

bool has_equal_weights(std::span<const Tap> taps) {
  return std::ranges::all_of(taps, [&](const Tap& tap) { return tap.weight == taps[0].weight; });
}

}  // namespace

void apply_stencil(const double* from, double* to, std::span<const Span> spans,
                   std::span<const Tap> taps) {
  const bool equal = has_equal_weights(taps);
  for (const Span span : spans) {
    if (equal && taps.size() == 4) {
      average_four(from, to, span, taps.data());
    } else if (equal && taps.size() == 8) {
      average<8>(from, to, span, taps.data());
    } else {
      weighted_sum(from, to, span, taps);
    }
  }
}

int stencil_roundings(std::span<const Tap> taps) {
  const auto count = static_cast<int>(taps.size());
  // 1/4 and 1/8 are exact, and `average` adds its terms two at a time.
  if (has_equal_weights(taps) && (count == 4 || count == 8)) return count / 2;
  // Two roundings to divide a weight by the total, two to make the chances sum to 1, one to
  // multiply, and one to add each further term.
  return 5 + (count - 1);
}

void apply_split_stencil(SplitSlots<const double> from, SplitSlots<double> to,
                         std::span<const Span> spans, std::span<const SplitTap> taps) {
  for (const Span span : spans) {
    for (int slot = span.begin; slot < span.end; slot += 4) {
      SplitSum<Pair> first;
      SplitSum<Pair> second;
      for (const SplitTap& tap : taps) {
        const double* highs = from.highs + slot + tap.offset;
        const double* lows = from.lows + slot + tap.offset;
        first.add_product(tap.weight, {load_pair(highs), load_pair(lows)});
        second.add_product(tap.weight, {load_pair(highs + 2), load_pair(lows + 2)});
      }
      const auto store = [&](int at, SplitNumber<Pair> total) {
        store_pair(to.highs + at, total.high);
        store_pair(to.lows + at, total.low);
      };
      store(slot, first.total());
      store(slot + 2, second.total());
    }
  }
}

}  // namespace brink::island
