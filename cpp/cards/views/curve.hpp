#pragma once

#include <optional>
#include <vector>

#include "cards/game.hpp"
#include "common/chance.hpp"
#include "common/job.hpp"

namespace brink::cards {

/// What is asked, against `a`. b and any asked sum keep their distance from `a`.
struct Curve {
  /// Rising, from the least that draws a card and leaves b ≥ 0. A long curve skips values, but
  /// never the game's own.
  std::vector<double> a;
  std::vector<Chance> asked;
  /// What the chance of winning or of a sum settles to, if cards are put back. Left out when all
  /// cards share a factor, since it may then cycle for ever.
  std::optional<Chance> limit;
};

Job<Curve> curve(const Game& game);

}  // namespace brink::cards
