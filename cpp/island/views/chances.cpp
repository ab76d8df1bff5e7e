#include "island/views/chances.hpp"

#include <algorithm>
#include <limits>

#include "island/chain.hpp"
#include "island/endless/elimination.hpp"
#include "island/reach.hpp"
#include "island/tuned/closed_form.hpp"
#include "island/tuned/modes.hpp"
#include "island/tuned/sweep.hpp"

namespace brink::island {
namespace {

constexpr Chance impossible{0, 1, true};

/// A computed chance as `chance_of` wants it: above 0 exactly if it is possible.
double if_possible(bool is_possible, double chance) {
  return is_possible ? std::max(chance, std::numeric_limits<double>::denorm_min()) : 0;
}

/// The chance that a walk with no step limit ends in `target`.
Job<Chance> ending_chance(const Island& island, Cell target) {
  const Part part(island);
  const Reach reach = explore(part.island);
  const std::vector<Cell> cells = ending_cells(part.island, reach);
  const std::vector<Cell> named(1, part.local(target));
  if (std::ranges::count(cells, named.front()) == 0) co_return impossible;
  const std::vector<double> chances = co_await endings_by_elimination(part.island, reach, named);
  const double others = chances[Chain::water] + chances[Chain::harbour] + chances[Chain::trap];
  co_return chance_of(if_possible(true, chances.back()),
                      if_possible(cells.size() > 1 || reach.has_trap, others));
}

Job<Chance> asked_of(const Island& island, Question question, const Endings& endings) {
  if (question.ask == Ask::death) co_return endings.death;
  if (question.ask == Ask::rescue) co_return endings.rescued.value_or(impossible);
  if (question.ask == Ask::mean) co_return as_chance(co_await mean_steps(island));
  if (question.target && island.is_endless()) {
    co_return co_await ending_chance(island, *question.target);
  }
  const Part part = part_to_sweep(island);
  Sweep sweep(part.island, part.local(question.target));
  co_await sweep_until(sweep, island.steps);
  co_return asked_chance(sweep.fates(), question.ask);
}

}  // namespace

Job<Endings> solve_endings(const Island& island, Question question) {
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
    endings.rescued = Chance{answer.rescued, answer.death + answer.walking,
                             !can.rescued || (!can.death && !can.walking)};
  }
  if (answer.trapped && can.walking) {
    endings.trapped =
        Chance{*answer.trapped, answer.death + answer.rescued, !can.death && !can.rescued};
  }
  endings.asked = co_await asked_of(island, question, endings);
  co_return endings;
}

Job<Chance> asked_by_formula(const Island& island, Ask ask) {
  if (ask == Ask::mean) co_return as_chance(co_await classic_mean_steps(island));
  if (ask == Ask::rescue) co_return impossible;
  const DeathAndSurvival chances = closed_form(island);
  const Possible can = possible(island);
  co_return chance_of(if_possible(can.death, chances.death),
                      if_possible(can.survival, chances.survival));
}

}  // namespace brink::island
