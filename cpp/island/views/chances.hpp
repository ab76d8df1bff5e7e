#pragma once

#include <optional>

#include "common/chance.hpp"
#include "common/job.hpp"
#include "island/question.hpp"
#include "island/solve.hpp"

namespace brink::island {

/// The answer, with each of its endings as a `Chance`.
struct Endings {
  Answer answer;
  /// What the question asks for.
  Chance asked;
  Chance death;
  /// Present if the map has a harbour.
  std::optional<Chance> rescued;
  /// Present if there is no step limit and the walker can be trapped.
  std::optional<Chance> trapped;
};

Job<Endings> solve_endings(const Island& island, Question question = {});

/// Whether `asked_by_formula` applies, so that a view needs no sweep.
inline bool has_formula(const Island& island, const Question& question) {
  return island.is_classic() && question.ask != Ask::at && question.ask != Ask::exactly;
}

Job<Chance> asked_by_formula(const Island& island, Ask ask);

}  // namespace brink::island
