#pragma once

#include <cstdint>

#include "common/random.hpp"
#include "island/island.hpp"

/// The rule of play: from this cell, these next cells with these chances. It is the only code that
/// knows what terrain does to a move.
///
///     for (const Transition step : Transitions(island, cell)) ... step.to, step.chance ...
namespace brink::island {

/// One thing that can happen on a step.
struct Transition {
  /// The move that the walker tries, as (dx, dy).
  Cell shift;
  /// Whether it aims at rock or a wall, so that the walker spends the step standing still.
  bool blocked = false;
  /// Where the walker is afterwards, and what is there. Anything but land ends the walk.
  Cell to;
  Terrain ground = Terrain::land;
  /// The chance is `weight / Transitions::total_weight()`. Fractions use the weight.
  std::uint64_t weight = 1;
  double chance = 0;
};

/// All that can happen on a step from one cell. Nothing is stored, so it is cheap to make.
class Transitions {
 public:
  Transitions(const Island& island, Cell from)
      : island_(&island), from_(from), total_(island.total_weight) {
    if (island.redraws) leave_out_blocked();
  }

  [[nodiscard]] std::uint64_t total_weight() const { return is_stuck() ? 1 : total_; }

  /// What becomes of `island.moves[index]`. A move that would be drawn again has weight 0, and
  /// iterating skips it.
  Transition operator[](int index) const {
    const Move& move = island_->moves[index];
    const Cell target{from_.x + move.dx, from_.y + move.dy};
    const Terrain ground = island_->contains(target) ? island_->at(target) : Terrain::rock;
    if (ground == Terrain::rock || !has_every_move()) return by_full_rule(index);
    return {{move.dx, move.dy}, false, target, ground, move.weight, move.chance};
  }

  /// One of them at random, by weight.
  Transition pick(Random& random) const {
    return (*this)[has_every_move() ? static_cast<int>(island_->move_choice.pick(random))
                                    : pick_among_unblocked(random)];
  }

  struct End {};
  struct Iterator {
    const Transitions* list;
    int index = -1;
    Transition step;

    Transition operator*() const { return step; }
    void operator++() {
      while (++index < std::ssize(list->island_->moves)) {
        step = (*list)[index];
        if (step.weight > 0) return;
      }
    }
    bool operator==(End /*end*/) const { return index == std::ssize(list->island_->moves); }
  };
  [[nodiscard]] Iterator begin() const {
    Iterator first{this};
    ++first;
    return first;
  }
  [[nodiscard]] static End end() { return {}; }

 private:
  void leave_out_blocked();
  /// `operator[]` handles the usual case itself, for speed: a move within the grid that nothing
  /// blocks.
  [[nodiscard]] Transition by_full_rule(int index) const;
  int pick_among_unblocked(Random& random) const;
  [[nodiscard]] bool has_every_move() const { return total_ == island_->total_weight; }
  /// Whether every move would be drawn again.
  [[nodiscard]] bool is_stuck() const { return total_ == 0; }

  const Island* island_;
  Cell from_;
  /// The weight of the moves among which the walker chooses.
  std::uint64_t total_;
};

/// The rule read backward: calls `visit(from, step)` for each step that leads to `to` from another
/// cell.
template <class Visit>
void for_each_arrival(const Island& island, Cell to, Visit visit) {
  for (int index = 0; index < std::ssize(island.moves); ++index) {
    const Cell from =
        island.wrapped({to.x - island.moves[index].dx, to.y - island.moves[index].dy});
    if (from == to || !island.can_walk_from(from)) continue;
    const Transition step = Transitions(island, from)[index];
    if (step.to == to) visit(from, step);
  }
}

}  // namespace brink::island
