#pragma once

#include <vector>

#include "common/chance.hpp"
#include "common/job.hpp"
#include "island/question.hpp"

namespace brink::island {

/// What a question asks for, against the step limit, at up to a few hundred limits.
struct Curve {
  std::vector<double> steps;
  std::vector<Chance> asked;
  /// The wrong answer that counting all paths alike gives, for as many of the first `steps` as can
  /// be counted quickly.
  std::vector<Chance> ratio;
};

Job<Curve> curve(const Island& island, Question question = {});

}  // namespace brink::island
