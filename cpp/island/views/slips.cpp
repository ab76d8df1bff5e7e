#include "island/views/slips.hpp"

#include "island/path_counts.hpp"
#include "island/solve.hpp"
#include "island/whole_forward.hpp"

namespace brink::island {

Job<Slips> slips(const Island& island) {
  constexpr std::int64_t counting_budget = 30'000'000;
  const Answer answer = co_await solve(island);
  Slips found;
  found.survival = answer.survival;
  if (island.steps <= countable_steps(island, counting_budget)) {
    found.path_ratio = co_await path_ratio(island);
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
