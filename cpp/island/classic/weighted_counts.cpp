#include "island/classic/weighted_counts.hpp"

#include <vector>

#include "island/counting/denominator.hpp"
#include "island/rule.hpp"

namespace brink::island {

Fraction by_weighted_counts(const Island& island) {
  // The walker is on a cell with chance paths[cell] / total, and has died with chance dead / total.
  std::vector<BigInt> paths(island.cells());
  paths[island.index(island.start)] = 1;
  BigInt dead = 0;
  BigInt total = 1;
  const BigInt denominator = step_denominator(island);
  for (std::int64_t made = 0; made < island.steps; ++made) {
    // The step that the path ratio lacks: a path that has ended still counts once for every way in
    // which it could have gone on.
    dead *= denominator;
    total *= denominator;
    std::vector<BigInt> next(paths.size());
    for (int here = 0; here < island.cells(); ++here) {
      if (paths[here] == 0) continue;
      const Transitions steps(island, island.cell(here));
      for (const Transition step : steps) {
        const BigInt moved = paths[here] * step.weight * denominator / steps.total_weight();
        if (step.ground == Terrain::land) next[island.index(step.to)] += moved;
        if (step.ground == Terrain::water) dead += moved;
      }
    }
    paths = next;
  }
  return lowest_terms(dead, total);
}

}  // namespace brink::island
