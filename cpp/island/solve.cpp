#include "island/solve.hpp"

#include <array>
#include <cmath>

#include "common/arithmetic.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/method.hpp"
#include "island/endless/elimination.hpp"
#include "island/tuned/backward_sweeps.hpp"
#include "island/tuned/closed_form.hpp"
#include "island/tuned/modes.hpp"
#include "island/tuned/settling.hpp"
#include "island/tuned/squaring.hpp"
#include "island/tuned/sweep.hpp"

namespace brink::island {
namespace {

Job<Outcome> run_forward(const Island& island) {
  const Part part = part_to_sweep(island);
  co_return co_await sweep_forward(part.island);
}

Job<Outcome> run_backward(const Island& island) {
  const Part part = part_to_sweep(island, limits::backward_steps);
  co_return co_await by_backward_sweeps(part.island);
}

Job<Outcome> run_squaring(const Island& island) {
  if (island.is_endless()) reject("method", "squaringNeedsLimit");
  const Island part = reachable_part(island);
  const Chain chain(part, explore(part).cells);
  if (chain.size() > limits::squaring_cells) {
    refuse_too_large("method", "islandSquaring",
                     {{"limit", limits::squaring_cells}, {"cells", chain.size()}});
  }
  co_return co_await by_squaring(chain, island.steps);
}

/// A walk that can end in only one way needs no solving, unless its mean length is wanted too.
Job<Outcome> without_limit(const Island& island, bool with_mean) {
  if (!island.is_endless()) {
    reject("method", "linearSystemIsEndless");
  }
  if (!with_mean) {
    const Possible can = possible(island);
    if (!can.survival) co_return Outcome{.death = 1};
    if (!can.death && !can.walking) co_return Outcome{.rescued = 1};
  }
  const Island part = reachable_part(island);
  const Reach reach = explore(part);
  if (with_mean && reach.has_trap) co_return Outcome{.mean_steps = HUGE_VAL};
  co_return co_await by_elimination(part, reach, with_mean);
}

Job<Outcome> run_linear_system(const Island& island) { return without_limit(island, false); }

Job<Outcome> run_closed_form(const Island& island) {
  if (!island.is_classic()) {
    reject("method", "islandClosedForm");
  }
  const DeathAndSurvival chances = closed_form(island);
  co_return Outcome{.death = chances.death, .walking = chances.survival};
}

using IslandMethod = Method<Island, Outcome>;

namespace methods {
constexpr IslandMethod forward{"forward", run_forward};
constexpr IslandMethod backward{"backward", run_backward};
constexpr IslandMethod closed_form{"closed-form", run_closed_form};
constexpr IslandMethod squaring{"squaring", run_squaring};
constexpr IslandMethod linear_system{"linear-system", run_linear_system};
constexpr std::array all{&forward, &backward, &closed_form, &squaring, &linear_system};
}  // namespace methods

/// A sweep of this many cells × steps takes about as long as the closed form.
constexpr double closed_form_cost = 500'000;
/// A sweep this cheap takes about a millisecond, so there is no need to look for a quicker method.
constexpr double negligible_cost = 1e6;

double squaring_cost(const Island& island) {
  const auto cells = static_cast<double>(reach_window(island, island.start, island.steps).cells());
  return std::pow(std::min<double>(cells, 2 * limits::squaring_cells), 3) *
         binary_log(static_cast<double>(island.steps) + 1);
}

/// The method that "auto" runs. `mean_steps` uses it too, so any method chosen here must also find
/// the mean. The backward method does not, so it is never chosen.
const IslandMethod& cheapest_method(const Island& island) {
  if (island.is_endless()) {
    return island.is_classic() ? methods::closed_form : methods::linear_system;
  }
  const Window window = reach_window(island, island.start, island.steps);
  const auto steps = static_cast<double>(island.steps);
  const auto cells = static_cast<double>(window.cells());
  if (island.is_classic()) {
    return cells * steps > closed_form_cost ? methods::closed_form : methods::forward;
  }
  if (window.cells() > limits::grid_cells) return methods::forward;

  const bool must_square = island.steps > sweepable_steps(island);
  const double sweep_cost = (cells + 16) * steps * static_cast<double>(island.moves.size()) / 2 *
                            (island.steps > steps_in_doubles(island) ? split_step_cost : 1);
  if (!must_square && sweep_cost < std::max(negligible_cost, squaring_cost(island))) {
    return methods::forward;
  }
  const bool can_square =
      std::ssize(explore(reachable_part(island)).cells) <= limits::squaring_cells;
  return can_square ? methods::squaring : methods::forward;
}

/// How much work to spend on a sweep that may stop early, before falling back on `chosen`.
double settling_budget(const Island& island, const IslandMethod& chosen) {
  constexpr std::int64_t fewest_steps = 10'000;
  constexpr double quick_squaring = 1e8;
  if (island.steps < fewest_steps) return 0;
  if (&chosen == &methods::squaring) {
    return squaring_cost(island) < quick_squaring
               ? 0
               : std::min<double>(squaring_cost(island) / 4, limits::settling_work);
  }
  if (&chosen != &methods::forward) return 0;
  if (island.steps <= sweepable_steps(island)) return HUGE_VAL;
  return reach_window(island, island.start, island.steps).cells() <= limits::settling_cells
             ? limits::settling_work
             : 0;
}

struct Solution {
  Outcome outcome;
  const char* method;
};

/// Runs `chosen`, unless a sweep settles first.
Job<Solution> settle_or_run(const Island& island, const IslandMethod& chosen) {
  if (const double budget = settling_budget(island, chosen); budget > 0) {
    const Part part(island);
    const std::optional<Outcome> settled = co_await by_settling(part.island, budget);
    if (settled) co_return Solution{*settled, methods::forward.name};
  }
  const Outcome outcome = co_await chosen.run(island);
  co_return Solution{outcome, chosen.name};
}

Answer answer_from(const Island& island, const Solution& solution) {
  const Outcome& outcome = solution.outcome;
  Answer answer;
  answer.death = outcome.death;
  answer.survival = outcome.rescued + outcome.walking;
  settle_complements(answer.death, answer.survival);
  // `settle_complements` may have changed the last digits of `survival`. The chances of being
  // rescued and of being trapped are parts of it, so they must not be left above it.
  const bool all_rescued = outcome.walking == 0 && outcome.rescued > 0;
  answer.rescued = all_rescued ? answer.survival : std::min(outcome.rescued, answer.survival);
  if (island.is_endless()) answer.trapped = std::min(outcome.walking, answer.survival);
  answer.walking = std::min(outcome.walking, answer.survival);
  answer.method = solution.method;
  return answer;
}

Job<Answer> answer_by(const IslandMethod& named, const Island& island) {
  const Outcome outcome = co_await named.run(island);
  co_return answer_from(island, {outcome, named.name});
}

}  // namespace

Job<Answer> solve(const Island& island) {
  const Solution solution = co_await settle_or_run(island, cheapest_method(island));
  co_return answer_from(island, solution);
}

Job<Answer> solve(const Island& island, const RawName& method) {
  const IslandMethod* named = named_method(method, methods::all);
  return named != nullptr ? answer_by(*named, island) : solve(island);
}

Job<double> mean_steps(const Island& island) {
  const IslandMethod& chosen = cheapest_method(island);
  if (&chosen == &methods::closed_form) co_return co_await classic_mean_steps(island);
  if (&chosen == &methods::linear_system) {
    co_return (co_await without_limit(island, true)).mean_steps;
  }
  const Solution solution = co_await settle_or_run(island, chosen);
  co_return std::min(solution.outcome.mean_steps, static_cast<double>(island.steps));
}

}  // namespace brink::island
