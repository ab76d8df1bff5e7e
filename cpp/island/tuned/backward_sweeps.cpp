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
  if (island.at(island.start) == Terrain::land) {
    co_await sweep_until(sweep, island.steps);
    co_return sweep.at(island.start);
  }
  // The layers hold only the payoff for landing on a harbour, so the step that leaves one is made
  // here.
  if (island.steps == 0) co_return payoff.land;
  co_await sweep_until(sweep, island.steps - 1);
  double mean = 0;
  for (const Transition step : Transitions(island, island.start)) {
    const double ended = step.ground == Terrain::water ? payoff.water : payoff.harbour;
    mean += step.chance * (step.ground == Terrain::land ? sweep.at(step.to) : ended);
  }
  co_return mean;
}

/// Guesses whether death is the likelier result, from five random walks. They cost little beside a
/// sweep, and a wrong guess costs only time.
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
  constexpr Payoff death{.water = 1};
  constexpr Payoff rescue{.harbour = 1};
  constexpr Payoff still_walking{.land = 1};
  const bool drowns = usually_drowns(island);
  Outcome outcome;
  double& rarer = drowns ? outcome.walking : outcome.death;
  double& other = drowns ? outcome.death : outcome.walking;
  rarer = co_await sweep_backward(island, drowns ? still_walking : death);
  if (std::ranges::count(island.map, Terrain::harbour) > 0) {
    outcome.rescued = co_await sweep_backward(island, rescue);
  }
  other = std::max(1 - rarer - outcome.rescued, 0.0);
  // `other` came from a subtraction, so it inherits the sweeps' absolute error:
  //
  //     error ≤ 8e-10 × steps / steps_in_doubles
  //
  // Its relative error is therefore under 8e-10 if it is at least steps / steps_in_doubles. If it
  // is smaller, it gets a sweep of its own. The floor of 0.01 is a safety margin for short walks,
  // and above 0.5 it is the larger chance, which is always found by subtraction.
  const double least_safe_difference =
      std::clamp(divide(island.steps, steps_in_doubles(island)), 0.01, 0.5);
  const double reported = drowns ? outcome.death : outcome.walking + outcome.rescued;
  if (reported < least_safe_difference) {
    other = co_await sweep_backward(island, drowns ? death : still_walking);
  }
  co_return outcome;
}

}  // namespace brink::island
