#include "island/views/scene.hpp"

#include <algorithm>

#include "common/arithmetic.hpp"
#include "island/tuned/modes.hpp"

namespace brink::island {
namespace {

/// A large classic island is drawn from its sine modes. A small one is swept like any other,
/// because the modes cannot tell a tiny chance from 0.
bool needs_sweep(const Island& island, const Question& question) {
  return !has_formula(island, question) ||
         (island.cells() <= 4096 && std::max(island.width, island.height) <= most_squares_across);
}

}  // namespace

Scene::Scene(Island island, Question question, Stage stage, TrialId first, int walkers)
    : island_(std::move(island)),
      question_(question),
      stage_(stage),
      first_(first),
      mover_(island_),
      walkers_(walkers, Walker(island_, first)),
      swept_(needs_sweep(island_, question)),
      part_(with_steps(island_, stage.last_step)) {
  rewind();
}

void Scene::rewind() {
  if (swept_) sweep_.emplace(part_.island, part_.local(question_.target));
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
  for (int index = 0; index < part_.island.cells(); ++index) {
    const Cell cell = part_.island.cell(index);
    const Cell place = part_.global(cell);
    const Cell shown{place.x - window.left, place.y - window.top};
    const bool is_shown =
        shown.x >= 0 && shown.y >= 0 && shown.x < window.width && shown.y < window.height;
    if (!is_shown || !part_.island.can_walk_from(cell)) continue;
    frame.chances[shown.y / stage_.block * columns + shown.x / stage_.block] += sweep_->at(cell);
  }
  const Fates<double> fates = sweep_->fates();
  frame.asked = asked_chance(fates, question_.ask);
  frame.death = asked_chance(fates, Ask::death).value;
  frame.rescued = asked_chance(fates, Ask::rescue).value;
  frame.walking = std::min(fates.walking, 1.0);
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
    const Island shorter = with_steps(island_, step);
    const Chance death = co_await asked_by_formula(shorter, Ask::death);
    frame.asked = death;
    if (question_.ask != Ask::death) {
      frame.asked = co_await asked_by_formula(shorter, question_.ask);
    }
    frame.chances = classic_spread(island_, step, stage_.window, stage_.block);
    frame.death = death.value;
    frame.walking = death.rest;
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
    const std::int64_t taken = std::min(walker.step, step);
    frame.hits += question_.holds(walker.ground, walker.cell, step - taken) ? 1 : 0;
    frame.mean_steps += divide(taken, walkers_.size());
  }
  co_return frame;
}

}  // namespace brink::island
