#include "island/rule.hpp"

#include "common/arithmetic.hpp"

namespace brink::island {

void Transitions::leave_out_blocked() {
  for (const Move& move : island_->moves) {
    if (island_->at({from_.x + move.dx, from_.y + move.dy}) == Terrain::rock) total_ -= move.weight;
  }
}

Transition Transitions::by_full_rule(int index) const {
  const Move& move = island_->moves[index];
  const Cell shift{move.dx, move.dy};
  const Cell target = island_->wrapped({from_.x + move.dx, from_.y + move.dy});
  const Terrain ground = island_->at(target);
  if (ground != Terrain::rock) {
    const double chance = has_every_move() ? move.chance : divide(move.weight, total_);
    return {shift, false, target, ground, move.weight, chance};
  }
  const Terrain here = island_->at(from_);
  if (!island_->redraws) return {shift, true, from_, here, move.weight, move.chance};
  // With no move to choose, the walker stands still. That is listed once, in place of the first
  // move.
  if (is_stuck() && index == 0) return {{}, true, from_, here, 1, 1};
  return {shift, true, from_, here, 0, 0};
}

int Transitions::pick_among_unblocked(Random& random) const {
  std::uint64_t ticket = random.below(total_weight());
  for (int index = 0;; ++index) {
    const std::uint64_t weight = by_full_rule(index).weight;
    if (ticket < weight) return index;
    ticket -= weight;
  }
}

}  // namespace brink::island
