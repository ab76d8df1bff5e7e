#include "island/tuned/settling.hpp"

#include <algorithm>

#include "island/endless/draining.hpp"
#include "island/tuned/extrapolation.hpp"
#include "island/tuned/sweep.hpp"

namespace brink::island {
namespace {

/// A walk may only be able to return to a cell every 2 steps, or 3, and so on. A period must be a
/// multiple of that, and 840 is one of every number up to 8.
constexpr std::int64_t shortest_period = 840;

std::vector<double> scaled_layer(const Sweep& sweep, const Island& island, const Reach& reach) {
  std::vector<double> layer;
  layer.reserve(reach.cells.size());
  for (const int index : reach.cells) layer.push_back(sweep.scaled_at(island.cell(index)));
  return layer;
}

}  // namespace

Job<std::optional<Outcome>> by_settling(const Island& island, double budget) {
  const Reach reach = explore(island);
  Sweep sweep(island);
  const auto most_steps = static_cast<std::int64_t>(
      std::min<double>(budget / static_cast<double>(sweep.step_cost()), limits::sweep_steps));
  const std::int64_t goal = std::min(island.steps, most_steps);
  Outcome so_far;
  const auto take_count = [&] {
    const Outcome counted = sweep.outcome();
    so_far = followed_by(so_far, counted);
    sweep.restart_count();
    return counted;
  };
  for (double spent = 0; spent <= budget;) {
    const std::int64_t first = sweep.steps_taken();
    // Longer periods are fewer, so the error of each ratio is multiplied fewer times.
    const std::int64_t length = shortest_period * (1 + first / (24 * shortest_period));
    const std::int64_t count = (island.steps - first - 1) / length - 1;
    if (count < 1) {
      co_await sweep_until(sweep, island.steps);
      take_count();
      co_return so_far;
    }
    // The steps that do not make up a whole period come first.
    const std::int64_t last = island.steps - count * length;
    if (last > most_steps) break;
    // Two periods are recorded, one a step behind the other:
    //
    //     stops    0   1                     2   3
    //              ├─────── periods[0] ──────┤
    //                  ├─────── periods[1] ──────┤
    const std::array stops{last - length - 1, last - length, last - 1, last};
    std::array<Period, 2> periods;
    for (std::size_t stop = 0; stop < stops.size(); ++stop) {
      co_await sweep_until(sweep, stops[stop], goal);
      const Outcome stretch = take_count();
      if (stop == 1 || stop == 2) periods[0].outcome = followed_by(periods[0].outcome, stretch);
      if (stop >= 2) periods[1].outcome = followed_by(periods[1].outcome, stretch);
      Period& period = periods[stop % 2];
      (stop < 2 ? period.before : period.after) = scaled_layer(sweep, island, reach);
    }
    spent += static_cast<double>(last - first) * static_cast<double>(sweep.step_cost());

    // A trapped walker stays for ever, so only the others can change the answer.
    const LandChances left = land_chances(sweep, island, reach);
    Outcome drained = so_far;
    drained.walking = left.trapped;
    drained.mean_steps += left.trapped * static_cast<double>(count * length);
    if (left.can_leave <=
        settling_tolerance *
            std::max(std::min(reach.least_chance(drained), left.trapped), 1e-300)) {
      co_return drained;
    }

    std::optional<Outcome> whole = extrapolate_one_shape(so_far, periods[1], count);
    if (!whole) whole = extrapolate_two_shapes(so_far, periods, count);
    if (whole) co_return whole;
    co_yield divide(last, goal);
  }
  co_return std::nullopt;
}

}  // namespace brink::island
