#include "island/views/chances.hpp"

#include <algorithm>

#include "common/arithmetic.hpp"
#include "island/reach.hpp"

namespace brink::island {

Certainty::Certainty(const Island& island)
    : safe_steps_(island.steps), survivable_steps_(island.steps) {
  const auto within = [&](std::int64_t steps) { return possible(with_steps(island, steps)); };
  const Possible can = possible(island);
  if (can.death) {
    // A classic island may be too large to explore, but `possible` needs no grid for it.
    safe_steps_ = island.is_classic()
                      ? largest_that_fits(island.steps,
                                          [&](std::int64_t steps) { return !within(steps).death; })
                      : explore(reachable_part(island)).to_water - 1;
  }
  if (!can.survival) {
    survivable_steps_ =
        largest_that_fits(island.steps, [&](std::int64_t steps) { return within(steps).survival; });
  }
}

Chance Certainty::death_within(std::int64_t steps, double death, double survival) const {
  if (steps <= safe_steps_) return {0, 1, true};
  if (steps > survivable_steps_) return {1, 0, true};
  settle_complements(death, survival);
  return {death, survival, false};
}

Job<Endings> solve_endings(const Island& island) {
  Endings endings;
  endings.answer = co_await solve(island);
  const Answer& answer = endings.answer;
  const bool has_harbour = std::ranges::count(island.map, Terrain::harbour) > 0;
  // A chance above 0 is plainly possible. A 0 may be impossible or just too small for a double, and
  // only then is it worth searching the island to tell which.
  const bool has_zero = answer.death == 0 || answer.survival == 0 || answer.trapped == 0.0 ||
                        (has_harbour && answer.rescued == 0);
  const Possible can = has_zero ? possible(island) : Possible{true, true, has_harbour, true};

  endings.death = {answer.death, answer.survival, !can.death || !can.survival};
  if (has_harbour) {
    const double walking = answer.trapped.value_or(answer.survival - answer.rescued);
    endings.rescued = Chance{answer.rescued, answer.death + walking,
                             !can.rescued || (!can.death && !can.walking)};
  }
  if (answer.trapped && can.walking) {
    endings.trapped =
        Chance{*answer.trapped, answer.death + answer.rescued, !can.death && !can.rescued};
  }
  co_return endings;
}

}  // namespace brink::island
