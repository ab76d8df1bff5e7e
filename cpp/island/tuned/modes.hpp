#pragma once

#include <vector>

#include "common/job.hpp"
#include "island/island.hpp"

/// What the sine modes of a classic island give besides the chance of death.
namespace brink::island {

/// The mean number of moves, in O(shorter side).
Job<double> classic_mean_steps(const Island& island);

/// The chance that after `step` moves the walker is in each `block`-wide square of `window`, row
/// by row. Meant for pictures: errors are about 1e-16 in absolute terms.
std::vector<double> classic_spread(const Island& island, std::int64_t step, Window window,
                                   int block);

}  // namespace brink::island
