#pragma once

#include <array>
#include <optional>
#include <vector>

#include "island/rule.hpp"
#include "island/tuned/padded_grid.hpp"
#include "island/tuned/stencil.hpp"

namespace brink::island {

/// What a walk scores if it ends in water, in a harbour or on land. A backward sweep finds the mean
/// score, so {.water = 1} gives the chance of death.
struct Payoff {
  double water = 0;
  double harbour = 0;
  double land = 0;
};

/// A layer stores every chance times `sweep_scale`, which puts it in one of three ranges:
///
/// - 2^-900 stands for 0. Subnormal doubles (under 2^-1022) are slow on some processors, and a
///   weighted mean of values this large never becomes one.
/// - 2^-800 to 2^-250 is possible, but too small to report. `raise_to_floor` keeps these values
///   from sinking to the one that stands for 0.
/// - 2^-250 to 2^900 is a chance from 1e-346 to 1.
inline constexpr double sweep_scale = 0x1p900;
inline constexpr double stored_floor = 0x1p-250;
inline constexpr double least_possible = 0x1p-800;
inline constexpr double stored_zero = 0x1p-900;

/// The ways of ending that a forward sweep adds up. With a target, each ending is counted once
/// among the first two and once among the last two.
enum Exit : std::uint8_t { into_water, into_harbour, onto_target, off_target, exit_kinds };

/// Adds `amount` to the exits that `step` takes, if any.
void add_to_exits(std::array<double, exit_kinds>& exits, const Transition& step,
                  std::optional<Cell> target, double amount);

/// One layer of a `Sweep`, and how to fill it from the other one. The inner loop (stencil.hpp)
/// treats every slot as open land. A step then corrects the few that are not:
///
/// - Water, rock and harbours get their constant values back.
/// - A cell beside rock or wall adds the chance of standing still. If blocked moves are drawn
///   again, its other moves are scaled up instead.
/// - Where the island wraps, the border holds copies of the far side ("ghost cells").
class SweepLayer {
 public:
  /// The cells of one `colour`, each with its payoff. A forward layer has none, and notes its exits
  /// instead.
  SweepLayer(const Island& island, const PaddedGrid& grid, int colour, Payoff payoff, bool forward,
             std::optional<Cell> target);

  /// Makes one step. It uses `before` as scratch space.
  void fill_from(SweepLayer& before);
  void raise_to_floor();
  void change_to_split_numbers(const Island& island);

  [[nodiscard]] bool is_split() const { return !lows_.empty(); }
  [[nodiscard]] double value(int slot) const {
    return is_split() ? slots_[slot] + lows_[slot] : slots_[slot];
  }
  void set(int slot, double value);
  /// The sum over the land, without the slot `left_out`.
  [[nodiscard]] double total(int left_out) const;
  /// The scaled chance that the next step takes `exit`.
  [[nodiscard]] double outflow(Exit exit) const;
  /// In the units of `Pace`, for doubles.
  [[nodiscard]] std::uint64_t step_cost() const;

 private:
  struct SlotValue {
    int slot;
    double value;
  };
  struct SlotFactor {
    int slot;
    SplitNumber<double> factor;
  };
  struct Ghost {
    int slot;
    int original;
  };

  void cover_with_span(int slot);
  void fill_border(const Island& island, const PaddedGrid& grid, int colour);
  void note_moves_off_land(const Island& island, Cell cell, int slot, std::optional<Cell> target);
  void copy_ghosts();
  void scale_up_redrawn();
  void store(int slot, SplitNumber<double> number);

  bool forward_;
  std::vector<double> slots_;
  /// Empty until the layer is split. Then `slots_` holds the high parts, and this the low ones.
  std::vector<double> lows_;
  std::vector<Tap> taps_;
  std::vector<SplitTap> split_taps_;
  std::vector<Span> spans_;
  /// Slots within the spans that are not land, each with the value to restore.
  std::vector<SlotValue> not_land_;
  /// The chance that a move from a slot is spent standing still.
  std::vector<SlotFactor> standing_;
  /// The weight of all the moves ÷ the weight of those that are not drawn again.
  std::vector<SlotFactor> redrawn_;
  std::vector<Ghost> ghosts_;
  /// By `Exit`: the chance that the next move from a slot takes it.
  std::array<std::vector<SlotValue>, exit_kinds> exits_;
};

}  // namespace brink::island
