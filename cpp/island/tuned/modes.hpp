#pragma once

#include <vector>

#include "common/job.hpp"
#include "island/island.hpp"

/// On an all-land rectangle with four equal moves, the walker's distribution is a sum of sine
/// waves, or modes, each of which shrinks by a fixed factor on every step. closed_form.hpp uses
/// them for the chance of death, and this file for the mean and for pictures.
namespace brink::island {

/// The mean number of moves, in O(shorter side).
Job<double> classic_mean_steps(const Island& island);

/// The chance that after `step` moves the walker is in each `block`-wide square of `window`, row
/// by row. Meant for pictures: errors are about 1e-16 in absolute terms.
std::vector<double> classic_spread(const Island& island, std::int64_t step, Window window,
                                   int block);

}  // namespace brink::island
