#include "island/counting/exact_forward.hpp"

#include "common/arithmetic.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"
#include "island/layers.hpp"

namespace brink::island {

Job<WholeOutcome> forward_in_wholes(const Island& island, Weights weights) {
  const std::int64_t fitting = countable_steps(island, limits::fraction_cell_steps_squared);
  if (island.steps > fitting) {
    refuse_too_large("steps", "islandFractions",
                     {{"mostCells", limits::fraction_cells},
                      {"mostWork", limits::fraction_cell_steps_squared},
                      {"fitting", fitting}});
  }
  const Island part = reachable_part(island);
  auto layer = first_forward_layer<BigInt>(part);
  const bool weighed = weights == Weights::used;
  const auto weigh = [weighed](const Move& move) { return weighed ? move.weight : 1; };
  // Walks that have ended keep up with the denominator of those that go on.
  const std::uint64_t growth = weighed ? island.total_weight : 1;
  WholeOutcome whole;
  Pace pace;
  for (std::int64_t step = 0; step < island.steps; ++step) {
    layer = step_forward(part, layer, weigh);
    whole.death = whole.death * growth + layer.fallen;
    whole.rescued = whole.rescued * growth + layer.rescued;
    if (pace.due(layer.cells.size() * part.moves.size() * cost_of(whole.death))) {
      co_yield share(step * step, island.steps * island.steps);
    }
  }
  whole.walking = layer.on_land(part);
  co_return whole;
}

std::int64_t countable_steps(const Island& island, std::int64_t budget) {
  return largest_that_fits(limits::side, [&](std::int64_t steps) {
    const std::int64_t cells = reach_window(island, island.start, steps).cells();
    return cells <= limits::fraction_cells && cells * steps * steps <= budget;
  });
}

}  // namespace brink::island
