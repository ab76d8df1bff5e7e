#include "island/views/curve.hpp"

#include "common/arithmetic.hpp"
#include "island/closed_form.hpp"
#include "island/layers.hpp"
#include "island/sweep.hpp"
#include "island/views/stage.hpp"

namespace brink::island {
namespace {

constexpr std::int64_t most_points = 200;
constexpr std::int64_t counting_budget = 20'000'000;

/// Counts paths in doubles, dividing by their number at each step so that it cannot overflow.
Job<std::vector<double>> path_ratios(const Island& island, const std::vector<double>& steps) {
  const std::int64_t most = largest_that_fits(
      std::min(static_cast<std::int64_t>(steps.back()), counting_budget / 100),
      [&](std::int64_t count) {
        const std::int64_t cells = reach_window(island, island.start, count).cells();
        return cells <= counting_budget / (count * std::ssize(island.moves));
      });
  const Island part = reachable_part(with_steps(island, most));
  auto layer = first_forward_layer<double>(part);
  std::vector<double> ratios(1);
  double exits = 0;
  Pace pace;
  for (std::int64_t step = 1; step <= most; ++step) {
    layer = step_forward(part, layer, count_once);
    exits += layer.fallen;
    if (const double total = exits + layer.on_land(part); total > 0) {
      exits /= total;
      for (double& paths : layer.cells) paths /= total;
    }
    if (static_cast<double>(step) == steps[ratios.size()]) ratios.push_back(exits);
    if (pace.due(8 * layer.cells.size() * part.moves.size())) co_yield share(step, most);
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
  Curve result;
  for (std::int64_t point = 0; point <= points; ++point) {
    const std::int64_t step = point == 0 ? 0 : last * point / points;
    if (sweep) co_await sweep_until(*sweep, step);
    result.steps.push_back(static_cast<double>(step));
    result.death.push_back(sweep ? std::min(sweep->outcome().death, 1.0)
                                 : closed_form(with_steps(island, step)).death);
    co_yield share(point, points + 1);
  }
  result.ratio = co_await path_ratios(island, result.steps);
  co_return result;
}

}  // namespace brink::island
