#pragma once

#include "cards/game.hpp"

namespace brink::cards {

/// For cards 1..n with plain aces: the recurrence of window_recursion.hpp, filled into a table from
/// a − 1 down so that each sum is solved once. O(a + n) time and memory.
Chances by_table(const Game& game);

}  // namespace brink::cards
