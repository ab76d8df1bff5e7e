#pragma once

#include <vector>

#include "island/counting/weighing.hpp"
#include "island/part.hpp"
#include "island/stated_chance.hpp"

namespace brink::island {

/// classic/backward.cpp one step at a time and for any question, for the Table view. Each cell
/// holds the answer for a walk that starts there with `steps_left`. The opposite chance has a layer
/// of its own, since 1 − chance would lose the digits of a tiny one.
template <class Number>
class BackwardLayers {
 public:
  /// `window` must hold every cell that can affect those that will be read.
  BackwardLayers(const Island& island, Window window, Question question)
      : part_(island, window),
        weighing_(Weighing<Number>::by_chance(part_.island)),
        question_(question) {
    question_.target = part_.local(question.target);
    for (int index = 0; index < part_.island.cells(); ++index) {
      const bool holds = question_.holds(Terrain::land, part_.island.cell(index), 0);
      yes_.push_back(holds ? 1 : 0);
      no_.push_back(holds ? 0 : 1);
    }
  }

  /// With one more step to go, a cell is the weighted mean of where its moves land. For the mean
  /// number of steps, it is 1 more than that.
  void step() {
    const Island& island = part_.island;
    Number next_one = one_;
    weighing_.carry(next_one);
    std::vector<Number> yes(yes_.size());
    std::vector<Number> no(no_.size());
    for (int index = 0; index < island.cells(); ++index) {
      if (!island.can_walk_from(island.cell(index))) continue;
      const Transitions moves(island, island.cell(index));
      for (const Transition move : moves) {
        if (move.ground == Terrain::land) {
          add_product(yes[index], yes_[island.index(move.to)], weighing_.of(move));
          add_product(no[index], no_[island.index(move.to)], weighing_.of(move));
        } else {
          add_product((question_.holds(move.ground, move.to, steps_left_) ? yes : no)[index], one_,
                      weighing_.of(move));
        }
      }
      weighing_.adjust(yes[index], moves);
      weighing_.adjust(no[index], moves);
      if (question_.ask == Ask::mean) yes[index] += next_one;
    }
    Weighing<Number>::prevent_underflow(yes);
    Weighing<Number>::prevent_underflow(no);
    yes_ = std::move(yes);
    no_ = std::move(no);
    one_ = std::move(next_one);
    ++steps_left_;
  }

  /// The value of landing on `cell`, where there is `ground`. With `Terrain::land`, it is the value
  /// of walking on from there.
  [[nodiscard]] StatedChance at(Cell cell, Terrain ground) const {
    cell = part_.local(cell);
    if (ground == Terrain::land) {
      return asked_from(question_.ask, yes_[part_.island.index(cell)],
                        no_[part_.island.index(cell)]);
    }
    const bool holds = question_.holds(ground, cell, steps_left_);
    return asked_from(question_.ask, Number(holds ? 1 : 0), Number(holds ? 0 : 1));
  }

  /// In the units of `Pace`.
  [[nodiscard]] std::uint64_t step_cost() const {
    return 32 * yes_.size() * part_.island.moves.size();
  }

 private:
  Part part_;
  Weighing<Number> weighing_;
  Question question_;
  std::vector<Number> yes_;
  std::vector<Number> no_;
  /// The number that stands for a chance of 1.
  Number one_ = 1;
  std::int64_t steps_left_ = 0;
};

}  // namespace brink::island
