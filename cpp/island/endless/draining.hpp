#pragma once

#include <optional>

#include "island/reach.hpp"
#include "island/tuned/sweep.hpp"

namespace brink::island {

/// Where a forward sweep's walker is on land: with a way out, or without.
struct OnLand {
  double free = 0;
  double trapped = 0;
};

OnLand on_land(const Sweep& sweep, const Island& island, const Reach& reach);

/// The end of a walk with no step limit, by sweeping until too little is left to matter. Long
/// moves, which make elimination slow, make this quick. Empty as soon as `budget`, in the units
/// of `Pace`, looks too small. The mean number of steps holds only with `with_mean`, which
/// needs an island with no trap.
Job<std::optional<Outcome>> by_draining(const Island& island, const Reach& reach, bool with_mean,
                                        std::int64_t budget);

}  // namespace brink::island
