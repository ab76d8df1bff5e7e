#pragma once

#include "common/fraction.hpp"
#include "common/job.hpp"
#include "island/island.hpp"

namespace brink::island {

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

}  // namespace brink::island
