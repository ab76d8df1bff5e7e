#include "island/tuned/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "common/error.hpp"

namespace brink::island {
namespace {

/// Of the promised relative error of 1e-9, the steps may use this much. The rest is for summing the
/// last layer.
constexpr double rounding_error_allowed = 8e-10;

/// For how many steps a possible chance is sure to stay above `least_possible`, starting from
/// `stored_floor`. One step multiplies it by at least the chance of the rarest move.
std::int64_t steps_between_floors(const Island& island) {
  constexpr double spare_bits = 500;
  const double rarest = std::ranges::min(island.moves, {}, &Move::chance).chance;
  return static_cast<std::int64_t>(spare_bits / std::max(-binary_log(rarest), 1.0)) - 1;
}

double above_zero_if_possible(double scaled) {
  if (!Sweep::is_possible(scaled)) return 0;
  return std::max(Sweep::unscaled(scaled), std::numeric_limits<double>::denorm_min());
}

}  // namespace

Sweep::Sweep(const Island& island, std::optional<Cell> target) : Sweep(island, {}, true, target) {}
Sweep::Sweep(const Island& island, Payoff payoff) : Sweep(island, payoff, false, {}) {}

Sweep::Sweep(const Island& island, Payoff payoff, bool forward, std::optional<Cell> target)
    : island_(island),
      forward_(forward),
      target_(target),
      grid_(island),
      layers_{SweepLayer(island, grid_, 0, payoff, forward, target),
              SweepLayer(island, grid_, grid_.has_colours() ? 1 : 0, payoff, forward, target)},
      // The two layers take turns. The one with the start's colour must be current at step 0 going
      // forward, and at the last step going backward.
      current_(grid_.colour(island.start) ^ static_cast<int>(forward ? 0 : island.steps % 2)),
      steps_in_doubles_(steps_in_doubles(island)),
      steps_between_floors_(steps_between_floors(island)) {
  if (forward && !is_in_harbour()) layers_[current_].set(grid_.slot(island.start), sweep_scale);
}

bool Sweep::is_in_harbour() const {
  return forward_ && steps_taken_ == 0 && island_.at(island_.start) == Terrain::harbour;
}

void Sweep::leave_harbour(SweepLayer& after) {
  for (const Transition move : Transitions(island_, island_.start)) {
    add_to_exits(ended_now_, move, target_, sweep_scale * move.chance);
    if (move.ground != Terrain::land) continue;
    const int slot = grid_.slot(move.to);
    after.set(slot, after.value(slot) + sweep_scale * move.chance);
  }
}

void Sweep::step() {
  prepare_for(steps_taken_ + 1);
  SweepLayer& before = layers_[current_];
  SweepLayer& after = layers_[current_ ^= 1];
  const std::size_t exits_in_use = target_ ? exit_kinds : onto_target;
  for (std::size_t exit = 0; forward_ && exit < exits_in_use; ++exit) {
    ended_earlier_[exit].add(
        std::exchange(ended_now_[exit], before.outflow(static_cast<Exit>(exit))));
  }
  after.fill_from(before);
  if (is_in_harbour()) leave_harbour(after);
  ++steps_taken_;
  if (!forward_) return;
  steps_of_ended_.add(static_cast<double>(steps_taken_ - counted_from_) *
                      (ended_now_[into_water] + ended_now_[into_harbour]));
  if (steps_taken_ % steps_between_floors_ == 0) after.raise_to_floor();
}

void Sweep::prepare_for(std::int64_t steps) {
  if (steps <= steps_in_doubles_ || is_split()) return;
  for (SweepLayer& layer : layers_) layer.change_to_split_numbers(island_);
}

std::uint64_t Sweep::step_cost() const {
  return layers_[0].step_cost() * (is_split() ? split_step_cost : 1);
}

double Sweep::scaled_at(Cell cell) const {
  if (is_in_harbour()) return cell == island_.start ? sweep_scale : 0;
  const bool is_held = !grid_.has_colours() || grid_.colour(cell) == current_;
  return is_held ? layers_[current_].value(grid_.slot(cell)) : 0;
}

double Sweep::scaled_on_land(std::optional<Cell> left_out) const {
  if (is_in_harbour()) return left_out == island_.start ? 0 : sweep_scale;
  return layers_[current_].total(left_out && scaled_at(*left_out) > 0 ? grid_.slot(*left_out) : -1);
}

Outcome Sweep::outcome() const {
  const double walking = scaled_on_land();
  return {unscaled(scaled_ended(into_water)), unscaled(scaled_ended(into_harbour)),
          unscaled(walking),
          unscaled(steps_of_ended_.value() +
                   static_cast<double>(steps_taken_ - counted_from_) * walking)};
}

void Sweep::restart_count() {
  counted_from_ = steps_taken_;
  ended_now_ = {};
  ended_earlier_ = {};
  steps_of_ended_ = {};
}

Fates<double> Sweep::fates() const {
  Fates<double> fates{ended_earlier_[into_water].value(), ended_now_[into_water],
                      scaled_ended(into_harbour),         scaled_on_land(),
                      scaled_ended(onto_target),          scaled_ended(off_target)};
  fates.steps =
      unscaled(steps_of_ended_.value() + static_cast<double>(steps_taken_) * fates.walking);
  if (target_) {
    const bool is_stored = island_.contains(*target_) && island_.can_walk_from(*target_);
    fates.on_target += is_stored ? scaled_at(*target_) : 0;
    fates.off_target += is_stored ? scaled_on_land(target_) : fates.walking;
  }
  for (double* chance : {&fates.fell_earlier, &fates.fell_now, &fates.rescued, &fates.walking,
                         &fates.on_target, &fates.off_target}) {
    *chance = above_zero_if_possible(*chance);
  }
  return fates;
}

// Every term is positive, so relative errors add and are never magnified:
//
//     error ≤ steps × roundings per step × 2^-53
//
// Walks do come near that bound. A layer that hardly changes is rounded the same way on every
// step, and a rounded chance is out by the same amount each time that it is used.
std::int64_t steps_in_doubles(const Island& island) {
  std::vector<Tap> taps;
  taps.reserve(island.moves.size());
  for (const Move& move : island.moves) taps.push_back({0, move.chance});
  // One more adds the chance of standing still. Scaling up for redrawn moves takes two.
  const int roundings = stencil_roundings(taps) + (island.redraws ? 2 : 1);
  return static_cast<std::int64_t>(rounding_error_allowed / (roundings * unit_roundoff));
}

Job<Done> sweep_until(Sweep& sweep, std::int64_t steps, std::int64_t goal) {
  Pace pace;
  sweep.prepare_for(steps);
  const std::uint64_t cost = sweep.step_cost();
  while (sweep.steps_taken() < steps) {
    sweep.step();
    if (pace.due(cost)) co_yield divide(sweep.steps_taken(), std::max(steps, goal));
  }
  co_return Done{};
}

std::int64_t sweepable_steps(const Island& island) {
  return largest_that_fits(limits::sweep_steps, [&](std::int64_t steps) {
    const std::int64_t cells = reach_window(island, island.start, steps).cells();
    return cells <= limits::grid_cells && cells * steps <= limits::sweep_cell_steps;
  });
}

Part part_to_sweep(const Island& island, std::int64_t most_steps) {
  const std::int64_t fitting = std::min(sweepable_steps(island), most_steps);
  if (island.steps > fitting) {
    refuse_too_large("steps", "sweepWork",
                     {{"mostCells", limits::grid_cells},
                      {"mostSteps", most_steps},
                      {"mostWork", limits::sweep_cell_steps},
                      {"fitting", fitting}});
  }
  return Part(island);
}

Job<Outcome> sweep_forward(const Island& island) {
  Sweep sweep(island);
  co_await sweep_until(sweep, island.steps);
  co_return sweep.outcome();
}

}  // namespace brink::island
