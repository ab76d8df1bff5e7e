#pragma once

#include <vector>

#include "island/rule.hpp"

namespace brink::island {

/// Some land cells, numbered from 0 as the states of a Markov chain, for the methods that use a
/// matrix.
class Chain {
 public:
  /// Where a move leads when it is not to a state. Land that was not chosen counts as a trap.
  static constexpr int water = -1;
  static constexpr int harbour = -2;
  static constexpr int trap = -3;

  /// In a matrix, the columns for water, harbour and trap follow those for the states. This gives
  /// their places among those extra columns: 0, 1 and 2.
  static constexpr int ending_column(int next) { return water - next; }

  /// `cells` are cell indices, in the order of their states. `island` must outlive the chain.
  Chain(const Island& island, std::vector<int> cells)
      : island_(&island),
        cells_(std::move(cells)),
        states_(static_cast<std::size_t>(island.cells()), trap) {
    for (int state = 0; state < size(); ++state) states_[cells_[state]] = state;
  }

  [[nodiscard]] int size() const { return static_cast<int>(cells_.size()); }
  [[nodiscard]] int start() const { return states_[island_->index(island_->start)]; }

  [[nodiscard]] Transitions from(int state) const {
    return {*island_, island_->cell(cells_[state])};
  }

  /// The state that `step` leads to; or `water`, `harbour` or `trap`.
  [[nodiscard]] int next(const Transition& step) const {
    if (step.ground == Terrain::water) return water;
    return step.ground == Terrain::harbour ? harbour : states_[island_->index(step.to)];
  }

  /// Calls `visit(previous, chance)` for each step that leads to `state` from another state.
  template <class Visit>
  void for_each_previous(int state, Visit visit) const {
    for_each_arrival(*island_, island_->cell(cells_[state]),
                     [&](Cell cell, const Transition& step) {
                       const int previous = states_[island_->index(cell)];
                       if (previous >= 0) visit(previous, step.chance);
                     });
  }

 private:
  const Island* island_;
  std::vector<int> cells_;
  std::vector<int> states_;
};

}  // namespace brink::island
