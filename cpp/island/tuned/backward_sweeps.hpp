#pragma once

#include "common/job.hpp"
#include "island/island.hpp"

namespace brink::island {

/// Runs the backward method, which `step_backward` in layers.hpp shows plainly. A sweep finds one
/// chance, so it sweeps for the rarer of death and staying on land, and subtracts for the other
/// where that loses no digits. The mean is not found. O(steps × cells × moves) time, two layers of
/// memory.
Job<Outcome> by_backward_sweeps(const Island& island);

}  // namespace brink::island
