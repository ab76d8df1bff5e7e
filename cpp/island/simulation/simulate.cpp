#include "island/simulation/simulate.hpp"

#include <cmath>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "island/part.hpp"
#include "island/reach.hpp"
#include "island/simulation/walker.hpp"
#include "island/tuned/strides.hpp"

namespace brink::island {
namespace {

constexpr std::int64_t effort_between_checks = 512;

bool can_reach_open_land(const Island& island) {
  const Window window = reach_window(island, island.start, limits::side);
  const bool sticks_out = window.left < 0 || window.top < 0 ||
                          window.left + window.width > island.width ||
                          window.top + window.height > island.height;
  return sticks_out && island.has_edge(Edge::open);
}

/// The cells with no way out. A walker on one can never fall in, so its trial can stop there.
class Traps {
 public:
  explicit Traps(const Island& island) : island_(island) {
    if (island.is_plain()) {
      everywhere_ = island.moves.size() == 1 && island.moves[0].dx == 0 && island.moves[0].dy == 0;
    } else if (island.steps > effort_between_checks && island.cells() <= limits::grid_cells &&
               !can_reach_open_land(island)) {
      can_leave_ = explore(island).can_leave;
    }
  }

  [[nodiscard]] bool contains(Cell cell) const {
    return can_leave_.empty() ? everywhere_ : !can_leave_[island_.index(cell)];
  }

 private:
  const Island& island_;
  bool everywhere_ = false;
  std::vector<bool> can_leave_;
};

/// Whether a walk on a plain island is all but sure to need more random draws than a trial may
/// make. By Hoeffding's inequality, the chance that in k moves it strays more than 9 × longest move
/// × √k from its mean path is under 1e-17. If the shore is further than that, the walk will not end
/// in time.
bool exceeds_trial_limit(const Island& island) {
  if (island.steps <= limits::trial_work || !island.is_plain()) return false;
  // With four equal moves the walker makes many moves at once (`leap`), and needs few draws.
  if (island.is_classic()) return false;
  const auto keeps_inland = [&](int Move::* shift, int start, int size) {
    double drift = 0;
    int longest = 0;
    for (const Move& move : island.moves) {
      drift += limits::trial_work * move.chance * move.*shift;
      longest = std::max(longest, std::abs(move.*shift));
    }
    const double most_deviation = 9 * longest * std::sqrt(limits::trial_work);
    return start + std::min(drift, 0.0) >= most_deviation &&
           start + std::max(drift, 0.0) + most_deviation < size;
  };
  return keeps_inland(&Move::dx, island.start.x, island.width) &&
         keeps_inland(&Move::dy, island.start.y, island.height);
}

/// Runs trials until it is time to pause. Kept out of line for the reason given at `apply_stencil`.
[[gnu::noinline]] void run_trials(const Island& island, const Mover& mover, const Traps& traps,
                                  const Question& question, Walker& walker, Trials& trials) {
  // A trapped walker cannot change the result, unless the question is where on land it stands.
  const bool follows_trapped = question.target && island.at(*question.target) == Terrain::land;
  for (bool pause = false; !pause && !trials.finished();) {
    pause = trials.spend(mover.advance(walker, island.steps, effort_between_checks));
    if (walker.ground == Terrain::land && walker.step < island.steps &&
        (follows_trapped || !traps.contains(walker.cell))) {
      continue;
    }
    const std::int64_t steps = walker.ground == Terrain::land ? island.steps : walker.step;
    if (question.ask == Ask::mean) {
      trials.count_score(static_cast<double>(steps));
    } else {
      trials.count(question.holds(walker.ground, walker.cell, island.steps - steps));
    }
    walker = Walker(island, {trials.seed(), trials.next()});
  }
}

}  // namespace

Job<Sample> simulate(const Island& island, Trials trials, Question question) {
  const bool asks_mean = question.ask == Ask::mean;
  if (asks_mean && island.is_endless() && possible(island).walking) reject("steps", "infiniteMean");
  const Mover mover(island);
  const Traps traps(island);
  if (!traps.contains(island.start) && exceeds_trial_limit(island)) refuse_long_trial("steps");
  Walker walker(island, {trials.seed(), trials.next()});
  while (true) {
    if (mover.only_strides() && question.ask == Ask::death) {
      run_trials_in_strides(island, trials);
    } else {
      run_trials(island, mover, traps, question, walker, trials);
    }
    if (trials.finished()) co_return asks_mean ? trials.sample_of_mean() : trials.sample();
    co_yield trials.pause("steps");
  }
}

Job<Walk> walk(const Island& island, TrialId id, std::int64_t until) {
  constexpr std::size_t most_points = 4096;
  const Mover mover(island);
  const Traps traps(island);
  Trials limit = Trials::single();
  Walker walker(island, id);
  Walk record;
  record.path.push_back({walker.cell.x, walker.cell.y, 0});
  std::int64_t spacing = 1;
  while (walker.ground == Terrain::land && walker.step < until) {
    if (until > limits::sweep_steps && traps.contains(walker.cell)) break;
    const std::int64_t next = std::min(until, record.path.back().step + spacing);
    if (limit.spend(mover.advance(walker, next, effort_between_checks))) {
      co_yield limit.pause("steps");
    }
    if (walker.step < next && walker.ground == Terrain::land) continue;
    // When the record is full, keep every other point, and record half as often from now on.
    if (record.path.size() == most_points) {
      for (std::size_t point = 0; point < most_points / 2; ++point) {
        record.path[point] = record.path[2 * point];
      }
      record.path.resize(most_points / 2);
      spacing = std::max(2 * spacing, walker.step / std::ssize(record.path));
    }
    record.path.push_back({walker.cell.x, walker.cell.y, walker.step});
  }
  record.ground = walker.ground;
  co_return record;
}

}  // namespace brink::island
