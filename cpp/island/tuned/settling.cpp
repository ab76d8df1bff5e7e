#include "island/tuned/settling.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "island/endless/draining.hpp"
#include "island/tuned/sweep.hpp"

namespace brink::island {
namespace {

/// The relative error that stopping early may add. The sweep's rounding takes the rest of 1e-9.
constexpr double settling_tolerance = 1.5e-10;

/// A walk may only be able to return to a cell every 2 steps, or 3, and so on. A period must be a
/// multiple of that, and 840 is one of every number up to 8.
constexpr std::int64_t shortest_period = 840;

/// The natural logarithm of the factor by which a period shrinks the layer, with bounds.
struct Decay {
  double low;
  double rate;
  double high;
};

std::vector<double> scaled_layer(const Sweep& sweep, const Island& island, const Reach& reach) {
  std::vector<double> layer;
  layer.reserve(reach.cells.size());
  for (const int index : reach.cells) layer.push_back(sweep.scaled_at(island.cell(index)));
  return layer;
}

/// `period` is what happened between the layers `before` and `after`.
Decay decay_between(const std::vector<double>& before, const std::vector<double>& after,
                    const Outcome& period) {
  // Values near `stored_floor` are not accurate, and are far too small to matter.
  constexpr double negligible = stored_floor * 0x1p70;
  double least = HUGE_VAL;
  double most = 0;
  for (std::size_t cell = 0; cell < before.size(); ++cell) {
    if (std::max(before[cell], after[cell]) < negligible) continue;
    least = std::min(least, after[cell] / before[cell]);
    most = std::max(most, after[cell] / before[cell]);
  }
  const double held = Sweep::unscaled(std::accumulate(before.begin(), before.end(), 0.0));
  const double kept = period.walking / held;
  // A small loss is taken from what flowed out, since 1 − kept would lose its digits.
  const double lost = (period.death + period.rescued) / held;
  const double rate = lost < 0.5 ? std::log1p(-lost) : std::log(kept);
  const double rounding = 2 * unit_roundoff;
  return {rate + std::min(std::log(least / kept), -rounding), rate,
          rate + std::max(std::log(most / kept), rounding)};
}

/// Adds a later stretch of the walk.
void append(Outcome& so_far, const Outcome& later) {
  so_far = {so_far.death + later.death, so_far.rescued + later.rescued, later.walking,
            so_far.mean_steps + later.mean_steps};
}

/// `so_far`, followed by `count` more periods like the last, each e^`rate` times the one before.
Outcome extrapolated(Outcome so_far, const Outcome& period, double count, double rate) {
  const double series =
      rate == 0 ? count : std::exp(rate) * std::expm1(count * rate) / std::expm1(rate);
  append(so_far, {period.death * series, period.rescued * series,
                  period.walking * std::exp(count * rate), period.mean_steps * series});
  return so_far;
}

bool agree(const Outcome& low, const Outcome& high) {
  const auto is_close = [&](double Outcome::* part) {
    return high.*part - low.*part <= settling_tolerance * std::max(low.*part, 1e-300);
  };
  return is_close(&Outcome::death) && is_close(&Outcome::rescued) && is_close(&Outcome::walking) &&
         is_close(&Outcome::mean_steps);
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
    append(so_far, counted);
    sweep.restart_count();
    return counted;
  };
  for (double spent = 0; spent <= budget;) {
    const std::int64_t first = sweep.steps_taken();
    // Longer periods are fewer, so the error of each ratio is multiplied fewer times.
    const std::int64_t length = shortest_period * (1 + first / (24 * shortest_period));
    const std::int64_t count = (island.steps - first) / length - 1;
    if (count < 1) {
      co_await sweep_until(sweep, island.steps);
      take_count();
      co_return so_far;
    }
    // The steps that do not make up a whole period come first.
    const std::int64_t last = island.steps - count * length;
    if (last > most_steps) break;
    co_await sweep_until(sweep, last - length, goal);
    take_count();
    const std::vector<double> before = scaled_layer(sweep, island, reach);
    co_await sweep_until(sweep, last, goal);
    const Outcome period = take_count();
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

    const Decay decay = decay_between(before, scaled_layer(sweep, island, reach), period);
    const auto ending_with = [&](double rate) {
      return extrapolated(so_far, period, static_cast<double>(count), rate);
    };
    if (agree(ending_with(decay.low), ending_with(decay.high))) co_return ending_with(decay.rate);
    co_yield divide(last, goal);
  }
  co_return std::nullopt;
}

}  // namespace brink::island
