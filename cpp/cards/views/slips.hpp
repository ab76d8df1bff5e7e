#pragma once

#include <optional>

#include "cards/game.hpp"
#include "common/chance.hpp"
#include "common/job.hpp"

namespace brink::cards {

/// The wrong answers that common mistakes give, so that the quiz can
/// recognise them. One that does not apply is left out.
struct Slips {
  /// Counting a final sum of exactly b as a win.
  std::optional<Chance> including_b;
  /// Taking every possible final sum to be equally likely.
  std::optional<Chance> equal_sums;
  /// Putting the cards of a real deck back.
  std::optional<Chance> putting_back;
  /// "At most" for "exactly", or the other way round.
  std::optional<Chance> other_count;
  /// Dividing the distance by the mean card, as if the last card never went past `a`.
  std::optional<double> no_overshoot;
};

Job<Slips> slips(const Game& game);

}  // namespace brink::cards
