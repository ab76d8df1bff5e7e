#include "island/views/slips.hpp"

#include "island/counting/budget.hpp"
#include "island/counting/path_counts.hpp"
#include "island/solve.hpp"
#include "island/stated_chance.hpp"

namespace brink::island {

Job<Slips> slips(const Island& island, Question question) {
  const bool asks_death = question.ask == Ask::death;
  Slips found;
  if (island.steps <= countable_steps(island, quick_counting_budget)) {
    Fates<BigInt> paths = co_await count_fates(island, question.target);
    const auto add_ratio = [&] {
      const StatedChance ratio = asked_from(question.ask, paths);
      found.path_ratios.push_back({ratio.value, ratio.rest, ratio.sure});
    };
    add_ratio();
    if (asks_death && std::exchange(paths.rescued, 0) > 0 && paths.total() > 0) add_ratio();
  }
  if (asks_death && island.steps > 0 && !island.is_endless()) {
    const Answer answer = co_await solve(island);
    const Island shorter = with_steps(island, island.steps - 1);
    const Answer before = co_await solve(shorter);
    found.last_step = std::max(
        0.0, answer.death < 0.5 ? answer.death - before.death : before.survival - answer.survival);
  }
  co_return found;
}

}  // namespace brink::island
