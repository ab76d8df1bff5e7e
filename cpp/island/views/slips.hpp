#pragma once

#include <optional>
#include <vector>

#include "common/chance.hpp"
#include "common/job.hpp"
#include "island/question.hpp"

namespace brink::island {

/// The wrong answers that common mistakes give, so that the quiz can recognise them. One that does
/// not apply is left out.
struct Slips {
  /// Counting all paths alike. For the chance of death, a second entry leaves out any that reach a
  /// harbour.
  std::vector<Chance> path_ratios;
  /// For the chance of death: falling in on the last step only.
  std::optional<double> last_step;
};

Job<Slips> slips(const Island& island, Question question = {});

}  // namespace brink::island
