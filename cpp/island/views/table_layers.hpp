#pragma once

#include <algorithm>
#include <vector>

#include "island/layers.hpp"
#include "island/stated_chance.hpp"

namespace brink::island {

/// The part of the island on which the Table view runs a method, and how it weighs the moves.
template <class Number, class Weigh>
class TableRegion {
 public:
  TableRegion(const Island& island, Window window, Weigh weigh)
      : window_(window), part_(crop(island, window)), weigh_(weigh) {}

  [[nodiscard]] const Island& part() const { return part_; }
  [[nodiscard]] Weigh weigh() const { return weigh_; }
  [[nodiscard]] Cell local(Cell cell) const {
    return {cell.x - window_.left, cell.y - window_.top};
  }
  [[nodiscard]] Terrain terrain(int index) const { return part_.at(part_.cell(index)); }
  /// In the units of `Pace`.
  [[nodiscard]] std::uint64_t step_cost() const {
    return 16 * static_cast<std::uint64_t>(part_.cells()) * part_.moves.size();
  }

 private:
  Window window_;
  Island part_;
  Weigh weigh_;
};

/// Raises tiny chances to a floor that no move's chance (at least 2⁻⁶⁴) can multiply down to 0.
/// So a 0 in a table means impossible. The floor is below the 1e-300 that the solver promises.
inline void prevent_underflow(std::vector<double>& chances) {
  for (double& chance : chances) {
    if (chance > 0) chance = std::max(chance, 1e-303);
  }
}
inline void prevent_underflow(std::vector<BigInt>& /*chances*/) {}

/// Where the walker is. Water and harbour cells keep all that has arrived in them.
template <class Number, class Weigh>
class ForwardTable {
 public:
  ForwardTable(const Island& island, Window window, Weigh weigh)
      : region_(island, window, weigh), layer_(first_forward_layer<Number>(region_.part())) {
    if (!region_.part().contains(region_.part().start)) outside_ = 1;
  }

  /// Makes one step, and returns the work done in the units of `Pace`.
  std::uint64_t step() {
    const Island& part = region_.part();
    ForwardLayer<Number> next = step_forward(part, layer_, region_.weigh());
    certain_ = rescaled(part, certain_);
    outside_ = rescaled(part, outside_);
    earlier_ = rescaled(part, earlier_ + layer_.fallen);
    for (int index = 0; index < std::ssize(next.cells); ++index) {
      const Number& amount = layer_.cells[index];
      if (amount == 0) continue;
      if (region_.terrain(index) != Terrain::land) {
        next.cells[index] += rescaled(part, amount);
        continue;
      }
      for (const Transition move : Transitions(part, part.cell(index))) {
        if (!part.contains(move.to)) add_product(outside_, amount, region_.weigh()(move));
      }
    }
    prevent_underflow(next.cells);
    layer_ = std::move(next);
    return region_.step_cost();
  }

  [[nodiscard]] StatedChance at(Cell cell) const {
    cell = region_.local(cell);
    if (!region_.part().contains(cell)) return chance_from(Number(0), certain_);
    const int here = region_.part().index(cell);
    const Number& amount = layer_.cells[here];
    // The opposite chance is 1 − this one only if this one is under a half. Otherwise the
    // subtraction could lose digits, so add up all the other cells.
    if (2 * amount < certain_) return chance_from(amount, certain_ - amount);
    return chance_from(amount, outside_ + sum_of([&](int index) { return index != here; }));
  }

  /// The chance of having fallen in: on any step so far, before the latest step, and on the latest
  /// step. The region must hold every cell of the island that is within reach.
  [[nodiscard]] StatedChance fallen() const {
    return chance_from(earlier_ + layer_.fallen, not_in_water());
  }
  [[nodiscard]] StatedChance fallen_earlier() const {
    return chance_from(earlier_, layer_.fallen + not_in_water());
  }
  [[nodiscard]] StatedChance fallen_now() const {
    return chance_from(layer_.fallen, earlier_ + not_in_water());
  }

 private:
  template <class Includes>
  [[nodiscard]] Number sum_of(Includes includes) const {
    Number total = 0;
    for (int index = 0; index < std::ssize(layer_.cells); ++index) {
      if (includes(index)) total += layer_.cells[index];
    }
    return total;
  }

  [[nodiscard]] Number not_in_water() const {
    return sum_of([&](int index) { return region_.terrain(index) != Terrain::water; });
  }

  TableRegion<Number, Weigh> region_;
  ForwardLayer<Number> layer_;
  Number certain_ = 1;
  /// The chance of having left the region, and of having fallen in before the latest step.
  Number outside_ = 0;
  Number earlier_ = 0;
};

/// The chance of death from each start. Survival has a layer of its own, since 1 − death would lose
/// the digits of a tiny one.
template <class Number, class Weigh>
class BackwardTable {
 public:
  BackwardTable(const Island& island, Window window, Weigh weigh)
      : region_(island, window, weigh),
        death_(first_backward_layer<Number>(region_.part())),
        // A layer's `certain` is its value in water, and there the chance of survival is 0.
        survival_{std::vector<Number>(death_.cells.size(), Number(1)), 0} {}

  /// Makes one step, and returns the work done in the units of `Pace`.
  std::uint64_t step() {
    death_ = step_backward(region_.part(), death_, region_.weigh());
    survival_ = step_backward(region_.part(), survival_, region_.weigh());
    for (int index = 0; index < std::ssize(survival_.cells); ++index) {
      if (region_.terrain(index) != Terrain::land) survival_.cells[index] = death_.certain;
    }
    prevent_underflow(death_.cells);
    prevent_underflow(survival_.cells);
    return region_.step_cost();
  }

  [[nodiscard]] StatedChance at(Cell cell) const {
    cell = region_.local(cell);
    return chance_from(death_.risk(region_.part(), cell), survival_.risk(region_.part(), cell));
  }

 private:
  TableRegion<Number, Weigh> region_;
  BackwardLayer<Number> death_;
  BackwardLayer<Number> survival_;
};

}  // namespace brink::island
