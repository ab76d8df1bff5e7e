#include "island/rule.hpp"

#include "common/arithmetic.hpp"

namespace brink::island {

Transitions::Transitions(const Island& island, Cell from)
    : island_(&island), from_(from), total_(island.total_weight) {
  if (!island.redraws) return;
  for (const Move& move : island.moves) {
    if (island.at({from.x + move.dx, from.y + move.dy}) == Terrain::rock) total_ -= move.weight;
  }
}

Transition Transitions::operator[](int index) const {
  const Move& move = island_->moves[index];
  const Cell shift{move.dx, move.dy};
  const Cell target = island_->wrapped({from_.x + move.dx, from_.y + move.dy});
  const Terrain ground = island_->at(target);
  if (ground != Terrain::rock) {
    const double chance =
        total_ == island_->total_weight ? move.chance : divide(move.weight, total_);
    return {shift, false, target, ground, move.weight, chance};
  }
  const Terrain here = island_->at(from_);
  if (!island_->redraws) return {shift, true, from_, here, move.weight, move.chance};
  // With no move to choose, the walker stands still. That is listed once, in place of the first
  // move.
  if (is_stuck() && index == 0) return {{}, true, from_, here, 1, 1};
  return {shift, true, from_, here, 0, 0};
}

Transition Transitions::pick(Random& random) const {
  if (total_ == island_->total_weight)
    return (*this)[static_cast<int>(island_->move_choice.pick(random))];
  std::uint64_t ticket = random.below(total_weight());
  for (int index = 0;; ++index) {
    const Transition step = (*this)[index];
    if (ticket < step.weight) return step;
    ticket -= step.weight;
  }
}

void Transitions::Iterator::operator++() {
  while (++index < std::ssize(list->island_->moves)) {
    step = (*list)[index];
    if (step.weight > 0) return;
  }
}

}  // namespace brink::island
