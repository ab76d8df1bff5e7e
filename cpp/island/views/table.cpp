#include "island/views/table.hpp"

#include "common/arithmetic.hpp"
#include "common/limits.hpp"
#include "island/counting/forward_layers.hpp"
#include "island/views/backward_layers.hpp"

namespace brink::island {
namespace {

constexpr int most_across = 11;
constexpr std::int64_t most_layers = 1000;
constexpr std::int64_t most_counted_layers = 100;
constexpr std::int64_t work_budget = 4'000'000;
constexpr std::int64_t exact_work_budget = work_budget / 8;
constexpr unsigned longest_fraction_bits = 64;

/// How many cells the table shows beyond a side.
int margin_beyond(Edge edge) {
  constexpr int open_land_shown = 20;
  if (edge == Edge::open) return open_land_shown;
  return edge == Edge::wrap ? 0 : 1;
}

Window bounds_of(const Island& island) {
  const Cell before{margin_beyond(island.x_edges.low), margin_beyond(island.y_edges.low)};
  return {-before.x, -before.y, before.x + island.width + margin_beyond(island.x_edges.high),
          before.y + island.height + margin_beyond(island.y_edges.high)};
}

Window window_around(Window bounds, Cell chosen) {
  const int width = std::min(bounds.width, most_across);
  const int height = std::min(bounds.height, most_across);
  return {std::clamp(chosen.x - width / 2, bounds.left, bounds.left + bounds.width - width),
          std::clamp(chosen.y - height / 2, bounds.top, bounds.top + bounds.height - height), width,
          height};
}

/// A cell of the earlier layer, what is there, and the chance by which it is multiplied.
struct Contribution {
  Cell cell;
  Terrain ground;
  Amount chance;
};

/// The terms of the sum that makes `request.chosen`. Going forward they are the cells from which a
/// step leads to it, and going backward the cells to which a step leads from it.
std::vector<Contribution> contributions(const Island& island, const TableRequest& request) {
  std::vector<Contribution> found;
  const Cell here = request.chosen;
  // Going forward, the walker leaves a harbour only on the first step.
  const auto is_left = [&](Cell cell) {
    return island.can_walk_from(cell) &&
           (!request.forward || request.step == 1 || island.at(cell) == Terrain::land);
  };
  const auto factor = [&](std::uint64_t weight, Cell from, int moves) {
    return request.counts_paths ? exact_amount(moves, 1)
                                : exact_amount(weight, Transitions(island, from).total_weight());
  };
  if (request.forward) {
    for_each_arrival(island, here, [&](Cell from, const Transition& step) {
      // Arrivals come from the bottom right first; this lists them in reading order.
      if (!is_left(from)) return;
      found.insert(found.begin(), {from, Terrain::land, factor(step.weight, from, 1)});
    });
  }
  if (!is_left(here)) return found;
  std::uint64_t staying = 0;
  int ways_to_stay = 0;
  for (const Transition step : Transitions(island, here)) {
    if (step.to == here) {
      staying += step.weight;
      ++ways_to_stay;
    } else if (!request.forward) {
      found.push_back({step.to, step.ground, factor(step.weight, here, 1)});
    }
  }
  if (staying > 0) {
    found.push_back({here, island.at(here), factor(staying, here, ways_to_stay)});
  }
  return found;
}

Term term_of(const Contribution& from, const StatedChance& amount) {
  const auto times_chance = [&](const std::optional<Fraction>& exact) -> std::optional<Fraction> {
    if (!exact) return {};
    return lowest_terms(exact->numerator * from.chance.exact->numerator,
                        exact->denominator * from.chance.exact->denominator);
  };
  const double chance = from.chance.value;
  return {from.cell.x,
          from.cell.y,
          from.chance,
          amount,
          {chance * amount.value, chance * amount.rest, amount.sure, times_chance(amount.exact),
           times_chance(amount.exact_rest)}};
}

template <class Number>
StatedChance amount_at(const ForwardLayers<Number>& layers, Cell cell, bool is_count) {
  const Number amount = layers.at(cell);
  if constexpr (std::is_same_v<Number, BigInt>) {
    if (is_count) return {.sure = true, .exact = Fraction{amount}};
  }
  // The opposite chance is 1 − this one only if this one is under a half. Otherwise the
  // subtraction could lose digits, so add up all the other cells.
  if (2 * amount < layers.one()) return chance_from(amount, layers.one() - amount);
  return asked_from(Ask::at, layers.fates(cell));
}

template <class Number>
Job<TablePage> fill_page(const Island& island, TableRequest request, TablePage page) {
  const Window window = page.window;
  const Question& question = request.question;
  ForwardLayers<Number> forward(
      with_steps(island, request.step),
      request.counts_paths ? Weighing<Number>::counting_paths : Weighing<Number>::by_chance, true);
  BackwardLayers<Number> from_start(island, reach_window(island, island.start, request.step),
                                    question);
  std::optional<BackwardLayers<Number>> backward;
  if (!request.forward) {
    backward.emplace(island, surroundings(island, window, request.step), question);
  }

  const auto shown_at = [&](Cell cell, Terrain ground) {
    return backward ? backward->at(cell, ground) : amount_at(forward, cell, request.counts_paths);
  };
  const auto read_window = [&] {
    std::vector<StatedChance> amounts;
    amounts.reserve(page.terrain.size());
    for (int index = 0; index < window.cells(); ++index) {
      const Cell cell{window.left + index % window.width, window.top + index / window.width};
      amounts.push_back(
          shown_at(cell, island.can_walk_from(cell) ? Terrain::land : island.at(cell)));
    }
    return amounts;
  };
  Pace pace;
  for (std::int64_t step = 1; step <= request.step; ++step) {
    if (step == request.step) {
      page.before = read_window();
      for (const Contribution& term : contributions(island, request)) {
        page.terms.push_back(term_of(term, shown_at(term.cell, term.ground)));
      }
    }
    forward.step();
    if (!request.counts_paths) from_start.step();
    if (backward) backward->step();
    if (pace.due(2 * from_start.step_cost() + (backward ? backward->step_cost() : 0))) {
      co_yield divide(step, request.step);
    }
  }
  page.after = read_window();
  const Fates<Number> fates = forward.fates(question.target);
  if constexpr (std::is_same_v<Number, BigInt>) {
    if (request.counts_paths) {
      page.fallen_paths = fates.yes(Ask::death);
      page.rescued_paths = fates.rescued;
      page.land_paths = fates.walking;
      co_return page;
    }
  }
  page.forward_answer = asked_from(question.ask, fates);
  page.backward_answer = from_start.at(island.start, Terrain::land);
  page.death = asked_from(Ask::death, fates);
  page.earlier_death = chance_from(fates.fell_earlier, fates.fell_now + fates.no(Ask::death));
  page.added_death = asked_from(Ask::exactly, fates);
  co_return page;
}

}  // namespace

Job<TablePage> table_page(const Island& island, TableRequest request) {
  TablePage page;
  page.bounds = bounds_of(island);
  const Window bounds = page.bounds;
  page.chosen =
      request.chosen = {std::clamp(request.chosen.x, bounds.left, bounds.left + bounds.width - 1),
                        std::clamp(request.chosen.y, bounds.top, bounds.top + bounds.height - 1)};
  page.window = window_around(bounds, request.chosen);
  for (int y = 0; y < page.window.height; ++y) {
    for (int x = 0; x < page.window.width; ++x) {
      page.terrain += static_cast<char>(island.at({page.window.left + x, page.window.top + y}));
    }
  }
  // Work out the last step for the middle window, which has the most land around it. Then it is the
  // same whichever cell is chosen.
  const Window middle = window_around(bounds, {island.width / 2, island.height / 2});
  const auto cells = [&](std::int64_t steps) {
    return surroundings(island, middle, steps).cells();
  };
  const auto work = [&](std::int64_t steps) {
    return cells(steps) * std::ssize(island.moves) * steps;
  };
  const std::int64_t most = request.counts_paths ? most_counted_layers : most_layers;
  const std::int64_t budget = request.counts_paths ? exact_work_budget : work_budget;
  page.last_step = largest_that_fits(std::min(island.steps, most), [&](std::int64_t steps) {
    return cells(steps) <= limits::grid_cells / 2 && work(steps) <= budget;
  });
  page.step = request.step = std::min(request.step, page.last_step);
  if (request.counts_paths) return fill_page<BigInt>(island, request, std::move(page));

  const auto has_short_fractions = [&](Window region) {
    const BigInt denominator = step_denominator(Part(island, region).island);
    return page.step * msb(denominator) <= longest_fraction_bits &&
           pow(denominator, static_cast<unsigned>(page.step)) <= BigInt(1) << longest_fraction_bits;
  };
  const bool in_fractions = work(page.step) <= exact_work_budget &&
                            has_short_fractions(reach_window(island, island.start, page.step)) &&
                            has_short_fractions(surroundings(island, page.window, page.step));
  return in_fractions ? fill_page<BigInt>(island, request, std::move(page))
                      : fill_page<double>(island, request, std::move(page));
}

}  // namespace brink::island
