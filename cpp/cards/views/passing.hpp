#pragma once

#include <vector>

#include "cards/game.hpp"
#include "common/job.hpp"

namespace brink::cards {

/// The chance that a hand's total is ever each of the totals from `first` on.
struct Passing {
  std::int64_t first = 0;
  std::vector<double> chances;
};

/// The totals between the start and the lowest final one, or as many of the last of them as are
/// quick to work out. None if the histogram groups its sums, since the two would not compare.
Job<Passing> passing_chances(const Game& game);

}  // namespace brink::cards
