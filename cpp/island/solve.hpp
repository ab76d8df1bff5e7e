#pragma once

#include <optional>
#include <string>

#include "common/input.hpp"
#include "common/job.hpp"
#include "island/island.hpp"

namespace brink::island {

struct Answer {
  double death = 0;
  double survival = 1;
  double rescued = 0;
  /// With no step limit only: the chance of walking for ever. It is part of `survival`.
  std::optional<double> trapped;
  std::string method;
  /// The part of `survival` that is not `rescued`.
  double walking = 0;
};

/// Runs a method that is quick and accurate for this problem.
Job<Answer> solve(const Island& island);

/// Runs the named method, or refuses. "auto", or no name, chooses as above.
Job<Answer> solve(const Island& island, const RawName& method);

/// The mean number of moves made; infinite if there is no step limit and a trap can be reached.
Job<double> mean_steps(const Island& island);

}  // namespace brink::island
