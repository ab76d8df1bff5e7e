#pragma once

#include <vector>

#include "course/exercises/exercise.hpp"
#include "course/mistake.hpp"

namespace brink::course {

/// One call of the learner's function. `got` is NaN if it threw, or returned no number.
struct Attempt {
  Input input;
  double expected = 0;
  double got = 0;
};

struct Marks {
  /// The positions of the attempts that failed, smallest input first.
  std::vector<int> failed;
  /// The known mistake that explains every output, right and wrong, if there is one.
  Mistake mistake = Mistake::none;
};

/// `attempts` are in the order that they ran.
Marks mark(Exercise exercise, const std::vector<Attempt>& attempts);

}  // namespace brink::course
