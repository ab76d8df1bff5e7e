#pragma once

#include "cards/game.hpp"
#include "common/chance.hpp"
#include "common/job.hpp"

namespace brink::cards {

/// The `chances` that some method found for `game`, as a view states them: adding up to 1, and
/// with a 0 that is impossible told apart from one that has underflowed.
Job<Chance> win_chance(const Game& game, Chances chances);

}  // namespace brink::cards
