#pragma once

#include <vector>

#include "common/fraction.hpp"
#include "island/rule.hpp"

/// The forward and backward methods of classic/, taken apart into single steps for the code that
/// shows each layer or pauses between them. A layer is one number for each cell.
///
/// The numbers are doubles or big integers. `weigh` says what a move multiplies by: `by_chance` for
/// doubles, `by_weight` for the numerators of fractions, or `count_once` to count paths.
namespace brink::island {

inline constexpr auto by_chance = [](const Transition& step) { return step.chance; };
inline constexpr auto by_weight = [](const Transition& step) { return step.weight; };
inline constexpr auto count_once = [](const Transition& /*step*/) { return 1U; };

/// The same chance, as the next layer holds it. A layer of big integers holds numerators, and
/// their denominator grows with each step: with four equal moves, 1/4 becomes 4/16.
inline BigInt rescaled(const Island& island, const BigInt& numerator) {
  return numerator * step_denominator(island);
}
inline double rescaled(const Island& /*island*/, double chance) { return chance; }

/// Where the walker is now.
template <class Number>
struct ForwardLayer {
  std::vector<Number> cells;
  /// What the latest step carried into the water, and into harbours.
  Number fallen = 0;
  Number rescued = 0;

  [[nodiscard]] Number on_land(const Island& island) const {
    Number total = 0;
    for (int index = 0; index < std::ssize(cells); ++index) {
      if (island.at(island.cell(index)) == Terrain::land) total += cells[index];
    }
    return total;
  }
};

template <class Number>
ForwardLayer<Number> first_forward_layer(const Island& island) {
  ForwardLayer<Number> layer{std::vector<Number>(static_cast<std::size_t>(island.cells()))};
  if (island.contains(island.start)) layer.cells[island.index(island.start)] = 1;
  return layer;
}

/// Each land cell adds its number, times the weight of each move, to the cell where that move
/// lands. O(cells × moves).
template <class Number, class Weigh>
ForwardLayer<Number> step_forward(const Island& island, const ForwardLayer<Number>& now,
                                  Weigh weigh) {
  ForwardLayer<Number> next{std::vector<Number>(now.cells.size())};
  for (int index = 0; index < std::ssize(now.cells); ++index) {
    const Number& here = now.cells[index];
    if (here == 0) continue;
    const Cell from = island.cell(index);
    if (island.at(from) != Terrain::land) continue;
    for (const Transition step : Transitions(island, from)) {
      const auto weight = weigh(step);
      if (island.contains(step.to)) add_product(next.cells[island.index(step.to)], here, weight);
      if (step.ground == Terrain::water) add_product(next.fallen, here, weight);
      if (step.ground == Terrain::harbour) add_product(next.rescued, here, weight);
    }
  }
  return next;
}

/// The chance of death from each start. `certain` is the number that stands for a chance of 1: with
/// big integers, it is their common denominator.
template <class Number>
struct BackwardLayer {
  std::vector<Number> cells;
  Number certain = 1;

  [[nodiscard]] const Number& risk(const Island& island, Cell cell) const {
    return island.at(cell) == Terrain::water ? certain : cells[island.index(cell)];
  }
};

template <class Number>
BackwardLayer<Number> first_backward_layer(const Island& island) {
  return {std::vector<Number>(static_cast<std::size_t>(island.cells()))};
}

/// With one more step to go, a cell's risk is the weighted risk of where its moves land.
template <class Number, class Weigh>
BackwardLayer<Number> step_backward(const Island& island, const BackwardLayer<Number>& shorter,
                                    Weigh weigh) {
  BackwardLayer<Number> longer{std::vector<Number>(shorter.cells.size()),
                               rescaled(island, shorter.certain)};
  for (int index = 0; index < std::ssize(shorter.cells); ++index) {
    const Cell from = island.cell(index);
    if (island.at(from) != Terrain::land) continue;
    for (const Transition step : Transitions(island, from)) {
      add_product(longer.cells[index], shorter.risk(island, step.to), weigh(step));
    }
  }
  return longer;
}

}  // namespace brink::island
