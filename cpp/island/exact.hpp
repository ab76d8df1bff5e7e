#pragma once

#include "common/fraction.hpp"
#include "common/job.hpp"
#include "island/island.hpp"

namespace brink::island {

struct ExactAnswer {
  Fraction death;
  Fraction survival;
  Fraction rescued;
};

/// Whole numbers in the proportions of the three endings.
struct Tally {
  BigInt fallen;
  BigInt rescued;
  BigInt inside;
};

/// O(steps² × cells) time; with no step limit, O(cells³) products of big integers.
Job<ExactAnswer> exact(const Island& island);

struct PathCounts {
  /// Paths that end in water, at any step.
  BigInt exits;
  /// Paths still on land after the last step.
  BigInt inside;
};

/// Counts each possible move once, whatever its weight. O(steps² × cells) time.
Job<PathCounts> count_paths(const Island& island);

/// exits / (exits + inside). WRONG on purpose as a chance of death: a path that ends early is
/// more likely than a long one, and this counts them alike.
Job<double> path_ratio(const Island& island);

/// The most steps for which cells within reach × steps² stays within `budget`.
std::int64_t countable_steps(const Island& island, std::int64_t budget);

}  // namespace brink::island
