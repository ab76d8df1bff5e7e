#include "island/endless/draining.hpp"

#include <algorithm>
#include <cmath>

#include "common/arithmetic.hpp"

namespace brink::island {
namespace {

/// The sweep may stop once the chance of still walking is this small beside the smallest result.
constexpr double tolerance = 1e-12;
/// By this share of the budget, the rate of draining shows whether the rest will be enough.
constexpr double share_before_judging = 1.0 / 16;

/// Whether, from every cell, at least half of all walks end within k = `steps` + 1 steps. If so, a
/// walker has at most k × (1 + 1/2 + 1/4 + …) = 2k steps left on average, wherever it is.
/// `survival` is a backward sweep for the chance of still being on land.
Job<bool> half_end_from_everywhere(Sweep& survival, const Island& island, const Reach& reach,
                                   std::int64_t steps) {
  // A layer may hold only one colour of the chessboard, so two layers in a row are read.
  for (const std::int64_t until : {steps, steps + 1}) {
    co_await sweep_until(survival, until);
    const auto mostly_survives = [&](int index) { return survival.at(island.cell(index)) > 0.5; };
    if (std::ranges::any_of(reach.cells, mostly_survives)) co_return false;
  }
  co_return true;
}

}  // namespace

LandChances land_chances(const Sweep& sweep, const Island& island, const Reach& reach) {
  LandChances chances;
  for (const int index : reach.cells) {
    (reach.can_leave[index] ? chances.can_leave : chances.trapped) += sweep.at(island.cell(index));
  }
  return chances;
}

Job<std::optional<Outcome>> by_draining(const Island& island, const Reach& reach, bool with_mean,
                                        std::int64_t budget) {
  Sweep sweep(island);
  // The mean's error is the chance of still walking × the mean number of steps that then remain.
  // This backward sweep bounds the second factor.
  std::optional<Sweep> survival;
  if (with_mean) survival.emplace(island, Payoff{.land = 1});
  const std::int64_t most_steps = budget / static_cast<std::int64_t>(sweep.step_cost());
  double left_before = 1;
  for (std::int64_t steps = 64; steps <= most_steps; steps += steps / 4) {
    const std::int64_t new_steps = steps - sweep.steps_taken();
    co_await sweep_until(sweep, steps);
    const LandChances left = land_chances(sweep, island, reach);
    Outcome outcome = sweep.outcome();
    outcome.walking = left.trapped;
    if (survival) {
      const bool leaves_soon = co_await half_end_from_everywhere(*survival, island, reach, steps);
      if (leaves_soon) survival.reset();
    }
    const double scale_of_mean =
        with_mean ? outcome.mean_steps / static_cast<double>(2 * steps + 2) : 1;
    const double goal =
        tolerance * std::max(std::min(reach.least_chance(outcome), scale_of_mean), 1e-300);
    if (!survival && left.can_leave <= goal) co_return outcome;

    // Give up if, shrinking at its latest rate, what is left would miss the goal even with twice
    // the budget.
    const double kept = left.can_leave / std::exchange(left_before, left.can_leave);
    const bool too_slow =
        survival || left.can_leave * std::pow(kept, divide(2 * most_steps, new_steps)) > goal;
    if (too_slow && divide(steps, most_steps) > share_before_judging) break;
  }
  co_return std::nullopt;
}

}  // namespace brink::island
