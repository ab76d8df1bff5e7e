#pragma once

#include <array>
#include <vector>

#include "common/arithmetic.hpp"
#include "common/job.hpp"
#include "island/island.hpp"
#include "island/tuned/stencil.hpp"

namespace brink::island {

/// What a walk scores if it ends in water, in a harbour or on land. A backward sweep finds the mean
/// score, so {.water = 1} gives the chance of death.
struct Payoff {
  double water = 0;
  double harbour = 0;
  double land = 0;
};

/// classic/forward.cpp and classic/backward.cpp, made fast. A step takes O(cells × moves) time, and
/// two layers are kept.
///
/// The grid is padded with sea and stored row after row in one array, whose entries are called
/// slots. A move is then a fixed offset, and the inner loop (stencil.hpp) needs no bounds checks:
///
///     ~ ~ ~ ~
///     ~ . . .      rows of 4 slots: right is +1, and down is +4
///     ~ . . .      (one column of sea serves both sides)
///     ~ ~ ~ ~
///
/// That loop treats every slot as open land. Each step then corrects the few that are not, and
/// those next to rock.
///
/// If every move changes the colour of a chessboard square, the walker can be on only one colour at
/// each step. Each layer then stores only that colour, which halves the work.
///
/// Past `steps_in_doubles`, rounding would show in the answer, so the layers change to
/// `SplitNumber`s, which have more digits.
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
  /// The work of one step in doubles, in the units of `Pace`.
  [[nodiscard]] std::uint64_t step_cost() const;
  /// Whether the layers hold `SplitNumber`s, which makes a step slower.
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
    /// Slots within the spans that are not land. The inner loop overwrites them, so each has the
    /// value to restore.
    std::vector<SlotValue> not_land;
    /// The chance that a move from a slot hits rock, and so stays there.
    std::vector<SlotChance> blocked;
    /// The chance that the next move from a slot of this layer ends the walk.
    std::vector<SlotValue> into_water;
    std::vector<SlotValue> into_harbour;

    [[nodiscard]] double value(int slot) const {
      return lows.empty() ? slots[slot] : slots[slot] + lows[slot];
    }
    void set_split(int slot, SplitNumber<double> number) {
      slots[slot] = number.high;
      lows[slot] = number.low;
    }
    /// The chance that the next step takes one of `exits`, which is `into_water` or `into_harbour`.
    [[nodiscard]] double outflow(const std::vector<SlotValue>& exits) const;
  };

  Sweep(const Island& island, Payoff payoff, bool forward);
  std::vector<int> lay_out();
  void fill(Layer& layer, int colour, Payoff payoff);
  void note_moves_off_land(Layer& layer, Cell cell);
  static void step_in_doubles(const Layer& before, Layer& after);
  static void step_in_split_numbers(const Layer& before, Layer& after);
  [[nodiscard]] double total_on_land() const;
  /// A cell's place in the padded grid, and in the layer of its colour.
  [[nodiscard]] int position(Cell cell) const { return origin_ + cell.y * row_length_ + cell.x; }
  [[nodiscard]] int slot(Cell cell) const { return position(cell) >> colour_bits_; }

  const Island& island_;
  bool forward_;
  int row_length_ = 0;
  int origin_ = 0;
  /// 1 if a layer holds one colour, else 0. So `position >> colour_bits_` is a slot, and `position
  /// & colour_bits_` is a colour.
  int colour_bits_ = 0;
  std::array<Layer, 2> layers_;
  int current_ = 0;
  std::int64_t steps_taken_ = 0;
  std::int64_t steps_in_doubles_;
  /// For the walks that have ended: the chance of death, the chance of rescue, and Σ chance ×
  /// steps. All three are scaled up as the layers are.
  CompensatedSum died_;
  CompensatedSum rescued_;
  CompensatedSum steps_of_ended_;
};

/// The most steps for which doubles are sure to keep the relative error of every chance under
/// 8e-10: about 2,400,000 with four equal moves, and 54,000 with 128 moves.
std::int64_t steps_in_doubles(const Island& island);

/// A step in split numbers does this many times the arithmetic of one in doubles.
inline constexpr int split_step_cost = 6;

/// Steps `sweep` until it has taken `steps`.
Job<Done> sweep_until(Sweep& sweep, std::int64_t steps);

/// The most steps for which the reachable part of `island` is within the limits on sweeps.
std::int64_t sweepable_steps(const Island& island);

/// The forward method. One sweep gives every chance and the mean, with no subtraction.
Job<Outcome> sweep_forward(const Island& island);

}  // namespace brink::island
