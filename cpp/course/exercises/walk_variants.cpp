#include <array>
#include <cmath>
#include <map>
#include <numeric>

#include "course/exercises/variants.hpp"
#include "island/rule.hpp"

namespace brink::course {
namespace {

/// Which of a cell's ways into the water are counted.
enum class Exits : std::uint8_t { all, one_per_cell, one_per_axis };

/// Counts of paths, as doubles.
struct PathTally {
  double fell = 0;
  double fell_last = 0;
  double inside = 0;
  /// The chance of falling in at all, and on the last step.
  double death = 0;
  double last_death = 0;
  /// The number of move sequences of full length.
  double sequences = 1;
};

PathTally tally_paths(const island::Island& board, Exits rule = Exits::all) {
  PathTally tally{.inside = 1};
  std::vector<double> layer(board.cells());
  layer[board.index(board.start)] = 1;
  for (int step = 1; step <= board.steps; ++step) {
    std::vector<double> next(layer.size());
    tally.fell_last = 0;
    for (int index = 0; index < board.cells(); ++index) {
      if (layer[index] == 0) continue;
      std::array<int, 2> exits{};
      for (const island::Transition move : island::Transitions(board, board.cell(index))) {
        if (move.ground == island::Terrain::land) {
          next[board.index(move.to)] += layer[index];
        } else {
          ++exits[move.shift.x == 0 ? 0 : 1];
        }
      }
      int counted = exits[0] + exits[1];
      if (rule == Exits::one_per_cell) counted = std::min(counted, 1);
      if (rule == Exits::one_per_axis) counted = std::min(exits[0], 1) + std::min(exits[1], 1);
      tally.fell_last += counted * layer[index];
    }
    layer = next;
    tally.sequences *= static_cast<double>(board.moves.size());
    tally.fell += tally.fell_last;
    tally.last_death = tally.fell_last / tally.sequences;
    tally.death += tally.last_death;
    tally.inside = std::accumulate(layer.begin(), layer.end(), 0.0);
  }
  return tally;
}

/// The right recursion, with a memo that is keyed by the cell and the steps left but not by the
/// board, and that is never emptied.
class StaleWalkMemo {
 public:
  explicit StaleWalkMemo(Exercise exercise) : exercise_(exercise) {}

  Prediction operator()(const Input& input) {
    const island::Island board = island_of(exercise_, walk_of(exercise_, input));
    return {value(board, board.start, static_cast<int>(board.steps))};
  }

 private:
  double value(const island::Island& board, island::Cell cell, int steps) {
    const bool asks_survival = exercise_ == Exercise::leetcode_688;
    const bool counts = exercise_ == Exercise::leetcode_576;
    if (!board.contains(cell)) return asks_survival ? 0 : 1;
    if (steps == 0) return asks_survival ? 1 : 0;
    const std::array key{cell.x, cell.y, steps};
    if (known_.contains(key)) return known_[key];
    double total = 0;
    for (const island::Transition move : island::Transitions(board, cell)) {
      total += (counts ? 1 : move.chance) * value(board, move.to, steps - 1);
    }
    return known_[key] = counts ? std::fmod(total, leetcode_modulus) : total;
  }

  Exercise exercise_;
  std::map<std::array<int, 3>, double> known_;
};

/// A count modulo 10⁹ + 7, which is not known once a double has lost its last digits.
Prediction remainder_of(double count) {
  if (count >= 0x1p53) return {.kind = Prediction::Kind::undefined};
  return {std::fmod(count, leetcode_modulus)};
}

/// The mistakes that are made on the way in: the right method, on the wrong walk.
void add_misreadings(std::vector<Variant>& variants, Exercise exercise) {
  const auto misread = [&](Mistake mistake, void (*change)(WalkInput&)) {
    variants.push_back({mistake, [=](const Input& input) -> Prediction {
                          WalkInput walk = walk_of(exercise, input);
                          change(walk);
                          const bool is_possible = walk.steps >= 0 && walk.x >= 0 && walk.y >= 0 &&
                                                   walk.x < walk.width && walk.y < walk.height;
                          if (!is_possible) return {.kind = Prediction::Kind::undefined};
                          return {expected_output(exercise, input_of(exercise, walk)).run()};
                        }});
  };
  misread(Mistake::row_and_column_swapped, [](WalkInput& walk) { std::swap(walk.x, walk.y); });
  misread(Mistake::counts_from_one, [](WalkInput& walk) {
    --walk.x;
    --walk.y;
  });
  misread(Mistake::one_step_short, [](WalkInput& walk) { --walk.steps; });
}

}  // namespace

std::vector<Variant> walk_variants(Exercise exercise) {
  std::vector<Variant> variants;
  const auto add = [&](Mistake mistake, Prediction (*read)(const PathTally&),
                       Exits rule = Exits::all) {
    variants.push_back({mistake, [=](const Input& input) {
                          return read(
                              tally_paths(island_of(exercise, walk_of(exercise, input)), rule));
                        }});
  };
  using Tally = const PathTally&;
  if (exercise == Exercise::leetcode_576) {
    add(Mistake::no_modulus, [](Tally t) { return Prediction{t.fell}; });
    add(Mistake::overflow, [](Tally t) {
      return Prediction{
          t.fell, t.fell < leetcode_modulus ? Prediction::Kind::known : Prediction::Kind::garbled};
    });
    add(Mistake::last_step_only, [](Tally t) { return remainder_of(t.fell_last); });
    add(Mistake::counts_survivors, [](Tally t) { return remainder_of(t.inside); });
    for (const Exits rule : {Exits::one_per_cell, Exits::one_per_axis}) {
      add(Mistake::exits_counted_once, [](Tally t) { return remainder_of(t.fell); }, rule);
    }
  } else if (exercise == Exercise::leetcode_688) {
    add(Mistake::opposite, [](Tally t) { return Prediction{t.death}; });
    add(Mistake::counts_paths, [](Tally t) { return Prediction{t.inside / (t.fell + t.inside)}; });
    add(Mistake::counts_paths, [](Tally t) { return Prediction{1 - t.fell / t.sequences}; });
    add(Mistake::last_step_only, [](Tally t) { return Prediction{1 - t.last_death}; });
    add(
        Mistake::exits_counted_once, [](Tally t) { return Prediction{1 - t.death}; },
        Exits::one_per_cell);
  } else {
    add(Mistake::opposite, [](Tally t) { return Prediction{t.inside / t.sequences}; });
    add(Mistake::counts_paths, [](Tally t) { return Prediction{t.fell / (t.fell + t.inside)}; });
    add(Mistake::counts_paths, [](Tally t) { return Prediction{t.fell / t.sequences}; });
    add(Mistake::last_step_only, [](Tally t) { return Prediction{t.last_death}; });
    for (const Exits rule : {Exits::one_per_cell, Exits::one_per_axis}) {
      add(Mistake::exits_counted_once, [](Tally t) { return Prediction{t.death}; }, rule);
    }
  }
  add_misreadings(variants, exercise);
  variants.push_back({Mistake::stale_cache, StaleWalkMemo(exercise)});
  return variants;
}

}  // namespace brink::course
