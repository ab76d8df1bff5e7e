#pragma once

#include <array>
#include <vector>

#include "cards/game.hpp"
#include "common/job.hpp"

/// Where the sum lands when it first reaches a line. No hand may stop before it.
/// `closed_form.hpp` and `squaring.hpp` find the same in other ways.
namespace brink::cards {

/// The chance of landing 0, 1, … top − 1 past the line: without an ace, and with one.
using Crossing = std::array<std::vector<double>, 2>;

/// For a method that tracks the aces drawn: one held from the start moves all to the second row.
inline Crossing with_held_ace(const Game& game, Crossing crossing) {
  if (game.start.has_ace) std::swap(crossing[0], crossing[1]);
  return crossing;
}

/// Cards 1..n: the chance of visiting each sum in turn. O(distance + n).
Job<Crossing> crossing_by_window(const Game& game, std::int64_t line);

}  // namespace brink::cards
