#pragma once

#include <vector>

#include "common/job.hpp"
#include "common/sample.hpp"
#include "island/island.hpp"
#include "island/question.hpp"

namespace brink::island {

/// Runs random walks. The sample's `hits` are those for which the question's event holds. A seed
/// gives the same walks whatever is asked.
Job<Sample> simulate(const Island& island, Trials trials, Question question = {});

struct Waypoint {
  int x = 0;
  int y = 0;
  std::int64_t step = 0;
};

/// One trial of `simulate`, as far as step `until`. A very long one stops once it is trapped.
struct Walk {
  /// Every position of a short walk, and an even selection from a long one, first and last
  /// included.
  std::vector<Waypoint> path;
  /// The terrain at the last position.
  Terrain ground = Terrain::land;
};

Job<Walk> walk(const Island& island, TrialId id, std::int64_t until);

}  // namespace brink::island
