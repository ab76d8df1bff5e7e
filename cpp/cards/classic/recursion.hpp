#pragma once

#include "cards/game.hpp"

/// The three recursive methods, written to be read. `require_recursion_fits` comes first.
namespace brink::cards {

/// The mean over the next card. Exponential time.
Chances by_recursion(const Game& game, Hand hand);

/// Cards 1..n only. Neighbouring sums share all but two terms, so two calls replace n; but the
/// same sums are still solved again and again.
Chances by_window_recursion(const Game& game, std::int64_t sum);

/// `by_recursion`, solving each hand once. O(sums × kinds of card) time, O(sums) memory.
Chances by_memo(const Game& game);

}  // namespace brink::cards
