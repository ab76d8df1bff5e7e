#pragma once

#include <optional>
#include <vector>

#include "common/job.hpp"
#include "island/simulation/walker.hpp"
#include "island/tuned/sweep.hpp"
#include "island/views/chances.hpp"
#include "island/views/stage.hpp"

namespace brink::island {

/// One picture of the Walk view: the state of the walk after `step` moves.
struct Frame {
  std::int64_t step = 0;
  /// The chance that the walker is on land in each square of the picture, row by row.
  std::vector<double> chances;
  /// What the question asks for, with this step as the limit.
  Chance asked;
  double death = 0;
  double rescued = 0;
  double walking = 0;
  /// For each walker of the crowd: x, y, and the character code of the terrain there.
  std::vector<int> walkers;
  /// How many of them the asked event holds for, and the mean number of steps that they have taken.
  int hits = 0;
  double mean_steps = 0;
};

/// The Walk view's animation: the exact chance of being on each cell, and a crowd of simulated
/// walkers, advanced together. Only the current step is stored. So a later frame costs just the
/// steps in between, and an earlier one starts again from step 0.
class Scene {
 public:
  /// The crowd is `walkers` trials of the simulation, from `first` on.
  Scene(Island island, Question question, Stage stage, TrialId first, int walkers);
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;
  ~Scene() = default;

  [[nodiscard]] const Stage& stage() const { return stage_; }
  Job<Frame> frame(std::int64_t step);

 private:
  void rewind();
  void paint_from_sweep(Frame& frame) const;

  Island island_;
  Question question_;
  Stage stage_;
  TrialId first_;
  Mover mover_;
  std::vector<Walker> walkers_;
  /// False for a large classic island, which is drawn from a formula and has no `sweep_`.
  bool swept_;
  Part part_;
  std::optional<Sweep> sweep_;
  std::int64_t step_ = 0;
};

}  // namespace brink::island
