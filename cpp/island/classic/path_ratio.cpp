#include "island/classic/path_ratio.hpp"

#include <vector>

#include "common/fraction.hpp"
#include "island/rule.hpp"

namespace brink::island {

double by_path_ratio(const Island& island) {
  // paths[cell] is the number of paths that are on that cell after the steps made so far.
  std::vector<BigInt> paths(island.cells());
  paths[island.index(island.start)] = 1;
  BigInt exits = 0;
  for (std::int64_t made = 0; made < island.steps; ++made) {
    std::vector<BigInt> next(paths.size());
    for (int here = 0; here < island.cells(); ++here) {
      if (paths[here] == 0) continue;
      for (const Transition step : Transitions(island, island.cell(here))) {
        if (step.ground == Terrain::land) next[island.index(step.to)] += paths[here];
        if (step.ground == Terrain::water) exits += paths[here];
      }
    }
    paths = next;
  }
  BigInt inside = 0;
  for (const BigInt& count : paths) inside += count;
  return ratio_of(exits, exits + inside);
}

}  // namespace brink::island
