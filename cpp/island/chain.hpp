#pragma once

#include <vector>

#include "island/island.hpp"

namespace brink::island {

/// Chosen land cells as the numbered states of a Markov chain.
class Chain {
 public:
  /// Where a move leads when it is not to a state. Land that was not chosen counts as a trap.
  static constexpr int water = -1;
  static constexpr int harbour = -2;
  static constexpr int trap = -3;

  /// 0, 1 and 2 for those three, as columns that follow the states in a matrix.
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
  [[nodiscard]] const std::vector<Move>& moves() const { return island_->moves; }

  [[nodiscard]] int next(int state, const Move& move) const {
    const Cell to = island_->landing(island_->cell(cells_[state]), move);
    if (island_->at(to) == Terrain::water) return water;
    return island_->at(to) == Terrain::harbour ? harbour : states_[island_->index(to)];
  }

  /// The state from which `move` leads to `state`; negative if there is none.
  [[nodiscard]] int previous(int state, const Move& move) const {
    const Cell to = island_->cell(cells_[state]);
    const Cell from{to.x - move.dx, to.y - move.dy};
    return island_->contains(from) ? states_[island_->index(from)] : trap;
  }

 private:
  const Island* island_;
  std::vector<int> cells_;
  std::vector<int> states_;
};

}  // namespace brink::island
