#include "island/views/table.hpp"

#include <cmath>
#include <variant>

#include "common/arithmetic.hpp"
#include "island/views/table_layers.hpp"

namespace brink::island {
namespace {

constexpr int most_across = 11;
constexpr std::int64_t most_layers = 1000;
constexpr std::int64_t work_budget = 4'000'000;
constexpr double longest_fraction_bits = 64;

struct Request {
  bool forward;
  std::int64_t step;
  Cell chosen;
};

Window window_around(const Island& island, Cell chosen) {
  const int width = std::min(island.width + 2, most_across);
  const int height = std::min(island.height + 2, most_across);
  return {std::clamp(chosen.x - width / 2, -1, island.width + 1 - width),
          std::clamp(chosen.y - height / 2, -1, island.height + 1 - height), width, height};
}

/// `window`, widened on each side by as far as `steps` moves can go. No cell beyond that can affect
/// the numbers in the window.
Window surroundings(const Island& island, Window window, std::int64_t steps) {
  std::int64_t reach = 0;
  for (const Move& move : island.moves) {
    reach = std::max({reach, steps * std::abs(move.dx), steps * std::abs(move.dy)});
  }
  const auto clip = [](std::int64_t position, int size) {
    return static_cast<int>(std::clamp<std::int64_t>(position, -1, size + 1));
  };
  const Cell corner{clip(window.left - reach, island.width),
                    clip(window.top - reach, island.height)};
  return {corner.x, corner.y, clip(window.left + window.width + reach, island.width) - corner.x,
          clip(window.top + window.height + reach, island.height) - corner.y};
}

/// A cell of the earlier layer, and the chance by which it is multiplied.
struct Contribution {
  Cell cell;
  Amount chance;
};

/// The terms of the sum that makes `request.chosen`. Going forward they are the cells from which a
/// step leads to it, and going backward the cells to which a step leads from it.
std::vector<Contribution> contributions(const Island& island, Request request) {
  std::vector<Contribution> found;
  const Cell here = request.chosen;
  if (request.forward) {
    for_each_arrival(island, here, [&](Cell from, const Transition& step) {
      const std::uint64_t total = Transitions(island, from).total_weight();
      // Arrivals come from the bottom right first; this lists them in reading order.
      found.insert(found.begin(), {from, exact_amount(step.weight, total)});
    });
  }
  if (island.at(here) != Terrain::land) return found;
  const Transitions next(island, here);
  std::uint64_t staying = 0;
  for (const Transition step : next) {
    if (step.to == here) {
      staying += step.weight;
    } else if (!request.forward) {
      found.push_back({step.to, exact_amount(step.weight, next.total_weight())});
    }
  }
  if (staying > 0) found.push_back({here, exact_amount(staying, next.total_weight())});
  return found;
}

template <class Number, class Weigh>
Job<TablePage> fill_page(const Island& island, Request request, TablePage page, Weigh weigh) {
  const Window window = page.window;
  const Window region = surroundings(island, window, request.step);
  using Forward = ForwardTable<Number, Weigh>;
  using Backward = BackwardTable<Number, Weigh>;
  using Either = std::variant<Forward, Backward>;
  Either shown = request.forward ? Either(Forward(island, region, weigh))
                                 : Either(Backward(island, region, weigh));
  const auto shown_at = [&](Cell cell) {
    return std::visit([&](const auto& table) { return table.at(cell); }, shown);
  };
  const auto read_window = [&] {
    std::vector<StatedChance> amounts;
    amounts.reserve(page.terrain.size());
    for (int index = 0; index < window.cells(); ++index) {
      amounts.push_back(
          shown_at({window.left + index % window.width, window.top + index / window.width}));
    }
    return amounts;
  };
  const Window from_start = reach_window(island, island.start, request.step);
  Forward forward_total(island, from_start, weigh);
  Backward backward_total(island, from_start, weigh);
  Pace pace;
  for (std::int64_t step = 1; step <= request.step; ++step) {
    if (step == request.step) {
      page.before = read_window();
      for (const Contribution& term : contributions(island, request)) {
        page.terms.push_back({term.cell.x, term.cell.y, term.chance, shown_at(term.cell)});
      }
    }
    const std::uint64_t cost = std::visit([](auto& table) { return table.step(); }, shown);
    if (pace.due(cost + forward_total.step() + backward_total.step())) {
      co_yield divide(step, request.step);
    }
  }
  page.after = read_window();
  page.forward_death = forward_total.fallen();
  page.earlier_death = forward_total.fallen_earlier();
  page.added_death = forward_total.fallen_now();
  page.backward_death = backward_total.at(island.start);
  co_return page;
}

}  // namespace

Job<TablePage> table_page(const Island& island, bool forward, std::int64_t step, Cell chosen) {
  TablePage page;
  page.window = window_around(island, chosen);
  for (int y = 0; y < page.window.height; ++y) {
    for (int x = 0; x < page.window.width; ++x) {
      page.terrain += static_cast<char>(island.at({page.window.left + x, page.window.top + y}));
    }
  }
  // Work out the last step for the middle window, which has the most land around it. Then it is the
  // same whichever cell is chosen.
  const Window middle = window_around(island, {island.width / 2, island.height / 2});
  const auto work = [&](std::int64_t steps) {
    return surroundings(island, middle, steps).cells() * std::ssize(island.moves) * steps;
  };
  page.last_step = largest_that_fits(std::min(island.steps, most_layers), [&](std::int64_t steps) {
    return surroundings(island, middle, steps).cells() <= work_budget && work(steps) <= work_budget;
  });
  page.step = std::min(step, page.last_step);

  const Request request{forward, page.step, chosen};
  const double bits =
      static_cast<double>(page.step) * std::log2(static_cast<double>(step_denominator(island)));
  const bool in_fractions = bits <= longest_fraction_bits && work(page.step) <= work_budget / 8;
  return in_fractions ? fill_page<BigInt>(island, request, std::move(page), by_weight)
                      : fill_page<double>(island, request, std::move(page), by_chance);
}

}  // namespace brink::island
