#pragma once

#include "common/job.hpp"
#include "island/reach.hpp"

namespace brink::island {

/// The end of a walk with no step limit, by solving the linear system of an absorbing Markov chain.
///
/// States are eliminated one by one, in the form of Grassmann, Taksar and Heyman. To eliminate s,
/// every route i → s → j becomes a direct step from i to j:
///
///     P(i, j) += P(i, s) × P(s, j) / (Σ over k ≠ s of P(s, k))
///
/// The divisor equals 1 − P(s, s), but nothing is subtracted, so tiny chances keep their digits.
///
/// The band is the most that one move changes a state's number. The time is O(states × band²) and
/// the memory O(band²). Where the band is wide, `by_draining` is tried first. The mean number of
/// steps is found only if `with_mean` is set, which needs an island with no trap.
Job<Outcome> by_elimination(const Island& island, const Reach& reach, bool with_mean);

/// The chance of each `Chain::Ending`, where the cells in `named` have endings of their own. Each
/// adds a column to the matrix.
Job<std::vector<double>> endings_by_elimination(const Island& island, const Reach& reach,
                                                std::vector<Cell> named);

}  // namespace brink::island
