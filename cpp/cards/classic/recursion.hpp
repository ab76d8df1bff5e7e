#pragma once

#include "cards/game.hpp"

namespace brink::cards {

/// The chances from `hand`, straight from the rules: the mean over the next card.
///
///     p(s) = 1 or 0, as s wins or loses     once drawing has stopped
///     p(s) = Σ chance(card) × p(s + card)   otherwise
///
/// Exponential time, because the same sums are solved again and again.
Chances by_recursion(const Game& game, Hand hand);

}  // namespace brink::cards
