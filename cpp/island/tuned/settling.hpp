#pragma once

#include <optional>

#include "common/job.hpp"
#include "island/island.hpp"

namespace brink::island {

/// A forward sweep that stops early, for walks of any length.
///
/// After enough steps a layer keeps its shape, and only shrinks by the same factor r in each
/// period. If every cell now holds between `low` and `high` times what it held a period ago, the
/// same is true in all later periods (Collatz and Wielandt). So the rest of the walk is a geometric
/// series, with a known error:
///
///     death in the next n periods = death in the last period × (r + r² + … + rⁿ),   low ≤ r ≤ high
///
/// The sweep stops once `low` and `high` give the same answer, or once too little chance is left to
/// change it. It returns nothing if that takes more than `budget`, in the units of `Pace`.
Job<std::optional<Outcome>> by_settling(const Island& island, double budget);

}  // namespace brink::island
