#pragma once

#include "common/fraction.hpp"
#include "common/job.hpp"
#include "island/island.hpp"
#include "island/stated_chance.hpp"

namespace brink::island {

/// How many paths end in each way. Every move counts once, whatever its weight.
template <class Number>
struct Paths {
  /// Paths that end in water, at any step.
  Number exits = 0;
  /// Paths still on land after the last step.
  Number inside = 0;
  /// Paths that end in a harbour, at any step.
  Number rescued = 0;

  [[nodiscard]] Number total() const { return exits + inside + rescued; }

  /// The path ratio: `exits` out of all the paths, of which there must be some. WRONG on purpose
  /// as a chance of death; classic/path_ratio.hpp says why.
  [[nodiscard]] StatedChance ratio() const { return chance_from(exits, inside + rescued); }

  [[nodiscard]] Paths without_harbours() const { return {exits, inside, 0}; }
};

using PathCounts = Paths<BigInt>;

/// The counting of classic/path_ratio.cpp, as a job that can pause and that stores only the cells
/// within reach. O(steps² × cells × moves) time, since the numbers grow with each step.
Job<PathCounts> count_paths(const Island& island);

/// exits / (exits + inside), or 0 if every path ends in a harbour.
Job<double> path_ratio(const Island& island);

}  // namespace brink::island
