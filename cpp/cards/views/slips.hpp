#pragma once

#include "cards/game.hpp"
#include "common/chance.hpp"
#include "common/job.hpp"

namespace brink::cards {

/// The wrong answers that common mistakes give for the chance of winning, so that the quiz can
/// recognise them.
struct Slips {
  Chance lose;
  /// Counting a final sum of exactly b as a win.
  Chance including_b;
  /// Taking every possible final sum to be equally likely.
  Chance equal_sums;
};

Job<Slips> slips(const Game& game);

}  // namespace brink::cards
