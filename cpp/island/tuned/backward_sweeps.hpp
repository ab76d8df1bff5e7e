#pragma once

#include "common/job.hpp"
#include "island/island.hpp"

namespace brink::island {

/// classic/backward.cpp, run on a `Sweep`. One backward sweep finds one chance. So this sweeps for
/// the rarer of death and still walking, and finds the other by subtraction where that is accurate
/// enough. Harbours take one more sweep. It does not find the mean. O(steps × cells × moves) time,
/// two layers of memory.
Job<Outcome> by_backward_sweeps(const Island& island);

}  // namespace brink::island
