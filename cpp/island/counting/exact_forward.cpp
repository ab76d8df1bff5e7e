#include "island/counting/exact_forward.hpp"

#include "common/arithmetic.hpp"
#include "island/counting/budget.hpp"
#include "island/layers.hpp"

namespace brink::island {

Job<Numerators> exact_forward(const Island& island) {
  const Island part = part_to_count(island);
  auto layer = first_forward_layer<BigInt>(part);
  Numerators endings;
  Pace pace;
  for (std::int64_t step = 0; step < island.steps; ++step) {
    layer = step_forward(part, layer, by_weight);
    endings.death = rescaled(part, endings.death) + layer.fallen;
    endings.rescued = rescaled(part, endings.rescued) + layer.rescued;
    if (pace.due(layer.cells.size() * part.moves.size() * cost_of(endings.death))) {
      co_yield divide(step * step, island.steps * island.steps);
    }
  }
  endings.walking = layer.on_land(part);
  co_return endings;
}

}  // namespace brink::island
