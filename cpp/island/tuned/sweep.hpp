#pragma once

#include <array>
#include <optional>
#include <vector>

#include "common/arithmetic.hpp"
#include "common/job.hpp"
#include "common/limits.hpp"
#include "island/part.hpp"
#include "island/question.hpp"
#include "island/tuned/sweep_layer.hpp"

namespace brink::island {

/// classic/forward.cpp and classic/backward.cpp, made fast. A step takes O(cells × moves) time, and
/// two layers are kept (sweep_layer.hpp). The island must have no open side, as a `Part` has none.
///
/// Past `steps_in_doubles`, rounding would show in the answer, so the layers change to
/// `SplitNumber`s, which have more digits.
class Sweep {
 public:
  /// Forward: the chance that the walker is on each cell. `island` must outlive the sweep. `target`
  /// is for `fates`.
  explicit Sweep(const Island& island, std::optional<Cell> target = {});
  /// Backward: the mean payoff from each land cell. After `island.steps` steps, the start can be
  /// read.
  Sweep(const Island& island, Payoff payoff);

  /// Changes to `SplitNumber`s now, if the sweep will need them on its way to `steps`.
  void prepare_for(std::int64_t steps);
  void step();
  [[nodiscard]] std::int64_t steps_taken() const { return steps_taken_; }
  /// Whether the layers hold `SplitNumber`s, which makes a step slower.
  [[nodiscard]] bool is_split() const { return layers_[0].is_split(); }
  /// The work of one step, in the units of `Pace`.
  [[nodiscard]] std::uint64_t step_cost() const;

  /// The value on a cell that can be walked from; 0 on a cell of the colour that this layer does
  /// not hold.
  [[nodiscard]] double at(Cell cell) const { return unscaled(scaled_at(cell)); }

  // The rest is for a forward sweep.

  /// The walk so far, or since `restart_count`. O(cells).
  [[nodiscard]] Outcome outcome() const;
  void restart_count();
  /// The same in more detail. A chance that is too small for a double is still above 0, as
  /// `chance_of` needs.
  [[nodiscard]] Fates<double> fates() const;

  /// Chances as the layers hold them. In this form none underflows, so the impossible can be told
  /// from the very unlikely.
  [[nodiscard]] double scaled_at(Cell cell) const;
  [[nodiscard]] double scaled_fell_now() const { return ended_now_[into_water]; }
  [[nodiscard]] double scaled_rescued_now() const { return ended_now_[into_harbour]; }
  static double unscaled(double scaled) { return scaled / sweep_scale; }
  static bool is_possible(double scaled) { return scaled > least_possible; }

 private:
  Sweep(const Island& island, Payoff payoff, bool forward, std::optional<Cell> target);
  /// Whether the walker has yet to leave a start that is a harbour. The layers hold only land.
  [[nodiscard]] bool is_in_harbour() const;
  void leave_harbour(SweepLayer& after);
  [[nodiscard]] double scaled_on_land(std::optional<Cell> left_out = {}) const;
  [[nodiscard]] double scaled_ended(Exit exit) const {
    return ended_earlier_[exit].value() + ended_now_[exit];
  }

  const Island& island_;
  bool forward_;
  std::optional<Cell> target_;
  PaddedGrid grid_;
  std::array<SweepLayer, 2> layers_;
  int current_ = 0;
  std::int64_t steps_taken_ = 0;
  std::int64_t counted_from_ = 0;
  std::int64_t steps_in_doubles_;
  std::int64_t steps_between_floors_;
  /// By `Exit`: the scaled chance of ending on the latest step, and on the earlier ones.
  std::array<double, exit_kinds> ended_now_{};
  std::array<CompensatedSum, exit_kinds> ended_earlier_;
  /// Σ scaled chance × steps, over the walks that have ended.
  CompensatedSum steps_of_ended_;
};

/// The most steps for which doubles are sure to keep the relative error of every chance under
/// 8e-10: about 2,400,000 with four equal moves, and 54,000 with 128 moves.
std::int64_t steps_in_doubles(const Island& island);

/// A step in split numbers does this many times the arithmetic of one in doubles.
inline constexpr int split_step_cost = 6;

/// Steps `sweep` until it has taken `steps`. Its progress is out of `goal`, if that is given.
Job<Done> sweep_until(Sweep& sweep, std::int64_t steps, std::int64_t goal = 0);

/// The most steps for which the reachable part of `island` is within the limits on sweeps.
std::int64_t sweepable_steps(const Island& island);

/// The reachable part. Refuses a walk that is past those limits, or longer than `most_steps`.
Part part_to_sweep(const Island& island, std::int64_t most_steps = limits::sweep_steps);

/// The forward method. One sweep gives every chance and the mean, with no subtraction.
Job<Outcome> sweep_forward(const Island& island);

}  // namespace brink::island
