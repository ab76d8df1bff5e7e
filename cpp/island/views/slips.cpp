#include "island/views/slips.hpp"

#include "island/counting/exact_forward.hpp"
#include "island/solve.hpp"

namespace brink::island {

Job<Slips> slips(const Island& island) {
  constexpr std::int64_t counting_budget = 30'000'000;
  const Answer answer = co_await solve(island);
  Slips found;
  found.survival = answer.survival;
  if (island.steps <= countable_steps(island, counting_budget)) {
    const WholeOutcome paths = co_await forward_in_wholes(island, Weights::ignored);
    const auto add_ratio = [&](const BigInt& survivors) {
      const BigInt total = paths.death + survivors;
      if (total == 0) return;
      found.path_ratios.push_back({ratio_of(paths.death, total), ratio_of(survivors, total),
                                   paths.death == 0 || survivors == 0});
    };
    add_ratio(paths.walking + paths.rescued);
    if (paths.rescued > 0) add_ratio(paths.walking);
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
