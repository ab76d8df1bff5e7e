#pragma once

#include "cards/game.hpp"

namespace brink::cards {

/// `by_recursion` with a memo: each hand is solved once, and looked up after that.
/// O(sums × kinds of card) time, O(sums) memory.
Chances by_memo(const Game& game);

}  // namespace brink::cards
