#include "island/tuned/backward_sweeps.hpp"

#include <algorithm>

#include "common/arithmetic.hpp"
#include "island/simulation/walker.hpp"
#include "island/tuned/sweep.hpp"

namespace brink::island {
namespace {

/// The mean payoff from the start, built up from zero steps left.
Job<double> sweep_backward(const Island& island, Payoff payoff) {
  Sweep sweep(island, payoff);
  co_await sweep_until(sweep, island.steps);
  co_return sweep.at(island.start);
}

/// A guess from a few walks, which cost little beside a sweep.
bool usually_drowns(const Island& island) {
  const Mover mover(island);
  const std::int64_t effort = std::min<std::int64_t>(island.cells() * island.steps / 256, 100'000);
  int deaths = 0;
  for (int trial = 0; trial < 5; ++trial) {
    Walker walker(island, {0, trial});
    mover.advance(walker, island.steps, effort);
    deaths += walker.ground == Terrain::water ? 1 : 0;
  }
  return deaths >= 3;
}

}  // namespace

Job<Outcome> by_backward_sweeps(const Island& island) {
  constexpr Payoff dying{.water = 1};
  constexpr Payoff docking{.harbour = 1};
  constexpr Payoff staying{.land = 1};
  const bool drowns = usually_drowns(island);
  Outcome outcome;
  double& rarer = drowns ? outcome.walking : outcome.death;
  double& other = drowns ? outcome.death : outcome.walking;
  rarer = co_await sweep_backward(island, drowns ? staying : dying);
  if (std::ranges::count(island.map, Terrain::harbour) > 0) {
    outcome.rescued = co_await sweep_backward(island, docking);
  }
  other = std::max(1 - rarer - outcome.rescued, 0.0);
  // The sweeps are out by up to 8e-10 × steps / `steps_in_doubles`, so a difference of at least
  // that ratio is within 8e-10 of itself. Short walks get a margin, and a chance over a half is
  // never the one to sweep for.
  const double least_by_subtraction =
      std::clamp(share(island.steps, steps_in_doubles(island)), 0.01, 0.5);
  const double reported = drowns ? outcome.death : outcome.walking + outcome.rescued;
  if (reported < least_by_subtraction) {
    other = co_await sweep_backward(island, drowns ? dying : staying);
  }
  co_return outcome;
}

}  // namespace brink::island
