#pragma once

#include <optional>
#include <vector>

#include "common/chance.hpp"
#include "common/job.hpp"
#include "island/island.hpp"

namespace brink::island {

/// The wrong answers that common mistakes give for the chance of death, so that the quiz can
/// recognise them. One that does not apply is left out.
struct Slips {
  /// The path ratio. If some paths reach a harbour, a second entry leaves those out.
  std::vector<Chance> path_ratios;
  double survival = 0;
  /// Falling in on the last step only.
  std::optional<double> last_step;
};

Job<Slips> slips(const Island& island);

}  // namespace brink::island
