#include "island/views/slips.hpp"

#include "island/counting/budget.hpp"
#include "island/counting/path_counts.hpp"
#include "island/solve.hpp"

namespace brink::island {

Job<Slips> slips(const Island& island) {
  const Answer answer = co_await solve(island);
  Slips found;
  found.survival = answer.survival;
  if (island.steps <= countable_steps(island, quick_counting_budget)) {
    const PathCounts paths = co_await count_paths(island);
    const auto add_ratio = [&](const PathCounts& counted) {
      if (counted.total() == 0) return;
      const StatedChance ratio = counted.ratio();
      found.path_ratios.push_back({ratio.value, ratio.rest, ratio.sure});
    };
    add_ratio(paths);
    if (paths.rescued > 0) add_ratio(paths.without_harbours());
  }
  if (island.steps > 0 && !island.is_endless()) {
    const Island shorter = with_steps(island, island.steps - 1);
    const Answer before = co_await solve(shorter);
    found.last_step = std::max(
        0.0, answer.death < 0.5 ? answer.death - before.death : before.survival - answer.survival);
  }
  co_return found;
}

}  // namespace brink::island
