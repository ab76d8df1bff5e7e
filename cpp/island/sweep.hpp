#pragma once

#include <array>
#include <vector>

#include "common/job.hpp"
#include "island/island.hpp"
#include "island/stencil.hpp"

namespace brink::island {

/// What a backward sweep averages: the worth of ending in water, in a harbour, or on land.
struct Payoff {
  double water = 0;
  double harbour = 0;
  double land = 0;
};

/// The layers of `layers.hpp`, tuned: O(cells × moves) a step, in two layers of memory.
///
/// The grid is padded with sea and flattened, so that a move is an offset and the inner loop has
/// no branches. That loop also overwrites a few slots that are not land, which are then put back.
/// When every move changes the colour of a chessboard square, each layer holds one colour only.
class Sweep {
 public:
  /// Forward: the chance that the walker is on each cell. `island` must outlive the sweep.
  explicit Sweep(const Island& island);
  /// Backward: the mean payoff from each cell. After `island.steps` steps, the start can be read.
  Sweep(const Island& island, Payoff payoff);

  void step();
  [[nodiscard]] std::int64_t steps_taken() const { return steps_taken_; }
  /// In the units of `Pace`.
  [[nodiscard]] std::uint64_t step_cost() const;

  /// The value on a land cell; 0 on a cell of the colour that this layer does not hold.
  [[nodiscard]] double at(Cell cell) const;
  /// Forward only: the walk so far. O(cells).
  [[nodiscard]] Outcome outcome() const;

 private:
  struct SlotValue {
    int slot;
    double value;
  };

  struct Layer {
    std::vector<double> slots;
    /// How to fill this layer from the other one.
    std::vector<Tap> taps;
    std::vector<Span> spans;
    /// Slots within the spans that are not land, and the values to put back.
    std::vector<SlotValue> holes;
    /// The chance that a move from a slot hits rock, and so stays there.
    std::vector<SlotValue> blocked;
    /// The chance that the next move from a slot of this layer ends the walk.
    std::vector<SlotValue> drowning;
    std::vector<SlotValue> docking;
  };

  Sweep(const Island& island, Payoff payoff, bool forward);
  std::vector<int> lay_out();
  void fill(Layer& layer, int colour, Payoff payoff);
  void note_special_moves(Layer& layer, Cell cell);
  void audit();
  [[nodiscard]] double total_on_land() const;
  [[nodiscard]] Outcome scaled_outcome() const;
  /// A cell's place in the padded grid, and in the layer of its colour.
  [[nodiscard]] int position(Cell cell) const { return origin_ + cell.y * stride_ + cell.x; }
  [[nodiscard]] int slot(Cell cell) const { return position(cell) >> colour_bits_; }

  const Island& island_;
  bool forward_;
  int stride_ = 0;
  int origin_ = 0;
  /// 1 if a layer holds one colour, else 0: both a shift to a slot and a mask for the colour.
  int colour_bits_ = 0;
  std::array<Layer, 2> layers_;
  int current_ = 0;
  std::int64_t steps_taken_ = 0;
  /// Scaled as the layers are: the walk at the last audit, and the walks that have ended since.
  Outcome audited_;
  Outcome lately_;
};

/// Steps `sweep` until it has taken `steps`.
Job<Done> sweep_until(Sweep& sweep, std::int64_t steps);

/// The most steps for which the reachable part of `island` is within the limits on sweeps.
std::int64_t sweepable_steps(const Island& island);

/// Spreads the walker out from the start. One pass gives every chance, each accurate by itself.
Job<Outcome> sweep_forward(const Island& island);

}  // namespace brink::island
