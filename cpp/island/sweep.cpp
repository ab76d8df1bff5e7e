#include "island/sweep.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/arithmetic.hpp"
#include "common/limits.hpp"

namespace brink::island {
namespace {

// Denormal numbers are slow on some processors. So layers are scaled up, and hold `nothing` in
// place of 0: averages never sink below it, and it vanishes when a result is scaled back.
constexpr double scale = 0x1p256;
constexpr double nothing = 0x1p-900;

constexpr int steps_between_audits = 1024;

/// Sea this narrow is swept and put back, to keep spans long: the stencil's tiles need that.
constexpr int widest_bridge = 3;

double scaled(double value) { return std::max(value * scale, nothing); }

}  // namespace

Sweep::Sweep(const Island& island) : Sweep(island, {}, true) {}
Sweep::Sweep(const Island& island, Payoff payoff) : Sweep(island, payoff, false) {}

Sweep::Sweep(const Island& island, Payoff payoff, bool forward)
    : island_(island), forward_(forward) {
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
  if (forward) layers_[current_].slots[slot(island.start)] = audited_.walking = scale;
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
  double blocked = 0;
  double drowning = 0;
  double docking = 0;
  for (const Move& move : island_.moves) {
    const Terrain target = island_.at({cell.x + move.dx, cell.y + move.dy});
    if (target == Terrain::rock) blocked += move.chance;
    if (target == Terrain::water) drowning += move.chance;
    if (target == Terrain::harbour) docking += move.chance;
  }
  if (blocked > 0) layer.blocked.push_back({slot(cell), blocked});
  if (forward_ && drowning > 0) layer.drowning.push_back({slot(cell), drowning});
  if (forward_ && docking > 0) layer.docking.push_back({slot(cell), docking});
}

void Sweep::step() {
  const Layer& before = layers_[current_];
  Layer& after = layers_[current_ ^= 1];
  const double* from = before.slots.data();
  double* to = after.slots.data();
  apply_stencil(from, to, after.spans, after.taps);
  for (const SlotValue& hole : after.holes) to[hole.slot] = hole.value;
  for (const SlotValue& stay : after.blocked) to[stay.slot] += stay.value * from[stay.slot];

  double drowned = 0;
  double docked = 0;
  for (const SlotValue& way : before.drowning) drowned += way.value * from[way.slot];
  for (const SlotValue& way : before.docking) docked += way.value * from[way.slot];
  lately_.death += drowned;
  lately_.rescued += docked;
  lately_.mean_steps += static_cast<double>(++steps_taken_) * (drowned + docked);
  if (forward_ && steps_taken_ % steps_between_audits == 0) audit();
}

// Rounding can gain or lose the same 1e-16 of the walker on every step, and millions of steps
// would show it. But what was on land at the last audit must be there still, or have left since.
void Sweep::audit() {
  const double expected = audited_.walking;
  const double found = lately_.death + lately_.rescued + total_on_land();
  // They differ by more only when the walker is gone and `nothing` is all that is left.
  if (std::abs(found - expected) < 1e-9 * expected) {
    Layer& layer = layers_[current_];
    for (const Span span : layer.spans) {
      for (int here = span.begin; here < span.end; ++here) layer.slots[here] *= expected / found;
    }
  }
  audited_ = scaled_outcome();
  lately_ = {};
}

std::uint64_t Sweep::step_cost() const {
  std::uint64_t swept = 0;
  for (const Span span : layers_[0].spans) swept += span.end - span.begin;
  return 32 + swept * island_.moves.size() / 2 + layers_[0].drowning.size();
}

double Sweep::at(Cell cell) const {
  const bool held = ((position(cell) ^ current_) & colour_bits_) == 0;
  return held ? layers_[current_].slots[slot(cell)] / scale : 0;
}

double Sweep::total_on_land() const {
  const Layer& layer = layers_[current_];
  double total = 0;
  for (const Span span : layer.spans) {
    for (int here = span.begin; here < span.end; ++here) total += layer.slots[here];
  }
  return total;
}

Outcome Sweep::scaled_outcome() const {
  return {audited_.death + lately_.death, audited_.rescued + lately_.rescued, total_on_land(),
          audited_.mean_steps + lately_.mean_steps};
}

Outcome Sweep::outcome() const {
  const auto [death, rescued, walking, steps_of_ended] = scaled_outcome();
  return {death / scale, rescued / scale, walking / scale,
          (steps_of_ended + static_cast<double>(steps_taken_) * walking) / scale};
}

Job<Done> sweep_until(Sweep& sweep, std::int64_t steps) {
  Pace pace;
  const std::uint64_t cost = sweep.step_cost();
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
