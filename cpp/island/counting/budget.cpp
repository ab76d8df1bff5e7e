#include "island/counting/budget.hpp"

#include <cmath>

#include "common/arithmetic.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"
#include "island/counting/denominator.hpp"
#include "island/part.hpp"

namespace brink::island {

std::int64_t countable_steps(const Island& island, std::int64_t budget) {
  return largest_that_fits(limits::side, [&](std::int64_t steps) {
    const std::int64_t cells = reach_window(island, island.start, steps).cells();
    return cells <= limits::fraction_cells && cells * steps * steps <= budget;
  });
}

std::int64_t weighable_steps(const Island& island, std::int64_t budget) {
  const auto cells_within = [&](std::int64_t steps) {
    return reach_window(island, island.start, steps).cells();
  };
  const std::int64_t most = largest_that_fits(
      std::min(island.steps, limits::side),
      [&](std::int64_t steps) { return cells_within(steps) <= limits::fraction_cells; });
  const unsigned bits = msb(step_denominator(reachable_part(with_steps(island, most)))) + 1;
  if (bits > longest_step_denominator) return 0;
  return largest_that_fits(most, [&](std::int64_t steps) {
    // A tiny island counts as larger. That bounds the memory of a list with a fraction for each
    // step.
    const std::int64_t moves =
        std::max<std::int64_t>(cells_within(steps) * std::ssize(island.moves), 512);
    return static_cast<double>(moves) * static_cast<double>(steps * steps) * bits *
               std::ceil(bits / 64.0) <=
           static_cast<double>(budget);
  });
}

void require_countable(const Island& island) {
  const std::int64_t fitting = countable_steps(island, limits::fraction_cell_steps_squared);
  if (island.steps > fitting) {
    refuse_too_large("steps", "islandFractions",
                     {{"mostCells", limits::fraction_cells},
                      {"mostWork", limits::fraction_cell_steps_squared},
                      {"fitting", fitting}});
  }
}

void require_weighable(const Island& island) {
  const std::int64_t fitting = weighable_steps(island, limits::weighted_fraction_work);
  if (island.steps > fitting) {
    refuse_too_large("steps", "weightedFractions",
                     {{"mostCells", limits::fraction_cells},
                      {"mostWork", limits::weighted_fraction_work},
                      {"fitting", fitting}});
  }
}

}  // namespace brink::island
