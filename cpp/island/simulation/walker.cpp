#include "island/simulation/walker.hpp"

#include <algorithm>

#include "island/rule.hpp"
#include "island/tuned/strides.hpp"

namespace brink::island {
namespace {

/// A leap is many moves made at once, far from the shore. One shorter than this takes longer than
/// the single moves would.
constexpr std::int64_t shortest_leap = 1024;
constexpr std::int64_t leap_effort = 100;
/// A leap is at most steps / `fewest_leaps` long, so that a replay has enough points to look
/// random.
constexpr std::int64_t fewest_leaps = 512;

/// Makes `length` moves at once. Each of the four moves changes x + y by ±1 and x − y by ±1, and
/// the two signs are independent fair coins. So two binomial draws give the end point.
void leap(Walker& walker, std::int64_t length) {
  const std::int64_t sum_heads = draw_binomial(walker.random, length, 1, 2);
  const std::int64_t difference_heads = draw_binomial(walker.random, length, 1, 2);
  walker.cell.x += static_cast<int>(sum_heads + difference_heads - length);
  walker.cell.y += static_cast<int>(sum_heads - difference_heads);
  walker.step += length;
}

}  // namespace

Mover::Mover(const Island& island)
    : island_(island),
      four_equal_(island.has_four_equal_moves() && !island.redraws),
      classic_(island.is_classic()),
      longest_leap_(island.steps / fewest_leaps) {}

bool Mover::only_strides() const { return classic_ && longest_leap_ < shortest_leap; }

/// How many moves can be made at once because the sea is far; 0 if too few. The chance that
/// (distance / 8)² moves touch the shore is under 1e-27, below what the generator can resolve.
std::int64_t Mover::leap_length(const Walker& walker) const {
  if (longest_leap_ < shortest_leap) return 0;
  const auto [x, y] = walker.cell;
  const std::int64_t distance = std::min({x, y, island_.width - 1 - x, island_.height - 1 - y});
  const std::int64_t length =
      std::min({distance * distance / 64, longest_leap_, island_.steps - walker.step});
  return length < shortest_leap ? 0 : length;
}

void Mover::move_once(Walker& walker) const {
  const Transitions next(island_, walker.cell);
  Transition step;
  if (four_equal_) {
    step = next[static_cast<int>(walker.pending % 4)];
    walker.pending /= 4;
    --walker.pending_moves;
  } else {
    step = next.pick(walker.random);
  }
  walker.cell = step.to;
  walker.ground = step.ground;
  ++walker.step;
}

std::int64_t Mover::advance(Walker& walker, std::int64_t until, std::int64_t effort) const {
  std::int64_t spent = 0;
  for (; walker.ground == Terrain::land && walker.step < until && spent < effort; ++spent) {
    if (four_equal_ && walker.pending_moves == 0) {
      if (const std::int64_t length = classic_ ? leap_length(walker) : 0; length > 0) {
        leap(walker, length);
        spent += leap_effort;
        continue;
      }
      walker.pending = walker.random.bits();
      walker.pending_moves = moves_per_word;
    }
    if (classic_) {
      const auto most =
          static_cast<int>(std::min<std::int64_t>(walker.pending_moves, until - walker.step));
      const int made = stride_on_land(island_, walker.cell, walker.pending, most);
      walker.pending_moves -= made;
      walker.step += made;
      if (made == most) continue;
    }
    move_once(walker);
  }
  return spent;
}

}  // namespace brink::island
