#include "island/tuned/sweep_layer.hpp"

#include <algorithm>

namespace brink::island {
namespace {

/// A gap of up to this many slots between two stretches of land does not end a span. The inner loop
/// computes the gap as if it were land, and its values are restored afterwards. That is faster than
/// two short spans, because `average_tile` in stencil.cpp needs a span several rows long.
constexpr int widest_gap_in_span = 3;

double scaled(double value) { return std::max(value * sweep_scale, stored_zero); }

}  // namespace

void add_to_exits(std::array<double, exit_kinds>& exits, const Transition& step,
                  std::optional<Cell> target, double amount) {
  if (step.ground == Terrain::land) return;
  exits[step.ground == Terrain::water ? into_water : into_harbour] += amount;
  if (target) exits[step.to == target ? onto_target : off_target] += amount;
}

SweepLayer::SweepLayer(const Island& island, const PaddedGrid& grid, int colour, Payoff payoff,
                       bool forward, std::optional<Cell> target)
    : forward_(forward), slots_(grid.slots() + slots_per_block + 1, scaled(payoff.water)) {
  // Forward, a cell gathers from where moves come from; backward, from where they go.
  for (std::size_t move = 0; move < island.moves.size(); ++move) {
    taps_.push_back({grid.offset(move, colour, forward ? -1 : 1), island.moves[move].chance});
  }
  if (!island.has_sea_all_round()) fill_border(island, grid, colour);
  std::vector<bool> is_land(slots_.size());
  for (int y = 0; y < island.height; ++y) {
    for (int x = grid.colour({0, y}) ^ colour; x < island.width; x += grid.has_colours() ? 2 : 1) {
      const Terrain terrain = island.at({x, y});
      const int here = grid.slot({x, y});
      if (terrain == Terrain::rock) slots_[here] = stored_zero;
      if (terrain == Terrain::harbour) slots_[here] = scaled(payoff.harbour);
      if (terrain != Terrain::land) continue;
      slots_[here] = scaled(payoff.land);
      is_land[here] = true;
      if (forward || !grid.has_colours()) note_moves_off_land(island, {x, y}, here, target);
      cover_with_span(here);
    }
  }
  for (const Span span : spans_) {
    for (int here = span.begin; here < span.end; ++here) {
      if (!is_land[here]) not_land_.push_back({here, slots_[here]});
    }
  }
}

/// Makes the last span reach `slot`, or starts a new one if the gap is too wide.
void SweepLayer::cover_with_span(int slot) {
  if (spans_.empty() || slot > spans_.back().end + widest_gap_in_span) {
    spans_.push_back({slot, slot});
  }
  if (slot >= spans_.back().end) spans_.back().end += slots_per_block;
}

void SweepLayer::fill_border(const Island& island, const PaddedGrid& grid, int colour) {
  const Cell border = grid.border();
  for (int y = -border.y; y < island.height + border.y; ++y) {
    for (int x = -border.x; x < island.width + border.x; ++x) {
      if (island.contains({x, y}) || grid.colour({x, y}) != colour) continue;
      const Cell original = island.wrapped({x, y});
      if (island.contains(original)) {
        ghosts_.push_back({grid.slot({x, y}), grid.slot(original)});
      } else if (island.at(original) == Terrain::rock) {
        slots_[grid.slot({x, y})] = stored_zero;
      }
    }
  }
}

/// Records the moves from `cell` that aim at rock, water or a harbour.
void SweepLayer::note_moves_off_land(const Island& island, Cell cell, int slot,
                                     std::optional<Cell> target) {
  std::uint64_t standing = 0;
  std::array<double, exit_kinds> chances{};
  const Transitions moves(island, cell);
  for (const Transition move : moves) {
    if (move.blocked) standing += move.weight;
    add_to_exits(chances, move, target, move.chance);
  }
  if (standing > 0) {
    standing_.push_back({slot, split_chance(standing, moves.total_weight())});
  } else if (moves.total_weight() != island.total_weight) {
    redrawn_.push_back({slot, split_chance(island.total_weight, moves.total_weight())});
  }
  for (std::size_t exit = 0; forward_ && exit < exit_kinds; ++exit) {
    if (chances[exit] > 0) exits_[exit].push_back({slot, chances[exit]});
  }
}

void SweepLayer::fill_from(SweepLayer& before) {
  // The factor belongs to the cell that a move leaves: in the old layer going forward, and in the
  // new one going backward.
  if (forward_) before.scale_up_redrawn();
  before.copy_ghosts();
  const double* from = before.slots_.data();
  double* to = slots_.data();
  if (is_split()) {
    apply_split_stencil({from, before.lows_.data()}, {to, lows_.data()}, spans_, split_taps_);
    for (const SlotValue& fixed : not_land_) store(fixed.slot, split_number(fixed.value));
    for (const auto& [here, chance] : standing_) {
      SplitSum<double> sum({to[here], lows_[here]});
      sum.add_product(chance, {from[here], before.lows_[here]});
      store(here, sum.total());
    }
  } else {
    apply_stencil(from, to, spans_, taps_);
    for (const SlotValue& fixed : not_land_) to[fixed.slot] = fixed.value;
    for (const auto& [here, chance] : standing_) to[here] += chance.value() * from[here];
  }
  if (!forward_) scale_up_redrawn();
}

void SweepLayer::copy_ghosts() {
  for (const Ghost ghost : ghosts_) slots_[ghost.slot] = slots_[ghost.original];
  if (!is_split()) return;
  for (const Ghost ghost : ghosts_) lows_[ghost.slot] = lows_[ghost.original];
}

void SweepLayer::scale_up_redrawn() {
  for (const auto& [here, factor] : redrawn_) {
    if (is_split()) {
      SplitSum<double> product;
      product.add_product(factor, {slots_[here], lows_[here]});
      store(here, product.total());
    } else {
      slots_[here] *= factor.value();
    }
  }
}

void SweepLayer::raise_to_floor() {
  for (const Span span : spans_) {
    for (int here = span.begin; here < span.end; ++here) {
      if (slots_[here] < stored_floor) {
        set(here, slots_[here] > least_possible ? stored_floor : stored_zero);
      }
    }
  }
}

void SweepLayer::change_to_split_numbers(const Island& island) {
  lows_.resize(slots_.size());
  for (int here = 0; here < std::ssize(slots_); ++here) set(here, slots_[here]);
  // The chances in `taps_` are rounded to doubles, so these are worked out again from the weights.
  for (std::size_t move = 0; move < taps_.size(); ++move) {
    split_taps_.push_back(
        {taps_[move].offset, split_chance(island.moves[move].weight, island.total_weight)});
  }
}

void SweepLayer::store(int slot, SplitNumber<double> number) {
  slots_[slot] = number.high;
  lows_[slot] = number.low;
}

void SweepLayer::set(int slot, double value) {
  slots_[slot] = value;
  if (is_split()) store(slot, split_number(value));
}

double SweepLayer::total(int left_out) const {
  double sum = 0;
  for (const Span span : spans_) {
    for (int here = span.begin; here < span.end; ++here) sum += here == left_out ? 0 : value(here);
  }
  return sum;
}

double SweepLayer::outflow(Exit exit) const {
  double sum = 0;
  for (const SlotValue& from : exits_[exit]) sum += from.value * value(from.slot);
  return sum;
}

std::uint64_t SweepLayer::step_cost() const {
  std::uint64_t swept = 0;
  for (const Span span : spans_) swept += span.end - span.begin;
  return 32 + swept * taps_.size() / 2 + exits_[into_water].size() + ghosts_.size();
}

}  // namespace brink::island
