#pragma once

#include "cards/tuned/crossing.hpp"

namespace brink::cards {

/// Whether a classic game is long enough for `crossing_in_the_limit` to hold to 1e-14.
bool has_converged(const Game& game);

/// Cards 1..n, far from the start. Every sum is then equally likely to be visited, and n − j pairs
/// of a last sum and a card land on a + j. So that has chance (n − j) / (1 + 2 + … + n).
Crossing crossing_in_the_limit(const Game& game);

/// The sum of `crossing_in_the_limit` on either side of b. O(1).
Chances by_closed_form(const Game& game);

}  // namespace brink::cards
