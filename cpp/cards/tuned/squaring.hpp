#pragma once

#include "cards/tuned/crossing.hpp"

namespace brink::cards {

/// Any deck: z^distance modulo the deck's polynomial, by repeated squaring. Every term is
/// non-negative, so periodic and slowly mixing decks need no care. O(top² log distance).
Job<Crossing> crossing_by_squaring(const Game& game, std::int64_t line);

}  // namespace brink::cards
