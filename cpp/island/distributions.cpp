#include "island/distributions.hpp"

#include <map>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "island/chain.hpp"
#include "island/counting/budget.hpp"
#include "island/counting/forward_layers.hpp"
#include "island/endless/bareiss.hpp"
#include "island/endless/elimination.hpp"
#include "island/tuned/sweep.hpp"

namespace brink::island {
namespace {

template <class Number, class Convert>
auto listed(const std::map<Cell, Number>& amounts, Convert chance_from) {
  std::vector<CellChance<decltype(chance_from(Number{}))>> list;
  list.reserve(amounts.size());
  for (const auto& [cell, amount] : amounts) list.push_back({cell.x, cell.y, chance_from(amount)});
  return list;
}

/// `chances` by `Chain::Ending`, of which the named ones are for `cells`.
template <class Number>
std::map<Cell, Number> by_cell(const Part& part, const std::vector<Cell>& cells,
                               const std::vector<Number>& chances) {
  std::map<Cell, Number> found;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    found[part.global(cells[index])] = chances[Chain::first_named + index];
  }
  return found;
}

/// With no step limit there is no last step. That is harmless only if no walk goes on for ever.
bool has_no_positions(const Island& island) {
  if (island.is_endless() && possible(island).walking) reject("steps", "questionNeedsLimit");
  return island.is_endless();
}

void require_durations_fit(const Island& island) {
  if (island.is_endless()) reject("steps", "questionNeedsLimit");
  if (island.steps > limits::duration_steps) {
    refuse_too_large("steps", "manyDurations", {{"limit", limits::duration_steps}});
  }
}

double reported(double scaled_chance) { return std::min(Sweep::unscaled(scaled_chance), 1.0); }

Fraction fraction_in(const ForwardLayers<BigInt>& layers, const BigInt& numerator) {
  return lowest_terms(numerator, layers.one(), layers.weighing().denominator());
}

/// A cell beside water or a harbour, and how many steps the walker takes from it on average, scaled
/// as in a `Sweep`.
struct ShoreCell {
  Cell cell;
  CompensatedSum visits;
};

std::vector<ShoreCell> shore_of(const Island& island) {
  std::vector<ShoreCell> shore;
  for (const int index : explore(island).cells) {
    for (const Transition step : Transitions(island, island.cell(index))) {
      if (step.ground == Terrain::land) continue;
      shore.push_back({island.cell(index)});
      break;
    }
  }
  return shore;
}

}  // namespace

Job<std::vector<CellChance<double>>> positions(const Island& island) {
  std::map<Cell, double> found;
  if (has_no_positions(island)) co_return listed(found, reported);
  const Part part = part_to_sweep(island);
  Sweep sweep(part.island);
  co_await sweep_until(sweep, island.steps);
  for (int index = 0; index < part.island.cells(); ++index) {
    const Cell cell = part.island.cell(index);
    const double amount = part.island.can_walk_from(cell) ? sweep.scaled_at(cell) : 0;
    if (Sweep::is_possible(amount)) found[part.global(cell)] = amount;
  }
  co_return listed(found, reported);
}

Job<std::vector<CellChance<Fraction>>> exact_positions(const Island& island) {
  if (has_no_positions(island)) co_return std::vector<CellChance<Fraction>>();
  require_weighable(island);
  ForwardLayers<BigInt> layers(island, Weighing<BigInt>::by_chance);
  co_await layers.step_until(island.steps);
  std::map<Cell, BigInt> found;
  layers.for_each_position([&](Cell cell, const BigInt& amount) { found[cell] = amount; });
  co_return listed(found, [&](const BigInt& amount) { return fraction_in(layers, amount); });
}

// The chance of ending in a cell is Σ over its neighbours of (visits there) × (chance of that
// move).
Job<std::vector<CellChance<double>>> endings(const Island& island) {
  if (island.is_endless()) {
    const Part part(island);
    const Reach reach = explore(part.island);
    const std::vector<Cell> cells = ending_cells(part.island, reach);
    const std::vector<double> chances = co_await endings_by_elimination(part.island, reach, cells);
    co_return listed(by_cell(part, cells, chances),
                     [](double chance) { return std::min(chance, 1.0); });
  }
  const Part part = part_to_sweep(island);
  std::vector<ShoreCell> shore = shore_of(part.island);
  Sweep sweep(part.island);
  sweep.prepare_for(island.steps);
  const std::uint64_t cost = sweep.step_cost() + 16 * shore.size();
  for (Pace pace; sweep.steps_taken() < island.steps; sweep.step()) {
    for (ShoreCell& from : shore) from.visits.add(sweep.scaled_at(from.cell));
    if (pace.due(cost)) co_yield divide(sweep.steps_taken(), island.steps);
  }
  std::map<Cell, double> found;
  for (const ShoreCell& from : shore) {
    if (!Sweep::is_possible(from.visits.value())) continue;
    for (const Transition step : Transitions(part.island, from.cell)) {
      if (step.ground != Terrain::land) {
        found[part.global(step.to)] += from.visits.value() * step.chance;
      }
    }
  }
  co_return listed(found, reported);
}

Job<std::vector<CellChance<Fraction>>> exact_endings(const Island& island) {
  if (island.is_endless()) {
    const Part part(island);
    const std::vector<Cell> cells = ending_cells(part.island, explore(part.island));
    const ExactEndings found = co_await by_bareiss(part.island, cells);
    co_return listed(by_cell(part, cells, found.chances),
                     [&](const BigInt& amount) { return lowest_terms(amount, found.denominator); });
  }
  require_weighable(island);
  ForwardLayers<BigInt> layers(island, Weighing<BigInt>::by_chance, true);
  co_await layers.step_until(island.steps);
  co_return listed(layers.endings(),
                   [&](const BigInt& amount) { return fraction_in(layers, amount); });
}

Job<std::vector<Duration<double>>> durations(const Island& island) {
  require_durations_fit(island);
  const Part part = part_to_sweep(island);
  Sweep sweep(part.island);
  sweep.prepare_for(island.steps);
  const std::uint64_t cost = sweep.step_cost();
  std::vector<Duration<double>> list;
  list.reserve(static_cast<std::size_t>(island.steps));
  for (Pace pace; sweep.steps_taken() < island.steps;) {
    sweep.step();
    list.push_back({sweep.steps_taken(), reported(sweep.scaled_fell_now()),
                    reported(sweep.scaled_rescued_now())});
    if (pace.due(cost)) co_yield divide(sweep.steps_taken(), island.steps);
  }
  co_return list;
}

Job<std::vector<Duration<Fraction>>> exact_durations(const Island& island) {
  require_durations_fit(island);
  require_weighable(island);
  ForwardLayers<BigInt> layers(island, Weighing<BigInt>::by_chance);
  std::vector<Duration<Fraction>> list;
  for (std::int64_t step = 1; step <= island.steps; ++step) {
    co_await layers.step_until(step);
    list.push_back(
        {step, fraction_in(layers, layers.fell_now()), fraction_in(layers, layers.rescued_now())});
  }
  co_return list;
}

}  // namespace brink::island
