#pragma once

#include <array>
#include <vector>

#include "common/arithmetic.hpp"
#include "common/job.hpp"
#include "island/island.hpp"
#include "island/tuned/stencil.hpp"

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
///
/// Past `steps_in_doubles`, rounding would show in the answer, so the layers change to
/// `SplitNumber`s.
class Sweep {
 public:
  /// Forward: the chance that the walker is on each cell. `island` must outlive the sweep.
  explicit Sweep(const Island& island);
  /// Backward: the mean payoff from each cell. After `island.steps` steps, the start can be read.
  Sweep(const Island& island, Payoff payoff);

  /// Changes to `SplitNumber`s now, if the sweep will need them on its way to `steps`.
  void prepare_for(std::int64_t steps);
  void step();
  [[nodiscard]] std::int64_t steps_taken() const { return steps_taken_; }
  /// Of a step in doubles, in the units of `Pace`.
  [[nodiscard]] std::uint64_t step_cost() const;
  /// Whether the layers hold `SplitNumber`s, which makes a step dearer.
  [[nodiscard]] bool is_split() const { return !layers_[0].lows.empty(); }

  /// The value on a land cell; 0 on a cell of the colour that this layer does not hold.
  [[nodiscard]] double at(Cell cell) const;
  /// Forward only: the walk so far. O(cells).
  [[nodiscard]] Outcome outcome() const;

 private:
  struct SlotValue {
    int slot;
    double value;
  };

  struct SlotChance {
    int slot;
    SplitNumber<double> chance;
  };

  struct Layer {
    std::vector<double> slots;
    /// Empty until the sweep is split. Then `slots` holds the high parts, and this the low ones.
    std::vector<double> lows;
    /// How to fill this layer from the other one.
    std::vector<Tap> taps;
    std::vector<SplitTap> split_taps;
    std::vector<Span> spans;
    /// Slots within the spans that are not land, and the values to put back.
    std::vector<SlotValue> holes;
    /// The chance that a move from a slot hits rock, and so stays there.
    std::vector<SlotChance> blocked;
    /// The chance that the next move from a slot of this layer ends the walk.
    std::vector<SlotValue> drowning;
    std::vector<SlotValue> docking;

    [[nodiscard]] double value(int slot) const {
      return lows.empty() ? slots[slot] : slots[slot] + lows[slot];
    }
    void set_split(int slot, SplitNumber<double> number) {
      slots[slot] = number.high;
      lows[slot] = number.low;
    }
    /// The chance that leaves by `ways`, which is `drowning` or `docking`.
    [[nodiscard]] double outflow(const std::vector<SlotValue>& ways) const;
  };

  Sweep(const Island& island, Payoff payoff, bool forward);
  std::vector<int> lay_out();
  void fill(Layer& layer, int colour, Payoff payoff);
  void note_special_moves(Layer& layer, Cell cell);
  static void step_in_doubles(const Layer& before, Layer& after);
  static void step_in_split_numbers(const Layer& before, Layer& after);
  [[nodiscard]] double total_on_land() const;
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
  std::int64_t steps_in_doubles_;
  /// The walks that have ended, scaled as the layers are: two chances, and Σ chance × steps.
  CompensatedSum drowned_;
  CompensatedSum docked_;
  CompensatedSum steps_of_ended_;
};

/// The most steps over which doubles are sure to keep every chance within 8e-10 of itself: about
/// 2,400,000 with four equal moves, and 54,000 with 128 moves.
std::int64_t steps_in_doubles(const Island& island);

/// A step in split numbers does this many times the arithmetic of one in doubles.
inline constexpr int split_cost = 6;

/// Steps `sweep` until it has taken `steps`.
Job<Done> sweep_until(Sweep& sweep, std::int64_t steps);

/// The most steps for which the reachable part of `island` is within the limits on sweeps.
std::int64_t sweepable_steps(const Island& island);

/// Spreads the walker out from the start. One pass gives every chance, each accurate by itself.
Job<Outcome> sweep_forward(const Island& island);

}  // namespace brink::island
