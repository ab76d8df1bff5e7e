#include "island/classic/forward.hpp"

#include <vector>

#include "island/rule.hpp"

namespace brink::island {

double by_forward(const Island& island) {
  // chance[cell] is the chance that the walker is on that cell after the steps made so far.
  std::vector<double> chance(island.cells());
  chance[island.index(island.start)] = 1;
  double death = 0;
  for (std::int64_t made = 0; made < island.steps; ++made) {
    std::vector<double> next(chance.size());
    for (int here = 0; here < island.cells(); ++here) {
      if (chance[here] == 0) continue;
      for (const Transition step : Transitions(island, island.cell(here))) {
        if (step.ground == Terrain::land) next[island.index(step.to)] += chance[here] * step.chance;
        if (step.ground == Terrain::water) death += chance[here] * step.chance;
      }
    }
    chance = next;
  }
  return death;
}

}  // namespace brink::island
