#pragma once

#include <optional>

#include "common/fraction.hpp"
#include "common/job.hpp"
#include "island/question.hpp"

/// The counting of classic/path_ratio.cpp, as jobs that can pause. Every move counts once, whatever
/// its weight. O(steps² × cells × moves) time, since the numbers grow with each step.
namespace brink::island {

/// How many paths end in each way.
Job<Fates<BigInt>> count_fates(const Island& island, std::optional<Cell> target);

struct PathCounts {
  /// Paths that end in water, at any step.
  BigInt exits;
  /// Paths still on land after the last step.
  BigInt inside;
};

Job<PathCounts> count_paths(const Island& island);

/// exits / (exits + inside), or 0 if every path ends in a harbour. WRONG on purpose as a chance of
/// death; classic/path_ratio.hpp says why.
Job<double> path_ratio(const Island& island);

}  // namespace brink::island
