#pragma once

#include <optional>
#include <vector>

#include "common/chance.hpp"
#include "common/job.hpp"
#include "island/island.hpp"

namespace brink::island {

/// What the usual mistakes give as the chance of death. One that does not apply is left out.
struct Slips {
  /// The share of paths that fall in: of them all and, if some reach a harbour, of the others.
  std::vector<Chance> path_ratios;
  double survival = 0;
  /// Falling in on the last step only.
  std::optional<double> last_step;
};

Job<Slips> slips(const Island& island);

}  // namespace brink::island
