#pragma once

#include <optional>
#include <vector>

#include "common/job.hpp"
#include "island/simulation/walker.hpp"
#include "island/tuned/sweep.hpp"
#include "island/views/chances.hpp"
#include "island/views/stage.hpp"

namespace brink::island {

struct Frame {
  std::int64_t step = 0;
  /// The chance that the walker is on land in each square of the picture, row by row.
  std::vector<double> chances;
  Chance death;
  double rescued = 0;
  double walking = 0;
  /// For each walker of the crowd: x, y, and the character code of the terrain there.
  std::vector<int> walkers;
};

/// The exact spread and a crowd of walkers, moved together. Going on costs only the steps in
/// between; going back starts again, so that one layer is all that is ever kept.
class Scene {
 public:
  /// The crowd is `walkers` trials of the simulation, from `first` on.
  Scene(Island island, Stage stage, TrialId first, int walkers);
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;
  ~Scene() = default;

  [[nodiscard]] const Stage& stage() const { return stage_; }
  Job<Frame> frame(std::int64_t step);

 private:
  void rewind();
  void paint_from_sweep(Frame& frame) const;

  Island island_;
  Stage stage_;
  Certainty certainty_;
  TrialId first_;
  Mover mover_;
  std::vector<Walker> walkers_;
  /// A large classic island has a closed form and needs none of the following.
  bool swept_;
  Window swept_window_;
  Island swept_part_;
  std::optional<Sweep> sweep_;
  std::int64_t step_ = 0;
};

}  // namespace brink::island
