#pragma once

#include <string>
#include <vector>

#include "common/job.hpp"
#include "island/views/stage.hpp"

namespace brink::island {

/// The data of the Ends view: where walks end, and when.
struct Ends {
  /// The cells to draw.
  Window window;
  /// The step limit that `cells` is for. It is the island's own, unless that would take too long;
  /// infinite if there is none.
  double cell_steps = 0;
  /// For each cell in which a walk can end: x and y; its map character; its chance.
  std::vector<int> cells;
  std::string terrain;
  std::vector<double> chances;

  /// The chances of ending in water and in a harbour, in groups of `steps_per_bar` steps from step
  /// 1 to `last_step`.
  std::int64_t last_step = 0;
  std::int64_t steps_per_bar = 1;
  std::vector<Chance> deaths;
  std::vector<Chance> rescues;
};

/// Refuses an island that is too large to draw cell by cell.
Job<Ends> ends(const Island& island);

}  // namespace brink::island
