#pragma once

#include <vector>

#include "common/chance.hpp"
#include "common/job.hpp"
#include "island/island.hpp"

namespace brink::island {

/// The chance of death against the step limit, at up to a few hundred limits.
struct Curve {
  std::vector<double> steps;
  std::vector<Chance> death;
  /// The share of all paths that fall in, for as many of the first `steps` as can be counted
  /// quickly.
  std::vector<Chance> ratio;
};

Job<Curve> curve(const Island& island);

}  // namespace brink::island
