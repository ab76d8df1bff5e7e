#include "island/classic/backward.hpp"

#include <vector>

#include "island/rule.hpp"

namespace brink::island {

double by_backward(const Island& island) {
  // risk[cell] is the chance of death from that cell with `left` steps left.
  std::vector<double> risk(island.cells());
  for (std::int64_t left = 0; left < island.steps; ++left) {
    std::vector<double> next(risk.size());
    for (int here = 0; here < island.cells(); ++here) {
      if (!island.can_walk_from(island.cell(here))) continue;
      for (const Transition step : Transitions(island, island.cell(here))) {
        if (step.ground == Terrain::land) next[here] += step.chance * risk[island.index(step.to)];
        if (step.ground == Terrain::water) next[here] += step.chance;
      }
    }
    risk = next;
  }
  return risk[island.index(island.start)];
}

}  // namespace brink::island
