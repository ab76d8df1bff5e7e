#include "island/counting/budget.hpp"

#include "common/arithmetic.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"

namespace brink::island {

std::int64_t countable_steps(const Island& island, std::int64_t budget) {
  return largest_that_fits(limits::side, [&](std::int64_t steps) {
    const std::int64_t cells = reach_window(island, island.start, steps).cells();
    return cells <= limits::fraction_cells && cells * steps * steps <= budget;
  });
}

Island part_to_count(const Island& island) {
  const std::int64_t fitting = countable_steps(island, limits::fraction_cell_steps_squared);
  if (island.steps > fitting) {
    refuse_too_large("steps", "islandFractions",
                     {{"mostCells", limits::fraction_cells},
                      {"mostWork", limits::fraction_cell_steps_squared},
                      {"fitting", fitting}});
  }
  return reachable_part(island);
}

}  // namespace brink::island
