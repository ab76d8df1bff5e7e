#pragma once

#include <optional>
#include <vector>

#include "cards/game.hpp"
#include "common/chance.hpp"
#include "common/job.hpp"

namespace brink::cards {

/// The chance of winning against `a`, with b − a kept as it is.
struct Curve {
  /// Rising, from the least that draws a card and leaves b ≥ 0. A long curve skips values, but
  /// never the game's own.
  std::vector<double> a;
  std::vector<Chance> win;
  /// What it settles to. Left out when all cards share a factor, since it may then cycle for ever.
  std::optional<Chance> limit;
};

Job<Curve> curve(const Game& game);

}  // namespace brink::cards
