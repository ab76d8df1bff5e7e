#include "island/endless/draining.hpp"

#include <algorithm>
#include <cmath>

#include "common/arithmetic.hpp"

namespace brink::island {
namespace {

/// What may be left on land, relative to the least of the results.
constexpr double tolerance = 1e-12;
/// By this share of the budget, the rate of draining shows whether the rest will be enough.
constexpr double share_before_judging = 1.0 / 16;

/// Whether, from every cell, half of all walks have ended within `steps` + 1. If so, a walker has
/// at most twice that many left on average, wherever it is.
Job<bool> halves_everywhere(Sweep& staying, const Island& island, const Reach& reach,
                            std::int64_t steps) {
  // A layer may hold only every other cell, so two are read.
  for (const std::int64_t until : {steps, steps + 1}) {
    co_await sweep_until(staying, until);
    const auto lingers = [&](int index) { return staying.at(island.cell(index)) > 0.5; };
    if (std::ranges::any_of(reach.cells, lingers)) co_return false;
  }
  co_return true;
}

}  // namespace

OnLand on_land(const Sweep& sweep, const Island& island, const Reach& reach) {
  OnLand chances;
  for (const int index : reach.cells) {
    (reach.can_leave[index] ? chances.free : chances.trapped) += sweep.at(island.cell(index));
  }
  return chances;
}

Job<std::optional<Outcome>> by_draining(const Island& island, const Reach& reach, bool with_mean,
                                        std::int64_t budget) {
  Sweep sweep(island);
  // However little is left, it could move the mean, until it is known not to stay long.
  std::optional<Sweep> staying;
  if (with_mean) staying.emplace(island, Payoff{.land = 1});
  const std::int64_t most = budget / static_cast<std::int64_t>(sweep.step_cost());
  double free_before = 1;
  for (std::int64_t steps = 64; steps <= most; steps += steps / 4) {
    const std::int64_t stretch = steps - sweep.steps_taken();
    co_await sweep_until(sweep, steps);
    const OnLand left = on_land(sweep, island, reach);
    Outcome outcome = sweep.outcome();
    outcome.walking = left.trapped;
    if (staying) {
      const bool leaves_soon = co_await halves_everywhere(*staying, island, reach, steps);
      if (leaves_soon) staying.reset();
    }
    const double for_mean = with_mean ? outcome.mean_steps / static_cast<double>(2 * steps + 2) : 1;
    const double goal =
        tolerance * std::max(std::min(reach.least_chance(outcome), for_mean), 1e-300);
    if (!staying && left.free <= goal) co_return outcome;

    const double kept = left.free / std::exchange(free_before, left.free);
    const bool too_slow = staying || left.free * std::pow(kept, share(2 * most, stretch)) > goal;
    if (too_slow && share(steps, most) > share_before_judging) break;
  }
  co_return std::nullopt;
}

}  // namespace brink::island
