#pragma once

#include "cards/game.hpp"
#include "common/job.hpp"

namespace brink::cards {

/// The table at its plainest, for cards 1..n: `by_window_recursion`, filled in from a − 1 down so
/// that each sum is solved once. O(distance + n) time and memory. The start must draw.
Chances by_plain_table(const Game& game);

/// Any game: the plain table where it is short, and `RingTable` otherwise.
/// O(distance × `RingTable::work_per_sum`) time.
Job<Chances> by_table(const Game& game);

}  // namespace brink::cards
