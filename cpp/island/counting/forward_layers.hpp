#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "common/arithmetic.hpp"
#include "common/job.hpp"
#include "island/counting/weighing.hpp"
#include "island/part.hpp"
#include "island/question.hpp"

namespace brink::island {

/// classic/forward.cpp one step at a time, for the code that needs fractions or path counts, or
/// shows each layer. Only the cells within reach are stored. Cells are given in the coordinates of
/// the whole island.
template <class Number>
class ForwardLayers {
 public:
  using MakeWeighing = Weighing<Number> (*)(const Island&);

  /// `keeps_endings` also records the cell in which each walk ends.
  ForwardLayers(const Island& island, MakeWeighing make_weighing, bool keeps_endings = false)
      : part_(island),
        weighing_(make_weighing(part_.island)),
        keeps_endings_(keeps_endings),
        cells_(static_cast<std::size_t>(part_.island.cells())) {
    cells_[part_.island.index(part_.island.start)] = 1;
  }

  /// Each cell adds its amount, times the weight of each move, to the cell where that move lands.
  /// O(cells × moves).
  void step() {
    const Island& island = part_.island;
    fell_earlier_ += std::exchange(fell_now_, 0);
    rescued_earlier_ += std::exchange(rescued_now_, 0);
    for_each_total([&](Number& amount) { weighing_.carry(amount); });
    std::vector<Number> next(cells_.size());
    for (int index = 0; index < std::ssize(cells_); ++index) {
      Number& here = cells_[index];
      if (here == 0) continue;
      const Transitions moves(island, island.cell(index));
      weighing_.adjust(here, moves);
      for (const Transition move : moves) {
        if (move.ground == Terrain::land) {
          add_product(next[island.index(move.to)], here, weighing_.of(move));
          continue;
        }
        add_product(move.ground == Terrain::water ? fell_now_ : rescued_now_, here,
                    weighing_.of(move));
        if (keeps_endings_) add_product(endings_[part_.global(move.to)], here, weighing_.of(move));
      }
    }
    Weighing<Number>::prevent_underflow(next);
    cells_ = std::move(next);
    steps_of_ended_ += (fell_now_ + rescued_now_) * Number(++steps_taken_);
  }

  /// Steps on to `steps`, which must be within the island's limit. The numbers grow, so this is
  /// O(steps² × cells × moves).
  Job<Done> step_until(std::int64_t steps) {
    while (steps_taken_ < steps) {
      step();
      if (pace_.due(cells_.size() * part_.island.moves.size() * cost_of(fell_earlier_ + one_))) {
        co_yield divide(steps_taken_ * steps_taken_, part_.island.steps * part_.island.steps);
      }
    }
    co_return Done{};
  }

  /// Divides everything by `divisor`, to keep counts in doubles from overflowing.
  void scale_down(double divisor) {
    for_each_total([&](Number& amount) { amount /= divisor; });
    for (Number* amount : {&fell_now_, &rescued_now_}) *amount /= divisor;
    for (Number& amount : cells_) amount /= divisor;
  }

  [[nodiscard]] const Weighing<Number>& weighing() const { return weighing_; }
  /// The amount that stands for a chance of 1.
  [[nodiscard]] const Number& one() const { return one_; }
  /// What the latest step carried into the water, and into harbours.
  [[nodiscard]] const Number& fell_now() const { return fell_now_; }
  [[nodiscard]] const Number& rescued_now() const { return rescued_now_; }
  [[nodiscard]] const std::map<Cell, Number>& endings() const { return endings_; }

  [[nodiscard]] Number ended_at(Cell cell) const {
    const auto found = endings_.find(cell);
    return found == endings_.end() ? Number(0) : found->second;
  }

  /// The amount on `cell`, whether it is still walking or has ended there.
  [[nodiscard]] Number at(Cell cell) const {
    const Cell local = part_.local(cell);
    return part_.island.contains(local) ? cells_[part_.island.index(local)] + ended_at(cell)
                                        : ended_at(cell);
  }

  /// Calls `visit(cell, amount)` for each cell on which the walker may still be walking.
  template <class Visit>
  void for_each_position(Visit visit) const {
    for (int index = 0; index < std::ssize(cells_); ++index) {
      if (cells_[index] != 0) visit(part_.global(part_.island.cell(index)), cells_[index]);
    }
  }

  /// A `target` needs `keeps_endings`. O(cells).
  [[nodiscard]] Fates<Number> fates(std::optional<Cell> target = {}) const {
    Fates<Number> fates{fell_earlier_, fell_now_, rescued_earlier_ + rescued_now_};
    const auto add_by_target = [&](Cell cell, const Number& amount) {
      if (target) (cell == target ? fates.on_target : fates.off_target) += amount;
    };
    for_each_position([&](Cell cell, const Number& amount) {
      fates.walking += amount;
      add_by_target(cell, amount);
    });
    for (const auto& [cell, amount] : endings_) add_by_target(cell, amount);
    fates.steps = steps_of_ended_ + fates.walking * Number(steps_taken_);
    return fates;
  }

 private:
  /// Everything that is kept from one layer to the next.
  template <class Change>
  void for_each_total(Change change) {
    for (Number* amount : {&one_, &fell_earlier_, &rescued_earlier_, &steps_of_ended_}) {
      change(*amount);
    }
    for (auto& ending : endings_) change(ending.second);
  }

  Part part_;
  Weighing<Number> weighing_;
  bool keeps_endings_;
  /// The walks that are still going, by cell of the part.
  std::vector<Number> cells_;
  std::map<Cell, Number> endings_;
  std::int64_t steps_taken_ = 0;
  Number one_ = 1;
  Number fell_earlier_ = 0;
  Number fell_now_ = 0;
  Number rescued_earlier_ = 0;
  Number rescued_now_ = 0;
  Number steps_of_ended_ = 0;
  Pace pace_;
};

}  // namespace brink::island
