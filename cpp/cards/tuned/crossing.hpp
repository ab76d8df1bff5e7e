#pragma once

#include <array>
#include <vector>

#include "cards/game.hpp"
#include "common/job.hpp"

/// Where the sum lands when it first reaches or passes a value, called the line. With a die and a
/// line at 13, it lands on one of 13 to 18. The line must be low enough that no hand stops before
/// it. closed_form.hpp and squaring.hpp find the same thing in other ways.
namespace brink::cards {

/// The chance of landing 0, 1, … top − 1 past the line: without an ace, and with one.
using Crossing = std::array<std::vector<double>, 2>;

/// The methods sort hands by whether they drew an ace. If the start already holds one, then every
/// hand belongs in the row with an ace.
inline Crossing with_held_ace(const Game& game, Crossing crossing) {
  if (game.start.has_ace) std::swap(crossing[0], crossing[1]);
  return crossing;
}

/// For cards 1..n. The chance of ever visiting a sum is the mean of the chances for the n sums
/// before it, so one sliding window finds them all. O(distance + n).
Job<Crossing> crossing_by_window(const Game& game, std::int64_t line);

}  // namespace brink::cards
