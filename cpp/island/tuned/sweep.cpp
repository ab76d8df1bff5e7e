#include "island/tuned/sweep.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/arithmetic.hpp"
#include "common/limits.hpp"
#include "island/rule.hpp"

namespace brink::island {
namespace {

// Denormal numbers are slow on some processors. So layers are scaled up, and hold `nothing` in
// place of 0: averages never sink below it, and it vanishes when a result is scaled back.
constexpr double scale = 0x1p256;
constexpr double nothing = 0x1p-900;

/// The share of the promised 1e-9 that steps may use up. The rest is for adding up a layer.
constexpr double drift_allowed = 8e-10;

/// Sea this narrow is swept and put back, to keep spans long: the stencil's tiles need that.
constexpr int widest_bridge = 3;

double scaled(double value) { return std::max(value * scale, nothing); }

}  // namespace

Sweep::Sweep(const Island& island) : Sweep(island, {}, true) {}
Sweep::Sweep(const Island& island, Payoff payoff) : Sweep(island, payoff, false) {}

Sweep::Sweep(const Island& island, Payoff payoff, bool forward)
    : island_(island), forward_(forward), steps_in_doubles_(steps_in_doubles(island)) {
  const std::vector<int> offsets = lay_out();
  for (int colour = 0; colour < 2; ++colour) {
    Layer& layer = layers_[colour];
    for (std::size_t move = 0; move < offsets.size(); ++move) {
      // Forward, a cell gathers from where moves come from; backward, from where they go.
      const int offset = (colour & colour_bits_) + (forward ? -offsets[move] : offsets[move]);
      layer.taps.push_back({offset >> colour_bits_, island.moves[move].chance});
    }
    fill(layer, colour & colour_bits_, payoff);
  }
  // The start must be on the colour that is held: forward at first, backward at the last step.
  current_ = (position(island.start) + static_cast<int>(forward ? 0 : island.steps % 2)) & 1;
  if (forward) layers_[current_].slots[slot(island.start)] = scale;
}

/// Chooses the padding and the colouring, and returns each move as an offset.
std::vector<int> Sweep::lay_out() {
  std::vector<Cell> shifts;
  Cell padding;
  bool changes_colour = std::ranges::count(island_.map, Terrain::rock) == 0;
  for (const Move& move : island_.moves) {
    // Any move as long as the island lands in the sea, so one stands in for them all.
    const bool overshoots =
        std::abs(move.dx) >= island_.width || std::abs(move.dy) >= island_.height;
    const Cell shift = overshoots ? Cell{island_.width, 0} : Cell{move.dx, move.dy};
    padding = {std::max(padding.x, std::abs(shift.x)), std::max(padding.y, std::abs(shift.y))};
    changes_colour = changes_colour && (shift.x + shift.y) % 2 != 0;
    shifts.push_back(shift);
  }
  colour_bits_ = changes_colour ? 1 : 0;
  // With an odd stride, a cell's colour is the last bit of its position.
  stride_ = (island_.width + padding.x) | colour_bits_;
  origin_ = padding.y * stride_ + padding.x;
  std::vector<int> offsets;
  offsets.reserve(shifts.size());
  for (const Cell shift : shifts) offsets.push_back(shift.y * stride_ + shift.x);
  return offsets;
}

void Sweep::fill(Layer& layer, int colour, Payoff payoff) {
  const int positions = 2 * origin_ + island_.height * stride_;
  layer.slots.assign((positions >> colour_bits_) + slots_per_block + 2, scaled(payoff.water));
  std::vector<bool> is_land(layer.slots.size());
  for (int y = 0; y < island_.height; ++y) {
    const int first = (position({0, y}) ^ colour) & colour_bits_;
    for (int x = first; x < island_.width; x += 1 + colour_bits_) {
      const Terrain terrain = island_.at({x, y});
      const int here = slot({x, y});
      if (terrain == Terrain::rock) layer.slots[here] = nothing;
      if (terrain == Terrain::harbour) layer.slots[here] = scaled(payoff.harbour);
      if (terrain != Terrain::land) continue;
      layer.slots[here] = scaled(payoff.land);
      is_land[here] = true;
      if (forward_ || colour_bits_ == 0) note_special_moves(layer, {x, y});
      if (layer.spans.empty() || here > layer.spans.back().end + widest_bridge) {
        layer.spans.push_back({here, here});
      }
      if (here >= layer.spans.back().end) layer.spans.back().end += slots_per_block;
    }
  }
  for (const Span span : layer.spans) {
    for (int here = span.begin; here < span.end; ++here) {
      if (!is_land[here]) layer.holes.push_back({here, layer.slots[here]});
    }
  }
}

void Sweep::note_special_moves(Layer& layer, Cell cell) {
  std::uint64_t blocked = 0;
  double drowning = 0;
  double docking = 0;
  const Transitions next(island_, cell);
  for (const Transition move : next) {
    if (move.blocked) blocked += move.weight;
    if (move.ground == Terrain::water) drowning += move.chance;
    if (move.ground == Terrain::harbour) docking += move.chance;
  }
  if (blocked > 0) {
    layer.blocked.push_back({slot(cell), split_chance(blocked, next.total_weight())});
  }
  if (forward_ && drowning > 0) layer.drowning.push_back({slot(cell), drowning});
  if (forward_ && docking > 0) layer.docking.push_back({slot(cell), docking});
}

void Sweep::step() {
  prepare_for(steps_taken_ + 1);
  const Layer& before = layers_[current_];
  Layer& after = layers_[current_ ^= 1];
  if (is_split()) {
    step_in_split_numbers(before, after);
  } else {
    step_in_doubles(before, after);
  }
  ++steps_taken_;
  if (!forward_) return;

  const double drowned = before.outflow(before.drowning);
  const double docked = before.outflow(before.docking);
  drowned_.add(drowned);
  docked_.add(docked);
  steps_of_ended_.add(static_cast<double>(steps_taken_) * (drowned + docked));
}

void Sweep::step_in_doubles(const Layer& before, Layer& after) {
  const double* from = before.slots.data();
  double* to = after.slots.data();
  apply_stencil(from, to, after.spans, after.taps);
  for (const SlotValue& hole : after.holes) to[hole.slot] = hole.value;
  for (const auto& [here, chance] : after.blocked) to[here] += chance.value() * from[here];
}

void Sweep::step_in_split_numbers(const Layer& before, Layer& after) {
  apply_split_stencil({before.slots.data(), before.lows.data()},
                      {after.slots.data(), after.lows.data()}, after.spans, after.split_taps);
  for (const SlotValue& hole : after.holes) after.set_split(hole.slot, split_number(hole.value));
  for (const auto& [here, chance] : after.blocked) {
    SplitSum<double> sum({after.slots[here], after.lows[here]});
    sum.add_product(chance, {before.slots[here], before.lows[here]});
    after.set_split(here, sum.total());
  }
}

void Sweep::prepare_for(std::int64_t steps) {
  if (steps <= steps_in_doubles_ || is_split()) return;
  for (Layer& layer : layers_) {
    layer.lows.resize(layer.slots.size());
    for (int here = 0; here < std::ssize(layer.slots); ++here) {
      layer.set_split(here, split_number(layer.slots[here]));
    }
    // Rounded chances would describe a slightly different walk, so they are found afresh.
    for (std::size_t move = 0; move < layer.taps.size(); ++move) {
      layer.split_taps.push_back({layer.taps[move].offset,
                                  split_chance(island_.moves[move].weight, island_.total_weight)});
    }
  }
}

double Sweep::Layer::outflow(const std::vector<SlotValue>& ways) const {
  double total = 0;
  for (const SlotValue& way : ways) total += way.value * value(way.slot);
  return total;
}

std::uint64_t Sweep::step_cost() const {
  std::uint64_t swept = 0;
  for (const Span span : layers_[0].spans) swept += span.end - span.begin;
  return 32 + swept * island_.moves.size() / 2 + layers_[0].drowning.size();
}

double Sweep::at(Cell cell) const {
  const bool held = ((position(cell) ^ current_) & colour_bits_) == 0;
  return held ? layers_[current_].value(slot(cell)) / scale : 0;
}

double Sweep::total_on_land() const {
  const Layer& layer = layers_[current_];
  double total = 0;
  for (const Span span : layer.spans) {
    for (int here = span.begin; here < span.end; ++here) total += layer.value(here);
  }
  return total;
}

Outcome Sweep::outcome() const {
  const double walking = total_on_land();
  return {drowned_.value() / scale, docked_.value() / scale, walking / scale,
          (steps_of_ended_.value() + static_cast<double>(steps_taken_) * walking) / scale};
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
  // One more adds the chance of staying put beside a rock.
  const int roundings = stencil_roundings(taps) + 1;
  return static_cast<std::int64_t>(drift_allowed / (roundings * unit_roundoff));
}

Job<Done> sweep_until(Sweep& sweep, std::int64_t steps) {
  Pace pace;
  sweep.prepare_for(steps);
  const std::uint64_t cost = sweep.step_cost() * (sweep.is_split() ? split_cost : 1);
  while (sweep.steps_taken() < steps) {
    sweep.step();
    if (pace.due(cost)) co_yield share(sweep.steps_taken(), steps);
  }
  co_return Done{};
}

std::int64_t sweepable_steps(const Island& island) {
  return largest_that_fits(limits::sweep_steps, [&](std::int64_t steps) {
    const std::int64_t cells = reach_window(island, island.start, steps).cells();
    return cells <= limits::grid_cells && cells * steps <= limits::sweep_cell_steps;
  });
}

Job<Outcome> sweep_forward(const Island& island) {
  Sweep sweep(island);
  co_await sweep_until(sweep, island.steps);
  co_return sweep.outcome();
}

}  // namespace brink::island
