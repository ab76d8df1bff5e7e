#include "island/endless/elimination.hpp"

#include <cmath>
#include <cstdlib>

#include "common/arithmetic.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/simd.hpp"
#include "common/wide_float.hpp"
#include "island/chain.hpp"
#include "island/endless/draining.hpp"

namespace brink::island {
namespace {

/// Up to this band, elimination takes so little time that draining is not worth a try.
constexpr int widest_quick_band = 300;

int band_of(const Chain& chain) {
  int band = 0;
  for (int state = 0; state < chain.size(); ++state) {
    for (const Transition step : chain.from(state)) {
      const int next = chain.next(step);
      if (next >= 0) band = std::max(band, std::abs(next - state));
    }
  }
  return band;
}

/// Numbers the cells that have a way out: row by row, column by column or by distance from the
/// start, whichever gives the narrowest band.
Chain narrowest_chain(const Island& island, const Reach& reach) {
  std::vector<int> by_distance;
  std::vector<bool> chosen(reach.can_leave.size());
  for (const int index : reach.cells) {
    chosen[index] = reach.can_leave[index];
    if (chosen[index]) by_distance.push_back(index);
  }
  Chain best(island, std::move(by_distance));
  int least_band = band_of(best);
  for (const bool by_rows : {true, false}) {
    std::vector<int> cells;
    for (int rank = 0; rank < std::ssize(chosen); ++rank) {
      const int index = by_rows ? rank : island.index({rank / island.height, rank % island.height});
      if (chosen[index]) cells.push_back(index);
    }
    Chain chain(island, std::move(cells));
    if (const int band = band_of(chain); band < least_band) {
      least_band = band;
      best = std::move(chain);
    }
  }
  return best;
}

/// The part of the matrix that is in use. Eliminating a state changes only the next `band` states,
/// so only `width` = band + 1 states are stored at a time. State s has row and column s % width,
/// and when it is eliminated, state s + width takes them over.
template <class Real>
class ActiveRows {
 public:
  ActiveRows(const Chain& chain, int band)
      : chain_(chain),
        width_(band + 1),
        mean_column_(width_ + chain.endings()),
        rows_(width_ + 1, std::vector<Real>(mean_column_ + 1)) {
    for (int state = 0; state < std::min(width_, chain.size()); ++state) add_state(state);
  }

  /// Eliminates `state`, the lowest one stored: each step i → state is replaced by steps i → j, for
  /// every j that can follow `state`.
  void eliminate_state(int state) {
    const int place = state % width_;
    std::vector<Real>& pivot_row = rows_[place];
    // A walker who comes back to this state just chooses again, so drop that entry and scale the
    // others up to sum to 1.
    pivot_row[place] = 0;
    Real total = 0;
    for (int column = 0; column < mean_column_; ++column) total += pivot_row[column];
    for (Real& entry : pivot_row) entry = entry / total;
    for (std::vector<Real>& row : rows_) {
      if (&row != &pivot_row) {
        add_scaled(row.data(), std::span<const Real>(pivot_row), std::exchange(row[place], 0));
      }
    }
    std::ranges::fill(pivot_row, 0);
    if (state + width_ < chain_.size()) add_state(state + width_);
  }

  /// The chance of each ending, and then the mean number of steps.
  [[nodiscard]] std::vector<double> answer() const {
    std::vector<double> columns;
    for (int column = width_; column <= mean_column_; ++column) {
      columns.push_back(static_cast<double>(rows_.back()[column]));
    }
    return columns;
  }

 private:
  /// Fills in the steps between `state` and the lower states that are stored, in both directions.
  void add_state(int state) {
    const int place = state % width_;
    for (const Transition step : chain_.from(state)) {
      const int next = chain_.next(step);
      const int column = next < 0 ? width_ + Chain::ending_of(next) : next % width_;
      if (next <= state) rows_[place][column] += step.chance;
    }
    chain_.for_each_previous(state, [&](int previous, double chance) {
      if (previous < state) rows_[previous % width_][place] += chance;
    });
    rows_[place][mean_column_] = 1;
    // The last row is an extra state that leads only to the start and is never eliminated. In the
    // end it leads only to the endings, so it holds the answer.
    if (state == chain_.start()) rows_.back()[place] = 1;
  }

