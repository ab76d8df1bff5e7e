#include "island/exact.hpp"

#include "common/limits.hpp"
#include "island/endless/bareiss.hpp"
#include "island/reach.hpp"

namespace brink::island {

Job<ExactAnswer> exact(const Island& island) {
  const bool explorable =
      island.is_classic() || island.is_endless() ||
      reach_window(island, island.start, island.steps).cells() <= limits::grid_cells;
  const Possible can = explorable ? possible(island) : Possible{true, true, true, true};
  WholeOutcome whole{can.death ? 1 : 0, can.rescued ? 1 : 0, can.walking ? 1 : 0};
  // A walk that can end in only one way has its fractions already, however long it is.
  if (whole.death + whole.rescued + whole.walking > 1) {
    Job<WholeOutcome> job =
        island.is_endless() ? by_bareiss(island) : forward_in_wholes(island, Weights::used);
    whole = co_await job;
  }
  const BigInt total = whole.death + whole.rescued + whole.walking;
  const auto fraction = [&](const BigInt& part) {
    return island.is_endless() ? lowest_terms(part, total)
                               : lowest_terms(part, total, island.total_weight);
  };
  ExactAnswer answer;
  answer.death = fraction(whole.death);
  answer.survival = complement(answer.death);
  answer.rescued = fraction(whole.rescued);
  co_return answer;
}

}  // namespace brink::island
