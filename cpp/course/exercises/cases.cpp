#include "course/exercises/cases.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "common/limits.hpp"
#include "common/random.hpp"

namespace brink::course {
namespace {

/// Collects inputs, each once.
class CaseList {
 public:
  explicit CaseList(Exercise exercise) : exercise_(exercise) {}

  template <class Problem>
  void add(Stage stage, Problem problem) {
    const Input input = input_of(exercise_, problem);
    if (seen_.insert(input).second) cases_.push_back({.input = input, .stage = stage});
  }

  int between(int least, int most) {
    return least + static_cast<int>(random_.below(most - least + 1));
  }

  /// The tiny inputs go smallest first, so that a cache that outlives a call is caught on one.
  std::vector<Case> in_order() {
    const auto rank = [&](const Case& one) {
      int total = std::accumulate(one.input.begin(), one.input.end(), 0);
      // With a single card the player always wins. If such a game came first, a stale cache could
      // not be told from code that always returns 1.
      if (is_game(exercise_)) {
        const GameInput game = game_of(exercise_, one.input);
        if (game.top == 1 && game.a > 0) total += 2;
      }
      return std::pair{one.stage, one.stage == Stage::tiny ? total : 0};
    };
    std::ranges::stable_sort(cases_, {}, rank);
    return cases_;
  }

 private:
  Exercise exercise_;
  Random random_{1, 0};
  std::set<Input> seen_;
  std::vector<Case> cases_;
};

void add_every_start(CaseList& list, int width, int height, int most_steps) {
  for (int steps = 0; steps <= most_steps; ++steps) {
    for (int cell = 0; cell < width * height; ++cell) {
      list.add(Stage::tiny, WalkInput{width, height, cell % width, cell / width, steps});
    }
  }
}

void add_walks(CaseList& list, Exercise exercise) {
  const bool is_square = exercise != Exercise::leetcode_576;
  const bool is_knight = exercise == Exercise::leetcode_688;
  const int tiny_side = is_square ? 4 : 3;
  for (int width = 1; width <= tiny_side; ++width) {
    for (int height = 1; height <= tiny_side; ++height) {
      if (width == height || !is_square) add_every_start(list, width, height, is_knight ? 3 : 4);
    }
  }

  const int side = largest_walk(exercise).width;
  const int longest = largest_walk(exercise).steps;
  list.add(Stage::edge, WalkInput{1, 1, 0, 0, longest});
  for (const int steps : {0, 1, 3}) {
    list.add(Stage::edge, WalkInput{side, side, 0, side - 1, steps});
    list.add(Stage::edge, WalkInput{side, side, side - 1, side - 2, steps});
    list.add(Stage::edge, WalkInput{side, side, side / 2, side / 2, steps});
    if (is_square) continue;
    list.add(Stage::edge, WalkInput{side, 1, side - 1, 0, steps});
    list.add(Stage::edge, WalkInput{1, side, 0, side / 2, steps});
  }
  if (!is_square) list.add(Stage::edge, WalkInput{2, 1, 0, 0, longest});

  // The board is about as wide as a walk strays, so that the answers are far from 0 and 1.
  for (const int steps : {4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 20, 23, 26, 30, 36, 45, 70}) {
    if (steps >= longest) break;
    const int width = std::min(side, (is_knight ? 7 : 4) + steps / 4);
    const int height = is_square ? width : list.between(width - 2, width + 2);
    const int x = list.between(1, width - 2);
    list.add(Stage::random, WalkInput{width, height, x, list.between(0, height - 1), steps});
    if (!is_square) list.add(Stage::random, WalkInput{2, 3, 0, 1, steps});
    // Rows, columns and steps all reach two digits here, while the count is too small to overflow.
    if (steps == 12) list.add(Stage::random, WalkInput{14, 14, 1, 1, 13});
  }

  list.add(Stage::largest, WalkInput{side, side, side / 2 - 1, side / 2, longest});
  list.add(Stage::largest, WalkInput{is_square ? 5 : side, 5, 4, 0, longest});
}

void add_games(CaseList& list) {
  for (int top = 1; top <= 4; ++top) {
    for (int a = 0; a <= 6; ++a) {
      for (int b = a + 1; b <= a + top + 2; ++b) list.add(Stage::tiny, GameInput{top, a, b});
    }
  }

  constexpr int most = limits::exercise_sum;
  for (const GameInput game : {GameInput{most, 0, 1},
                               {1, 0, most + 1},
                               {most, 1, 2},
                               {most, 1, most + 1},
                               {most, 2, most / 2},
                               {2, 9, most + 1},
                               {10, 1, 7}}) {
    list.add(Stage::edge, game);
  }

  // Each size has a long game with low cards, and a short one with high cards. On the second,
  // adding up n entries for each sum is slow long before a recursion gets too deep.
  for (const int a : {4,  6,  8,  10,  12,  14,  16,  18,  20,  22,   25,   28,  32,
                      40, 50, 70, 100, 130, 160, 200, 300, 500, 1000, 2000, 5000}) {
    const int low = list.between(2, 10);
    list.add(Stage::random, GameInput{low, a, a + list.between(1, low - 1)});
    const int high = std::min(most, a * a / 2);
    list.add(Stage::random,
             GameInput{high, a, std::min(most + 1, a + list.between(high / 2, high - 1))});
    // A long hand, which shows a cap on draws before plain recursion runs out of time.
    if (a == 12) list.add(Stage::random, GameInput{1, 40, 41});
  }

  // Many, so that even compiled code cannot afford a × n additions on each.
  for (int count = 0; count < 24; ++count) {
    const int a = list.between(7 * most / 10, 9 * most / 10);
    list.add(Stage::largest, GameInput{most - count, a, most + 1 - count});
  }
  for (const int top : {1, 2, most}) list.add(Stage::largest, GameInput{top, most, most + 1});
}

}  // namespace

Job<Case> case_of(Exercise exercise, Input input, Stage stage) {
  Case made{input, 0, stage};
  made.expected = co_await expected_output(exercise, input);
  if (is_game(exercise)) {
    const GameInput game = game_of(exercise, input);
    made.size = game.a;
    made.work = game.a + game.top;
  } else {
    const WalkInput walk = walk_of(exercise, input);
    made.size = walk.steps;
    made.work =
        walk.width * walk.height * (walk.steps + 1) * (exercise == Exercise::leetcode_688 ? 8 : 4);
  }
  co_return made;
}

Job<std::vector<Case>> cases(Exercise exercise) {
  CaseList list(exercise);
  if (is_game(exercise)) {
    add_games(list);
  } else {
    add_walks(list, exercise);
  }
  std::vector<Case> all = list.in_order();
  for (Case& one : all) one = co_await case_of(exercise, one.input, one.stage);
  co_return all;
}

}  // namespace brink::course
