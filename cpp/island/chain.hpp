#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "island/rule.hpp"

namespace brink::island {

/// Some cells, numbered from 0 as the states of a Markov chain, for the methods that use a matrix.
/// In a matrix, the columns for the states are followed by one for each ending.
class Chain {
 public:
  /// The first three endings. Land that was not chosen as a state counts as a trap.
  enum Ending : std::uint8_t { water, harbour, trap, first_named };

  /// `cells` are cell indices, in the order of their states. `island` must outlive the chain.
  Chain(const Island& island, std::vector<int> cells)
      : island_(&island),
        cells_(std::move(cells)),
        states_(static_cast<std::size_t>(island.cells()), -1 - trap) {
    for (int state = 0; state < size(); ++state) states_[cells_[state]] = state;
  }

  /// Gives each of these water or harbour cells an ending of its own, from `first_named` on. They
  /// must be in reading order.
  void name_endings(std::vector<Cell> cells) { named_ = std::move(cells); }

  [[nodiscard]] int size() const { return static_cast<int>(cells_.size()); }
  [[nodiscard]] int endings() const { return first_named + static_cast<int>(named_.size()); }
  [[nodiscard]] int start() const { return states_[island_->index(island_->start)]; }

  [[nodiscard]] Transitions from(int state) const {
    return {*island_, island_->cell(cells_[state])};
  }

  /// The state that `step` leads to, or a negative number if it ends the walk.
  [[nodiscard]] int next(const Transition& step) const {
    if (step.ground == Terrain::land) return states_[island_->index(step.to)];
    const auto named = std::ranges::lower_bound(named_, step.to, std::less{});
    if (named != named_.end() && *named == step.to) {
      return -1 - first_named - static_cast<int>(named - named_.begin());
    }
    return -1 - (step.ground == Terrain::water ? water : harbour);
  }

  /// The ending that a negative `next` stands for.
  static constexpr int ending_of(int next) { return -1 - next; }

  /// Calls `visit(previous, chance)` for each step that leads to `state` from another state.
  template <class Visit>
  void for_each_previous(int state, Visit visit) const {
    for_each_arrival(*island_, island_->cell(cells_[state]),
                     [&](Cell cell, const Transition& step) {
                       const int previous = states_[island_->index(cell)];
                       // A step onto a harbour ends the walk, even if that harbour is the start.
                       if (previous >= 0 && step.ground == Terrain::land) {
                         visit(previous, step.chance);
                       }
                     });
  }

 private:
  const Island* island_;
  std::vector<int> cells_;
  std::vector<int> states_;
  std::vector<Cell> named_;
};

}  // namespace brink::island
