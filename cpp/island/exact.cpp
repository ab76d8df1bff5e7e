#include "island/exact.hpp"

#include "common/limits.hpp"
#include "island/chain.hpp"
#include "island/counting/budget.hpp"
#include "island/counting/forward_layers.hpp"
#include "island/endless/bareiss.hpp"
#include "island/reach.hpp"

namespace brink::island {

Job<ExactAnswer> exact(const Island& island) {
  const bool can_search =
      island.is_classic() || island.is_endless() ||
      reach_window(island, island.start, island.steps).cells() <= limits::grid_cells;
  const Possible can = can_search ? possible(island) : Possible{true, true, true, true};
  ExactAnswer answer;
  const bool ends_in_one_way = can.death ? !can.survival : !(can.rescued && can.walking);
  if (ends_in_one_way) {
    answer.death.numerator = can.death ? 1 : 0;
    answer.rescued.numerator = can.rescued ? 1 : 0;
  } else if (island.is_endless()) {
    const Part part(island);
    const ExactEndings endings = co_await by_bareiss(part.island);
    answer.death = lowest_terms(endings.chances[Chain::water], endings.denominator);
    answer.rescued = lowest_terms(endings.chances[Chain::harbour], endings.denominator);
  } else {
    (island.redraws ? require_weighable : require_countable)(island);
    ForwardLayers<BigInt> layers(island, Weighing<BigInt>::by_chance);
    co_await layers.step_until(island.steps);
    const Fates<BigInt> fates = layers.fates();
    answer.death =
        lowest_terms(fates.yes(Ask::death), layers.one(), layers.weighing().denominator());
    answer.rescued = lowest_terms(fates.rescued, layers.one(), layers.weighing().denominator());
  }
  answer.survival = complement(answer.death);
  co_return answer;
}

Job<std::optional<Fraction>> asked_fraction(const Island& island, Question question) {
  if (question.ask == Ask::death || question.ask == Ask::rescue) {
    const ExactAnswer answer = co_await exact(island);
    co_return question.ask == Ask::death ? answer.death : answer.rescued;
  }
  if (!island.is_endless()) {
    require_weighable(island);
    ForwardLayers<BigInt> layers(island, Weighing<BigInt>::by_chance, question.target.has_value());
    co_await layers.step_until(island.steps);
    co_return lowest_terms(layers.fates(question.target).yes(question.ask), layers.one(),
                           layers.weighing().denominator());
  }
  if (!question.target && possible(island).walking) co_return std::nullopt;
  const Part part(island);
  std::vector<Cell> named;
  if (question.target) named.push_back(part.local(*question.target));
  const ExactEndings endings = co_await by_bareiss(part.island, std::move(named));
  co_return lowest_terms(question.target ? endings.chances.back() : endings.mean_steps,
                         endings.denominator);
}

}  // namespace brink::island
