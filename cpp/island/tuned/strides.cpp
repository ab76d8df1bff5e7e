#include "island/tuned/strides.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <vector>

#include "common/random.hpp"

namespace brink::island {
namespace {

constexpr int most_trials_per_batch = 256;
constexpr int moves_per_batch = 1 << 24;

/// How many cells of land lie to the left of, right of, above and below the walker, in one SIMD
/// register. The walker is in the sea exactly when one of the four is negative.
using ShoreDistances = std::int32_t __attribute__((vector_size(16)));

ShoreDistances distances_at(const Island& island, Cell cell) {
  return ShoreDistances{cell.x, island.width - 1 - cell.x, cell.y, island.height - 1 - cell.y};
}

bool any_negative(ShoreDistances distances) {
  const auto [one, other] = std::bit_cast<std::array<std::uint64_t, 2>>(distances);
  return ((one | other) & 0x8000'0000'8000'0000) != 0;
}

/// What four moves add to each distance: `shift` after all four, and `lowest` at the lowest point
/// on the way. The walker stays on land throughout if distances + lowest has nothing negative.
struct Stride {
  ShoreDistances shift{};
  ShoreDistances lowest{};
};

const std::array<ShoreDistances, 4> single_moves{
    ShoreDistances{0, 0, -1, 1}, ShoreDistances{-1, 1, 0, 0}, ShoreDistances{1, -1, 0, 0},
    ShoreDistances{0, 0, 1, -1}};

/// For each value of a random byte, the effect of the four moves that it encodes.
const std::array<Stride, 256> strides = [] {
  std::array<Stride, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    auto& [shift, lowest] = table[byte];
    for (int bit = 0; bit < 8; bit += 2) {
      shift += single_moves[(byte >> bit) % 4];
      lowest = shift < lowest ? shift : lowest;
    }
  }
  return table;
}();

/// A trial under way.
struct RunningTrial {
  ShoreDistances distances;
  Random random;

  /// Makes up to 32 moves from one random 64-bit word, and returns whether they all stayed on land.
  /// It does not stop on reaching the sea, because a branch there would often be mispredicted.
  bool stays_on_land(int moves) {
    std::uint64_t bits = random.bits();
    ShoreDistances sign_bits{};
    const auto take_four = [&] {
      sign_bits |= distances + strides[bits % 256].lowest;
      distances += strides[bits % 256].shift;
      bits >>= 8;
    };
    if (moves == moves_per_word) {
#pragma GCC unroll 8
      for (int made = 0; made < moves_per_word; made += 4) take_four();
    } else {
      for (; moves >= 4; moves -= 4) take_four();
      for (; moves > 0; --moves, bits >>= 2) sign_bits |= distances += single_moves[bits % 4];
    }
    return !any_negative(sign_bits);
  }
};

/// Moves every trial on by `moves`. Returns those still on land, which it moves to the front.
[[gnu::noinline]] std::span<RunningTrial> survivors(std::span<RunningTrial> running, int moves) {
  std::size_t kept = 0;
  for (RunningTrial trial : running) {
    const bool on_land = trial.stays_on_land(moves);
    running[kept] = trial;
    kept += on_land ? 1 : 0;
  }
  return running.first(kept);
}

}  // namespace

int stride_on_land(const Island& island, Cell& cell, std::uint64_t& bits, int most) {
  ShoreDistances distances = distances_at(island, cell);
  std::uint64_t left = bits;
  int made = 0;
  for (; made + 4 <= most && !any_negative(distances + strides[left % 256].lowest);
       made += 4, left >>= 8) {
    distances += strides[left % 256].shift;
  }
  bits = left;
  cell = {distances[0], distances[2]};
  return made;
}

void run_trials_in_strides(const Island& island, Trials& trials) {
  // Trials are independent, so the processor can overlap the work of a batch of them. Long trials
  // come in smaller batches, so that the job can still pause often.
  const auto steps = static_cast<int>(island.steps);
  const int batch_size = std::clamp(moves_per_batch / (steps + 1), 1, most_trials_per_batch);
  const ShoreDistances start = distances_at(island, island.start);
  std::vector<RunningTrial> running(batch_size, {start, Random(0, 0)});
  for (bool pause = false; !pause && !trials.finished();) {
    const std::int64_t batch = std::min<std::int64_t>(batch_size, trials.left());
    std::span<RunningTrial> walking(running.data(), static_cast<std::size_t>(batch));
    TrialId id{trials.seed(), trials.next()};
    for (RunningTrial& trial : walking) trial = {start, Random(id.seed, id.trial++)};
    std::int64_t words = 0;
    for (int left = steps; left > 0 && !walking.empty(); left -= moves_per_word) {
      words += std::ssize(walking);
      walking = survivors(walking, std::min(left, moves_per_word));
    }
    pause = trials.spend(batch + words);
    trials.count(batch, batch - std::ssize(walking));
  }
}

}  // namespace brink::island
