#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "island/island.hpp"

/// Works out the rest of a long walk from one period of it, once its layers have settled.
namespace brink::island {

/// The relative error that stopping early may add. The sweep's rounding takes the rest of 1e-9.
inline constexpr double settling_tolerance = 1.5e-10;

/// Some steps of a forward sweep: its scaled layers before and after them, and what happened.
struct Period {
  std::vector<double> before;
  std::vector<double> after;
  Outcome outcome;
};

/// One stretch of a walk and then another.
Outcome followed_by(const Outcome& earlier, const Outcome& later);

/// `so_far`, which ends with `period`, followed by `count` more periods. Empty unless the layer
/// keeps its shape closely enough for that to be known within the tolerance.
///
/// If every cell holds between `low` and `high` times what it held a period ago, the same is true
/// in all later periods (Collatz and Wielandt). So the rest of the walk is a geometric series, with
/// a known error:
///
///     death in the next n periods = death in the last period × (r + r² + … + rⁿ),   low ≤ r ≤ high
std::optional<Outcome> extrapolate_one_shape(const Outcome& so_far, const Period& period,
                                             std::int64_t count);

/// The same for a layer that changes between two shapes. `periods[1]` is `periods[0]` one step
/// later, and ends `so_far`.
///
/// A walker who nearly always changes the colour of its chessboard square has a black shape and a
/// white one. Standing still beside a rock mixes them, but it can take a million steps to mix them
/// evenly. Long before that, a period turns each shape into a fixed mixture of the two. The bounds
/// above then hold with a 2 × 2 matrix in place of r.
std::optional<Outcome> extrapolate_two_shapes(const Outcome& so_far,
                                              const std::array<Period, 2>& periods,
                                              std::int64_t count);

}  // namespace brink::island
