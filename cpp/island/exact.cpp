#include "island/exact.hpp"

#include "common/arithmetic.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"
#include "island/bareiss.hpp"
#include "island/layers.hpp"
#include "island/reach.hpp"

namespace brink::island {
namespace {

/// The forward method on big integers. Paths that have ended go on being multiplied by
/// `growth`: the total weight to keep one denominator for all, or 1 just to count them.
template <class Weigh>
Job<Tally> tally_forward(const Island& island, Weigh weigh, std::uint64_t growth) {
  const std::int64_t fitting = countable_steps(island, limits::fraction_cell_steps_squared);
  if (island.steps > fitting) {
    refuse_too_large("steps",
                     {"Fractions and path counts are limited to ", limits::fraction_cells,
                      " cells and ", limits::fraction_cell_steps_squared,
                      " cells × steps². On this island, up to ", fitting, " steps would fit."});
  }
  const Island part = reachable_part(island);
  auto layer = first_forward_layer<BigInt>(part);
  Tally tally;
  Pace pace;
  for (std::int64_t step = 0; step < island.steps; ++step) {
    layer = step_forward(part, layer, weigh);
    tally.fallen = tally.fallen * growth + layer.fallen;
    tally.rescued = tally.rescued * growth + layer.rescued;
    if (pace.due(layer.cells.size() * part.moves.size() * cost_of(tally.fallen))) {
      co_yield share(step * step, island.steps * island.steps);
    }
  }
  tally.inside = layer.on_land(part);
  co_return tally;
}

}  // namespace

std::int64_t countable_steps(const Island& island, std::int64_t budget) {
  return largest_that_fits(limits::side, [&](std::int64_t steps) {
    const std::int64_t cells = reach_window(island, island.start, steps).cells();
    return cells <= limits::fraction_cells && cells * steps * steps <= budget;
  });
}

Job<ExactAnswer> exact(const Island& island) {
  const bool explorable =
      island.is_classic() || island.is_endless() || island.cells() <= limits::grid_cells;
  const Possible can = explorable ? possible(island) : Possible{true, true, true, true};
  Tally tally{can.death ? 1 : 0, can.rescued ? 1 : 0, can.walking ? 1 : 0};
  // A walk that can end in only one way has its fractions already, at any size.
  if (tally.fallen + tally.rescued + tally.inside > 1) {
    Job<Tally> job = island.is_endless() ? by_bareiss(island)
                                         : tally_forward(island, by_weight, island.total_weight);
    tally = co_await job;
  }
  const BigInt total = tally.fallen + tally.rescued + tally.inside;
  const auto fraction = [&](const BigInt& part) {
    return island.is_endless() ? lowest_terms(part, total)
                               : lowest_terms(part, total, island.total_weight);
  };
  ExactAnswer answer;
  answer.death = fraction(tally.fallen);
  answer.survival = complement(answer.death);
  answer.rescued = fraction(tally.rescued);
  co_return answer;
}

Job<PathCounts> count_paths(const Island& island) {
  const Tally tally = co_await tally_forward(island, count_once, 1);
  PathCounts counts{tally.fallen, tally.inside};
  co_return counts;
}

Job<double> path_ratio(const Island& island) {
  const PathCounts counts = co_await count_paths(island);
  co_return ratio_of(counts.exits, counts.exits + counts.inside);
}

}  // namespace brink::island
