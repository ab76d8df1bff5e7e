#include "island/counting/path_counts.hpp"

#include "island/counting/exact_forward.hpp"

namespace brink::island {

Job<PathCounts> count_paths(const Island& island) {
  const WholeOutcome whole = co_await forward_in_wholes(island, Weights::ignored);
  PathCounts counts{whole.death, whole.walking};
  co_return counts;
}

Job<double> path_ratio(const Island& island) {
  const PathCounts counts = co_await count_paths(island);
  co_return ratio_of(counts.exits, counts.exits + counts.inside);
}

}  // namespace brink::island
