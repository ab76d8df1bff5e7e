#include "island/views/table.hpp"

#include "common/arithmetic.hpp"
#include "common/limits.hpp"
#include "island/counting/forward_layers.hpp"
#include "island/views/backward_layers.hpp"

namespace brink::island {
namespace {

constexpr int most_across = 11;
constexpr std::int64_t most_layers = 1000;
constexpr std::int64_t work_budget = 4'000'000;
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
  if (request.forward) {
    for_each_arrival(island, here, [&](Cell from, const Transition& step) {
      const Amount chance = exact_amount(step.weight, Transitions(island, from).total_weight());
      // Arrivals come from the bottom right first; this lists them in reading order.
      if (is_left(from)) found.insert(found.begin(), {from, Terrain::land, chance});
    });
  }
  if (!is_left(here)) return found;
  const Transitions next(island, here);
  std::uint64_t staying = 0;
  for (const Transition step : next) {
    if (step.to == here) {
      staying += step.weight;
    } else if (!request.forward) {
      found.push_back({step.to, step.ground, exact_amount(step.weight, next.total_weight())});
    }
  }
  if (staying > 0) {
    found.push_back({here, island.at(here), exact_amount(staying, next.total_weight())});
  }
  return found;
}

template <class Number>
StatedChance chance_at(const ForwardLayers<Number>& layers, Cell cell) {
  const Number amount = layers.at(cell);
  // The opposite chance is 1 − this one only if this one is under a half. Otherwise the
  // subtraction could lose digits, so add up all the other cells.
  if (2 * amount < layers.one()) return chance_from(amount, layers.one() - amount);
  return asked_from(Ask::at, layers.fates(cell));
}

template <class Number>
Job<TablePage> fill_page(const Island& island, TableRequest request, TablePage page) {
  const Window window = page.window;
  const Question& question = request.question;
  ForwardLayers<Number> forward(with_steps(island, request.step), Weighing<Number>::by_chance,
                                true);
  BackwardLayers<Number> from_start(island, reach_window(island, island.start, request.step),
                                    question);
  std::optional<BackwardLayers<Number>> backward;
  if (!request.forward) {
    backward.emplace(island, surroundings(island, window, request.step), question);
  }

  const auto shown_at = [&](Cell cell, Terrain ground) {
    return backward ? backward->at(cell, ground) : chance_at(forward, cell);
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
        page.terms.push_back(
            {term.cell.x, term.cell.y, term.chance, shown_at(term.cell, term.ground)});
      }
    }
    forward.step();
    from_start.step();
    if (backward) backward->step();
    if (pace.due(2 * from_start.step_cost() + (backward ? backward->step_cost() : 0))) {
      co_yield divide(step, request.step);
    }
  }
  page.after = read_window();
  const Fates<Number> fates = forward.fates(question.target);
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
  page.last_step = largest_that_fits(std::min(island.steps, most_layers), [&](std::int64_t steps) {
    return cells(steps) <= limits::grid_cells / 2 && work(steps) <= work_budget;
  });
  page.step = request.step = std::min(request.step, page.last_step);

  const auto has_short_fractions = [&](Window region) {
    const BigInt denominator = step_denominator(Part(island, region).island);
    return page.step * msb(denominator) <= longest_fraction_bits &&
           pow(denominator, static_cast<unsigned>(page.step)) <= BigInt(1) << longest_fraction_bits;
  };
  const bool in_fractions = work(page.step) <= work_budget / 8 &&
                            has_short_fractions(reach_window(island, island.start, page.step)) &&
                            has_short_fractions(surroundings(island, page.window, page.step));
  return in_fractions ? fill_page<BigInt>(island, request, std::move(page))
                      : fill_page<double>(island, request, std::move(page));
}

}  // namespace brink::island
