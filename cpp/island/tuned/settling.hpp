#pragma once

#include <optional>

#include "common/job.hpp"
#include "island/island.hpp"

namespace brink::island {

/// A forward sweep that stops early, for walks of any length.
///
/// After enough steps a layer keeps its shape, and only shrinks by the same factor in each period.
/// The sweep stops once the rest of the walk follows from that (extrapolation.hpp), or once too
/// little chance is left to change the answer. It returns nothing if that takes more than `budget`,
/// in the units of `Pace`.
Job<std::optional<Outcome>> by_settling(const Island& island, double budget);

}  // namespace brink::island
