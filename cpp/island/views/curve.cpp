#include "island/views/curve.hpp"

#include "common/arithmetic.hpp"
#include "island/counting/path_counts.hpp"
#include "island/layers.hpp"
#include "island/tuned/closed_form.hpp"
#include "island/tuned/sweep.hpp"
#include "island/views/chances.hpp"
#include "island/views/stage.hpp"

namespace brink::island {
namespace {

constexpr std::int64_t most_points = 200;
constexpr std::int64_t counting_budget = 20'000'000;

/// The path ratio at each of `steps`. Exact counts would be slow, so this counts in doubles, and
/// divides all the counts by their total after each step so that they cannot overflow.
Job<std::vector<Chance>> path_ratios(const Island& island, const std::vector<double>& steps,
                                     const Certainty& certainty) {
  const std::int64_t most = largest_that_fits(
      std::min(static_cast<std::int64_t>(steps.back()), counting_budget / 100),
      [&](std::int64_t count) {
        const std::int64_t cells = reach_window(island, island.start, count).cells();
        return cells <= counting_budget / (count * std::ssize(island.moves));
      });
  const Island part = reachable_part(with_steps(island, most));
  auto layer = first_forward_layer<double>(part);
  std::vector<Chance> ratios(1, certainty.death_within(0, 0, 1));
  Paths<double> paths;
  Pace pace;
  for (std::int64_t step = 1; step <= most; ++step) {
    layer = step_forward(part, layer, count_once);
    paths = {paths.exits + layer.fallen, layer.on_land(part), paths.rescued + layer.rescued};
    if (static_cast<double>(step) == steps[ratios.size()]) {
      const StatedChance ratio = paths.ratio();
      ratios.push_back(certainty.death_within(step, ratio.value, ratio.rest));
    }
    const double total = paths.total();
    paths.exits /= total;
    paths.rescued /= total;
    for (double& count : layer.cells) count /= total;
    if (pace.due(8 * layer.cells.size() * part.moves.size())) co_yield divide(step, most);
  }
  co_return ratios;
}

}  // namespace

Job<Curve> curve(const Island& island) {
  const std::int64_t last = (co_await set_stage(island)).last_step;
  const std::int64_t points = std::min(last, most_points);
  const Island part = reachable_part(with_steps(island, last));
  const bool has_formula = island.is_classic() && last > 1'000'000 / part.cells();
  std::optional<Sweep> sweep;
  if (!has_formula) sweep.emplace(part);
  const Certainty certainty(with_steps(island, last));
  Curve result;
  for (std::int64_t point = 0; point <= points; ++point) {
    const std::int64_t step = point == 0 ? 0 : last * point / points;
    result.steps.push_back(static_cast<double>(step));
    if (sweep) {
      co_await sweep_until(*sweep, step);
      const Outcome outcome = sweep->outcome();
      result.death.push_back(
          certainty.death_within(step, outcome.death, outcome.rescued + outcome.walking));
    } else {
      const DeathAndSurvival chances = closed_form(with_steps(island, step));
      result.death.push_back(certainty.death_within(step, chances.death, chances.survival));
    }
    co_yield divide(point, points + 1);
  }
  result.ratio = co_await path_ratios(island, result.steps, certainty);
  co_return result;
}

}  // namespace brink::island
