#include "island/tuned/sweep.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/arithmetic.hpp"
#include "common/limits.hpp"
#include "island/rule.hpp"

namespace brink::island {
namespace {

// Subnormal doubles (under about 1e-308) are slow on some processors, so a layer never holds one.
// Every chance is stored times `scale`, and 0 is stored as `stored_zero`. A weighted mean of such
// values cannot fall below `stored_zero`, and dividing it by `scale` gives 0 again.
constexpr double scale = 0x1p256;
constexpr double stored_zero = 0x1p-900;

/// Of the promised relative error of 1e-9, the steps may use this much. The rest is for summing the
/// last layer.
constexpr double rounding_error_allowed = 8e-10;

/// A gap of up to this many slots between two stretches of land does not end a span. The inner loop
/// computes the gap as if it were land, and its values are restored afterwards. That is faster than
/// two short spans, because `average_tile` in stencil.cpp needs a span several rows long.
constexpr int widest_gap_in_span = 3;

double scaled(double value) { return std::max(value * scale, stored_zero); }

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
  // Begin with the layer whose colour makes the start readable when it is needed: now if going
  // forward, and after the last step if going backward.
  current_ = (position(island.start) + static_cast<int>(forward ? 0 : island.steps % 2)) & 1;
  if (forward) layers_[current_].slots[slot(island.start)] = scale;
}

/// Chooses how much sea to pad with and whether to store one colour per layer. Returns each move as
/// an offset in the padded grid.
std::vector<int> Sweep::lay_out() {
  std::vector<Cell> shifts;
  Cell padding;
  bool changes_colour = std::ranges::count(island_.map, Terrain::rock) == 0;
  for (const Move& move : island_.moves) {
    // A move at least as long as the island lands in the sea from any cell. Replacing it by the
    // shortest such move keeps the padding small.
    const bool always_in_sea =
        std::abs(move.dx) >= island_.width || std::abs(move.dy) >= island_.height;
    const Cell shift = always_in_sea ? Cell{island_.width, 0} : Cell{move.dx, move.dy};
    padding = {std::max(padding.x, std::abs(shift.x)), std::max(padding.y, std::abs(shift.y))};
    changes_colour = changes_colour && (shift.x + shift.y) % 2 != 0;
    shifts.push_back(shift);
  }
  colour_bits_ = changes_colour ? 1 : 0;
  // With an odd row length, the colours alternate all through the array, so a cell's colour is the
  // last bit of its position.
  row_length_ = (island_.width + padding.x) | colour_bits_;
  origin_ = padding.y * row_length_ + padding.x;
  std::vector<int> offsets;
  offsets.reserve(shifts.size());
  for (const Cell shift : shifts) offsets.push_back(shift.y * row_length_ + shift.x);
  return offsets;
}

/// Gives every slot its first value, and lists the spans that the inner loop must cover.
void Sweep::fill(Layer& layer, int colour, Payoff payoff) {
  const int positions = 2 * origin_ + island_.height * row_length_;
  layer.slots.assign((positions >> colour_bits_) + slots_per_block + 2, scaled(payoff.water));
  std::vector<bool> is_land(layer.slots.size());
  for (int y = 0; y < island_.height; ++y) {
    const int first = (position({0, y}) ^ colour) & colour_bits_;
    for (int x = first; x < island_.width; x += 1 + colour_bits_) {
      const Terrain terrain = island_.at({x, y});
      const int here = slot({x, y});
      if (terrain == Terrain::rock) layer.slots[here] = stored_zero;
      if (terrain == Terrain::harbour) layer.slots[here] = scaled(payoff.harbour);
      if (terrain != Terrain::land) continue;
      layer.slots[here] = scaled(payoff.land);
      is_land[here] = true;
      if (forward_ || colour_bits_ == 0) note_moves_off_land(layer, {x, y});
      if (layer.spans.empty() || here > layer.spans.back().end + widest_gap_in_span) {
        layer.spans.push_back({here, here});
      }
      if (here >= layer.spans.back().end) layer.spans.back().end += slots_per_block;
    }
  }
  for (const Span span : layer.spans) {
    for (int here = span.begin; here < span.end; ++here) {
      if (!is_land[here]) layer.not_land.push_back({here, layer.slots[here]});
    }
  }
}

/// Records the moves from `cell` that aim at rock, water or a harbour.
void Sweep::note_moves_off_land(Layer& layer, Cell cell) {
  std::uint64_t blocked = 0;
  double into_water = 0;
  double into_harbour = 0;
  const Transitions next(island_, cell);
  for (const Transition move : next) {
    if (move.blocked) blocked += move.weight;
    if (move.ground == Terrain::water) into_water += move.chance;
    if (move.ground == Terrain::harbour) into_harbour += move.chance;
  }
  if (blocked > 0) {
    layer.blocked.push_back({slot(cell), split_chance(blocked, next.total_weight())});
  }
  if (forward_ && into_water > 0) layer.into_water.push_back({slot(cell), into_water});
  if (forward_ && into_harbour > 0) layer.into_harbour.push_back({slot(cell), into_harbour});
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

  const double died = before.outflow(before.into_water);
  const double rescued = before.outflow(before.into_harbour);
  died_.add(died);
  rescued_.add(rescued);
  steps_of_ended_.add(static_cast<double>(steps_taken_) * (died + rescued));
}

void Sweep::step_in_doubles(const Layer& before, Layer& after) {
  const double* from = before.slots.data();
  double* to = after.slots.data();
  apply_stencil(from, to, after.spans, after.taps);
  for (const SlotValue& fixed : after.not_land) to[fixed.slot] = fixed.value;
  for (const auto& [here, chance] : after.blocked) to[here] += chance.value() * from[here];
}

void Sweep::step_in_split_numbers(const Layer& before, Layer& after) {
  apply_split_stencil({before.slots.data(), before.lows.data()},
                      {after.slots.data(), after.lows.data()}, after.spans, after.split_taps);
  for (const SlotValue& fixed : after.not_land)
    after.set_split(fixed.slot, split_number(fixed.value));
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
    // The chances in `taps` are rounded to doubles, so these are worked out again from the weights.
    for (std::size_t move = 0; move < layer.taps.size(); ++move) {
      layer.split_taps.push_back({layer.taps[move].offset,
                                  split_chance(island_.moves[move].weight, island_.total_weight)});
    }
  }
}

double Sweep::Layer::outflow(const std::vector<SlotValue>& exits) const {
  double total = 0;
  for (const SlotValue& exit_slot : exits) total += exit_slot.value * value(exit_slot.slot);
  return total;
}

std::uint64_t Sweep::step_cost() const {
  std::uint64_t swept = 0;
  for (const Span span : layers_[0].spans) swept += span.end - span.begin;
  return 32 + swept * island_.moves.size() / 2 + layers_[0].into_water.size();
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
  return {died_.value() / scale, rescued_.value() / scale, walking / scale,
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
  return static_cast<std::int64_t>(rounding_error_allowed / (roundings * unit_roundoff));
}

Job<Done> sweep_until(Sweep& sweep, std::int64_t steps) {
  Pace pace;
  sweep.prepare_for(steps);
  const std::uint64_t cost = sweep.step_cost() * (sweep.is_split() ? split_step_cost : 1);
  while (sweep.steps_taken() < steps) {
    sweep.step();
    if (pace.due(cost)) co_yield divide(sweep.steps_taken(), steps);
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