  const Chain& chain_;
  int width_;
  /// The last column, after those of the states and the endings.
  int mean_column_;
  std::vector<std::vector<Real>> rows_;
};

template <class Real>
Job<std::vector<double>> eliminate(const Chain& chain, int band) {
  ActiveRows<Real> rows(chain, band);
  Pace pace;
  for (int state = 0; state < chain.size(); ++state) {
    rows.eliminate_state(state);
    if (pace.due(std::uint64_t{64} +
                 static_cast<std::uint64_t>(band) * (band + chain.endings() + 64))) {
      co_yield divide(state, chain.size());
    }
  }
  co_return rows.answer();
}

void require_elimination_fits(const Chain& chain, int band) {
  const std::int64_t columns = band + chain.endings() - Chain::first_named;
  const std::int64_t entries = band * columns;
  if (entries <= limits::elimination_band * limits::elimination_band &&
      entries * chain.size() <= limits::elimination_work) {
    return;
  }
  if (columns == band) {
    refuse_too_large("steps", "eliminationWork",
                     {{"mostWork", limits::elimination_work},
                      {"widestBand", limits::elimination_band},
                      {"cells", chain.size()},
                      {"band", band}});
  }
  refuse_too_large("steps", "endingsWork",
                   {{"mostWork", limits::elimination_work},
                    {"widestBand", limits::elimination_band},
                    {"cells", chain.size()},
                    {"band", band},
                    {"endings", columns - band}});
}

/// Each visit to a cell can lose about 1e-323 to underflow. A wind that holds the walker against a
/// wall can cause so many visits that this shows. Then the chain must be solved again with a wider
/// exponent.
bool has_lost_digits(double mean_steps, double least_chance) {
  return !(mean_steps * 1e-308 < std::max(least_chance, 1e-300));
}

Outcome outcome_of(const std::vector<double>& columns) {
  return {columns[Chain::water], columns[Chain::harbour], columns[Chain::trap], columns.back()};
}

}  // namespace

Job<Outcome> by_elimination(const Island& island, const Reach& reach, bool with_mean) {
  if (!reach.can_leave[island.index(island.start)]) co_return Outcome{.walking = 1};
  const Chain chain = narrowest_chain(island, reach);
  const int band = band_of(chain);
  const std::int64_t work = std::int64_t{band} * band * chain.size();
  if (chain.size() <= limits::draining_cells && band > widest_quick_band) {
    const std::optional<Outcome> drained = co_await by_draining(
        island, reach, with_mean, std::min(work, limits::elimination_work) / 4);
    if (drained) co_return *drained;
  }
  require_elimination_fits(chain, band);
  const Outcome outcome = outcome_of(co_await eliminate<double>(chain, band));
  if (!has_lost_digits(outcome.mean_steps, reach.least_chance(outcome))) co_return outcome;
  co_return outcome_of(co_await eliminate<WideFloat>(chain, band));
}

Job<std::vector<double>> endings_by_elimination(const Island& island, const Reach& reach,
                                                std::vector<Cell> named) {
  Chain chain = narrowest_chain(island, reach);
  chain.name_endings(std::move(named));
  std::vector<double> columns(chain.endings() + 1);
  columns[Chain::trap] = 1;
  if (chain.size() > 0) {
    const int band = band_of(chain);
    require_elimination_fits(chain, band);
    columns = co_await eliminate<double>(chain, band);
    double least = 1;
    for (int ending = Chain::first_named; ending < chain.endings(); ++ending) {
      least = std::min(least, columns[ending]);
    }
    if (has_lost_digits(columns.back(), least)) {
      columns = co_await eliminate<WideFloat>(chain, band);
    }
  }
  columns.pop_back();
  co_return columns;
}

}  // namespace brink::island
