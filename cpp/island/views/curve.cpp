#include "island/views/curve.hpp"

#include "common/arithmetic.hpp"
#include "island/counting/forward_layers.hpp"
#include "island/stated_chance.hpp"
#include "island/tuned/sweep.hpp"
#include "island/views/chances.hpp"
#include "island/views/stage.hpp"

namespace brink::island {
namespace {

constexpr std::int64_t counting_budget = 20'000'000;

/// The next step limit to plot. The gaps grow with the step, as suits a logarithmic axis, until
/// they are as wide as suits a linear one. Up to 200 steps, none is skipped.
std::int64_t step_after(std::int64_t step, std::int64_t last) {
  const std::int64_t gap = std::min(step / 4, (last + 199) / 200);
  return std::min(step + std::max<std::int64_t>(gap, 1), last);
}

/// The path ratio at each of the curve's steps. Exact counts would be slow, so this counts in
/// doubles, and divides all the counts by their total after each step so that they cannot overflow.
Job<std::vector<Chance>> path_ratios(const Island& island, Question question, const Curve& curve) {
  const std::int64_t most = largest_that_fits(
      std::min(static_cast<std::int64_t>(curve.steps.back()), counting_budget / 100),
      [&](std::int64_t count) {
        const std::int64_t cells = reach_window(island, island.start, count).cells();
        return cells <= counting_budget / (count * std::ssize(island.moves));
      });
  ForwardLayers<double> layers(with_steps(island, most), Weighing<double>::counting_paths,
                               question.target.has_value());
  std::vector<Chance> ratios;
  for (std::int64_t step = 0; step <= most; ++step) {
    co_await layers.step_until(step);
    const Fates<double> paths = layers.fates(question.target);
    if (static_cast<double>(step) == curve.steps[ratios.size()]) {
      const StatedChance ratio = asked_from(question.ask, paths);
      // Counting and weighing agree on what is possible, and a scaled count may have underflowed.
      const Chance truth = curve.asked[ratios.size()];
      ratios.push_back(truth.sure ? truth : Chance{ratio.value, ratio.rest, false});
    }
    layers.scale_down(paths.total());
  }
  co_return ratios;
}

}  // namespace

Job<Curve> curve(const Island& island, Question question) {
  const std::int64_t last = (co_await set_stage(island, question)).last_step;
  const Part part(with_steps(island, last));
  std::optional<Sweep> sweep;
  if (!has_formula(island, question) || last <= 1'000'000 / part.island.cells()) {
    sweep.emplace(part.island, part.local(question.target));
  }
  Curve result;
  for (std::int64_t step = 0;; step = step_after(step, last)) {
    result.steps.push_back(static_cast<double>(step));
    if (sweep) {
      co_await sweep_until(*sweep, step, last);
      result.asked.push_back(asked_chance(sweep->fates(), question.ask));
    } else {
      const Island shorter = with_steps(island, step);
      result.asked.push_back(co_await asked_by_formula(shorter, question.ask));
    }
    if (step == last) break;
    co_yield divide(step, last);
  }
  result.ratio = co_await path_ratios(island, question, result);
  co_return result;
}

}  // namespace brink::island
