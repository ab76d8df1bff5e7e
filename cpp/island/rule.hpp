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
  /// Whether it aims at rock, so that the walker spends the step standing still.
  bool blocked = false;
  /// Where the walker is afterwards, and what is there. Anything but land ends the walk.
  Cell to;
  Terrain ground = Terrain::land;
  /// The chance is `weight / Transitions::total_weight()`. Fractions use the weight.
  std::uint64_t weight = 1;
  double chance = 0;
};

/// All that can happen on a step from one land cell. Nothing is stored, so it is cheap to make.
class Transitions {
 public:
  Transitions(const Island& island, Cell from) : island_(&island), from_(from) {}

  [[nodiscard]] int size() const { return static_cast<int>(island_->moves.size()); }
  [[nodiscard]] std::uint64_t total_weight() const { return island_->total_weight; }

  Transition operator[](int index) const {
    const Move& move = island_->moves[index];
    const Cell shift{move.dx, move.dy};
    const Cell target{from_.x + move.dx, from_.y + move.dy};
    const Terrain ground = island_->at(target);
    if (ground != Terrain::rock) return {shift, false, target, ground, move.weight, move.chance};
    return {shift, true, from_, Terrain::land, move.weight, move.chance};
  }

  /// One of them at random, by weight.
  Transition pick(Random& random) const {
    return (*this)[static_cast<int>(island_->move_choice.pick(random))];
  }

  struct Iterator {
    const Transitions* list;
    int index;
    Transition operator*() const { return (*list)[index]; }
    void operator++() { ++index; }
    bool operator==(const Iterator& other) const { return index == other.index; }
  };
  [[nodiscard]] Iterator begin() const { return {this, 0}; }
  [[nodiscard]] Iterator end() const { return {this, size()}; }

 private:
  const Island* island_;
  Cell from_;
};

/// The rule read backward: calls `visit(from, step)` for each step that leads to `to` from another
/// land cell.
template <class Visit>
void for_each_arrival(const Island& island, Cell to, Visit visit) {
  for (int index = 0; index < std::ssize(island.moves); ++index) {
    const Cell from{to.x - island.moves[index].dx, to.y - island.moves[index].dy};
    if (from == to || island.at(from) != Terrain::land) continue;
    const Transition step = Transitions(island, from)[index];
    if (step.to == to) visit(from, step);
  }
}

/// What the weights from every cell add up to. So the chance of any k steps is an integer over
/// this to the power k, and fractions need only keep their numerators.
inline std::uint64_t step_denominator(const Island& island) { return island.total_weight; }

}  // namespace brink::island
