#pragma once

#include <optional>

#include "island/reach.hpp"
#include "island/tuned/sweep.hpp"

namespace brink::island {

/// The chance that the walker is on a land cell that has a way out, and on one that has none.
struct LandChances {
  double can_leave = 0;
  double trapped = 0;
};

LandChances land_chances(const Sweep& sweep, const Island& island, const Reach& reach);

/// The end of a walk with no step limit, by sweeping forward until so little chance is left on land
/// that it cannot change the answer. Long moves make elimination slow, but they end the walk soon,
/// which makes this quick.
///
/// Returns nothing as soon as `budget`, in the units of `Pace`, looks too small. The mean number of
/// steps is right only if `with_mean` is set, which needs an island with no trap.
Job<std::optional<Outcome>> by_draining(const Island& island, const Reach& reach, bool with_mean,
                                        std::int64_t budget);

}  // namespace brink::island
