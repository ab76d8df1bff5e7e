#include "island/views/scene.hpp"

#include <algorithm>

#include "common/arithmetic.hpp"
#include "island/tuned/closed_form.hpp"
#include "island/tuned/modes.hpp"

namespace brink::island {
namespace {

/// A large classic island is drawn from its sine modes. A small one is swept like any other,
/// because the modes cannot tell a tiny chance from 0.
bool needs_sweep(const Island& island) {
  return !island.is_classic() ||
         (island.cells() <= 4096 && std::max(island.width, island.height) <= most_squares_across);
}

}  // namespace

Scene::Scene(Island island, Stage stage, TrialId first, int walkers)
    : island_(std::move(island)),
      stage_(stage),
      certainty_(with_steps(island_, stage.last_step)),
      first_(first),
      mover_(island_),
      walkers_(walkers, Walker(island_, first)),
      swept_(needs_sweep(island_)),
      swept_window_(reach_window(island_, island_.start, stage.last_step)),
      swept_part_(crop(island_, swept_window_)) {
  rewind();
}

void Scene::rewind() {
  if (swept_) sweep_.emplace(swept_part_);
  TrialId id = first_;
  for (Walker& walker : walkers_) {
    walker = Walker(island_, id);
    ++id.trial;
  }
}

void Scene::paint_from_sweep(Frame& frame) const {
  if (!sweep_) return;
  const Window window = stage_.window;
  const int columns = (window.width + stage_.block - 1) / stage_.block;
  const int rows = (window.height + stage_.block - 1) / stage_.block;
  frame.chances.resize(static_cast<std::size_t>(columns) * rows);
  for (int y = 0; y < swept_part_.height; ++y) {
    const int row = (swept_window_.top + y - window.top) / stage_.block;
    for (int x = 0; x < swept_part_.width; ++x) {
      if (swept_part_.at({x, y}) != Terrain::land) continue;
      frame.chances[row * columns + (swept_window_.left + x - window.left) / stage_.block] +=
          sweep_->at({x, y});
    }
  }
  const Outcome outcome = sweep_->outcome();
  frame.death =
      certainty_.death_within(frame.step, outcome.death, outcome.rescued + outcome.walking);
  frame.rescued = std::min(outcome.rescued, 1.0);
  frame.walking = std::min(outcome.walking, 1.0);
}

Job<Frame> Scene::frame(std::int64_t step) {
  if (step < step_) rewind();
  step_ = step;
  Frame frame;
  frame.step = step;
  if (sweep_) {
    co_await sweep_until(*sweep_, step);
    paint_from_sweep(frame);
  } else {
    const DeathAndSurvival chances = closed_form(with_steps(island_, step));
    frame.chances = classic_spread(island_, step, stage_.window, stage_.block);
    frame.death = certainty_.death_within(step, chances.death, chances.survival);
    frame.walking = chances.survival;
  }
  Pace pace;
  for (Walker& walker : walkers_) {
    while (walker.ground == Terrain::land && walker.step < step) {
      const auto effort = static_cast<std::uint64_t>(mover_.advance(walker, step, 4096));
      if (pace.due(8 * effort)) co_yield divide(frame.walkers.size() / 3, walkers_.size());
    }
    frame.walkers.push_back(walker.cell.x);
    frame.walkers.push_back(walker.cell.y);
    frame.walkers.push_back(static_cast<int>(walker.ground));
  }
  co_return frame;
}

}  // namespace brink::island
