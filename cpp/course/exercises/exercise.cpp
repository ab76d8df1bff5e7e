#include "course/exercises/exercise.hpp"

#include <array>
#include <cmath>

#include "cards/check.hpp"
#include "cards/solve.hpp"
#include "common/limits.hpp"
#include "island/check.hpp"
#include "island/counting/path_counts.hpp"
#include "island/solve.hpp"

namespace brink::course {

Exercise check_exercise(const RawName& name) {
  static constexpr std::array names{"island", "cards", "leetcode-576", "leetcode-688",
                                    "leetcode-837"};
  return static_cast<Exercise>(one_of(name, "problem", names));
}

WalkInput largest_walk(Exercise exercise) {
  if (exercise == Exercise::leetcode_576) return {.width = 50, .height = 50, .steps = 50};
  const int side = exercise == Exercise::leetcode_688 ? 25 : 30;
  return {.width = side, .height = side, .steps = 100};
}

WalkInput walk_of(Exercise exercise, const Input& input) {
  if (exercise == Exercise::leetcode_576) return {input[1], input[0], input[4], input[3], input[2]};
  if (exercise == Exercise::leetcode_688) return {input[0], input[0], input[3], input[2], input[1]};
  return {input[0], input[0], input[1], input[2], input[3]};
}

GameInput game_of(Exercise exercise, const Input& input) {
  if (exercise == Exercise::leetcode_837) return {input[2], input[1], input[0] + 1};
  return {input[0], input[1], input[2]};
}

Input input_of(Exercise exercise, WalkInput walk) {
  const auto [width, height, x, y, steps] = walk;
  if (exercise == Exercise::leetcode_576) return {height, width, steps, y, x};
  if (exercise == Exercise::leetcode_688) return {width, steps, y, x};
  return {width, x, y, steps};
}

Input input_of(Exercise exercise, GameInput game) {
  if (exercise == Exercise::leetcode_837) return {game.b - 1, game.a, game.top};
  return {game.top, game.a, game.b};
}

Input check_input(Exercise exercise, const std::vector<RawNumber>& raw) {
  Input input;
  const auto next = [&](const char* name, std::int64_t least, std::int64_t most) {
    const RawNumber number = input.size() < raw.size() ? raw[input.size()] : std::nullopt;
    return input.emplace_back(static_cast<int>(whole_within(number, name, least, most)));
  };
  const WalkInput largest = largest_walk(exercise);
  if (exercise == Exercise::cards) {
    next("n", 1, limits::exercise_sum);
    next("b", next("a", 0, limits::exercise_sum) + 1, limits::exercise_sum + 1);
  } else if (exercise == Exercise::leetcode_837) {
    next("k", 0, next("n", 0, limits::exercise_sum));
    next("maxPts", 1, limits::exercise_sum);
  } else if (exercise == Exercise::leetcode_576) {
    const int rows = next("m", 1, largest.height);
    const int columns = next("n", 1, largest.width);
    next("maxMove", 0, largest.steps);
    next("startRow", 0, rows - 1);
    next("startColumn", 0, columns - 1);
  } else if (exercise == Exercise::leetcode_688) {
    const int side = next("n", 1, largest.width);
    next("k", 0, largest.steps);
    next("row", 0, side - 1);
    next("column", 0, side - 1);
  } else {
    const int side = next("n", 1, largest.width);
    next("x", 0, side - 1);
    next("y", 0, side - 1);
    next("steps", 0, largest.steps);
  }
  return input;
}

island::Island island_of(Exercise exercise, WalkInput walk) {
  return island::check({.width = walk.width,
                        .height = walk.height,
                        .x = walk.x,
                        .y = walk.y,
                        .steps = walk.steps,
                        .moves_name = exercise == Exercise::leetcode_688 ? "knight" : "four"});
}

Job<double> expected_output(Exercise exercise, Input input) {
  if (is_game(exercise)) {
    const GameInput given = game_of(exercise, input);
    const cards::RawGame raw{.n = given.top, .a = given.a, .b = given.b};
    const cards::Game game = cards::check(raw);
    const cards::Answer answer = co_await cards::solve(game);
    co_return answer.win;
  }
  const island::Island board = island_of(exercise, walk_of(exercise, input));
  if (exercise == Exercise::leetcode_576) {
    const island::PathCounts paths = co_await island::count_paths(board);
    co_return static_cast<int>(paths.exits % leetcode_modulus);
  }
  const island::Answer answer = co_await island::solve(board);
  co_return exercise == Exercise::island ? answer.death : answer.survival;
}

bool is_accepted(Exercise exercise, double got, double expected) {
  // A count must be exact. One too long for a double is compared by its leading digits.
  if (exercise == Exercise::leetcode_576) return std::abs(got - expected) <= 1e-12 * expected;
  const bool is_leetcode = exercise != Exercise::island && exercise != Exercise::cards;
  return std::abs(got - expected) <= (is_leetcode ? 1e-5 : 1e-6);
}

}  // namespace brink::course
