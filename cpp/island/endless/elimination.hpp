#pragma once

#include "common/job.hpp"
#include "island/reach.hpp"

namespace brink::island {

/// The end of a walk with no step limit, by solving the chain's linear system.
///
/// States are removed one by one, each handing its ways out to the states that lead to it
/// (Grassmann, Taksar and Heyman). Nothing is subtracted, so tiny chances keep their digits.
/// O(states × band²) time and O(band²) memory, where no move skips more than `band` states.
/// Where the band is wide, `by_draining` is tried first. The mean number of steps holds only with
/// `with_mean`, which needs an island with no trap.
Job<Outcome> by_elimination(const Island& island, const Reach& reach, bool with_mean);

}  // namespace brink::island
