#include "island/counting/path_counts.hpp"

#include "island/counting/budget.hpp"
#include "island/counting/forward_layers.hpp"

namespace brink::island {

Job<Fates<BigInt>> count_fates(const Island& island, std::optional<Cell> target) {
  require_countable(island);
  ForwardLayers<BigInt> layers(island, Weighing<BigInt>::counting_paths, target.has_value());
  co_await layers.step_until(island.steps);
  co_return layers.fates(target);
}

Job<PathCounts> count_paths(const Island& island) {
  const Fates<BigInt> paths = co_await count_fates(island, {});
  PathCounts counts{paths.yes(Ask::death), paths.walking};
  co_return counts;
}

Job<double> path_ratio(const Island& island) {
  const PathCounts paths = co_await count_paths(island);
  co_return ratio_of(paths.exits, paths.exits + paths.inside);
}

}  // namespace brink::island
