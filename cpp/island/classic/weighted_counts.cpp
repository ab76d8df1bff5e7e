#include "island/classic/weighted_counts.hpp"

#include <vector>

#include "island/rule.hpp"

namespace brink::island {

Fraction by_weighted_counts(const Island& island) {
  // The walker is on a cell with chance paths[cell] / total, and has died with chance dead / total.
  std::vector<BigInt> paths(island.cells());
  paths[island.index(island.start)] = 1;
  BigInt dead = 0;
  BigInt total = 1;
  for (std::int64_t made = 0; made < island.steps; ++made) {
    // The step that the path ratio lacks: a path that has ended still counts once for every way in
    // which it could have gone on.
    dead *= step_denominator(island);
    total *= step_denominator(island);
    std::vector<BigInt> next(paths.size());
    for (int here = 0; here < island.cells(); ++here) {
      if (paths[here] == 0) continue;
      for (const Transition step : Transitions(island, island.cell(here))) {
        if (step.ground == Terrain::land) next[island.index(step.to)] += paths[here] * step.weight;
        if (step.ground == Terrain::water) dead += paths[here] * step.weight;
      }
    }
    paths = next;
  }
  return lowest_terms(dead, total);
}

}  // namespace brink::island
