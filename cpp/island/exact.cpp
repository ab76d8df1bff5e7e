#include "island/exact.hpp"

#include "common/limits.hpp"
#include "island/counting/exact_forward.hpp"
#include "island/endless/bareiss.hpp"
#include "island/reach.hpp"
#include "island/rule.hpp"

namespace brink::island {

Job<ExactAnswer> exact(const Island& island) {
  const bool can_search =
      island.is_classic() || island.is_endless() ||
      reach_window(island, island.start, island.steps).cells() <= limits::grid_cells;
  const Possible can = can_search ? possible(island) : Possible{true, true, true, true};
  Numerators endings{can.death ? 1 : 0, can.rescued ? 1 : 0, can.walking ? 1 : 0};
  // If the walk can end in only one way, the fractions are 0 and 1, however long it is.
  if (endings.total() > 1) {
    Job<Numerators> job = island.is_endless() ? by_bareiss(island) : exact_forward(island);
    endings = co_await job;
  }
  const BigInt total = endings.total();
  const auto fraction = [&](const BigInt& part) {
    return island.is_endless() ? lowest_terms(part, total)
                               : lowest_terms(part, total, step_denominator(island));
  };
  ExactAnswer answer;
  answer.death = fraction(endings.death);
  answer.survival = complement(answer.death);
  answer.rescued = fraction(endings.rescued);
  co_return answer;
}

}  // namespace brink::island
