#include "island/counting/path_counts.hpp"

#include "common/arithmetic.hpp"
#include "island/counting/budget.hpp"
#include "island/layers.hpp"

namespace brink::island {

Job<PathCounts> count_paths(const Island& island) {
  const Island part = part_to_count(island);
  auto layer = first_forward_layer<BigInt>(part);
  PathCounts paths;
  Pace pace;
  for (std::int64_t step = 0; step < island.steps; ++step) {
    layer = step_forward(part, layer, count_once);
    paths.exits += layer.fallen;
    paths.rescued += layer.rescued;
    if (pace.due(layer.cells.size() * part.moves.size() * cost_of(paths.exits))) {
      co_yield divide(step * step, island.steps * island.steps);
    }
  }
  paths.inside = layer.on_land(part);
  co_return paths;
}

Job<double> path_ratio(const Island& island) {
  const PathCounts paths = co_await count_paths(island);
  co_return paths.exits == 0 ? 0 : paths.without_harbours().ratio().value;
}

}  // namespace brink::island
