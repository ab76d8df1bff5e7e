#pragma once

#include <cstdint>
#include <vector>

#include "common/input.hpp"
#include "common/job.hpp"
#include "island/island.hpp"

/// The five programming exercises. Each is one of the two problems, with its arguments in an order
/// of its own.
namespace brink::course {

enum class Exercise : std::uint8_t { island, cards, leetcode_576, leetcode_688, leetcode_837 };

/// The arguments of one call of the learner's function.
using Input = std::vector<int>;

struct WalkInput {
  int width = 1;
  int height = 1;
  int x = 0;
  int y = 0;
  int steps = 0;
};

/// Cards 1..top are drawn while the sum is below `a`, and a sum below `b` wins. a < b.
struct GameInput {
  int top = 1;
  int a = 0;
  int b = 1;
};

inline constexpr int leetcode_modulus = 1'000'000'007;

Exercise check_exercise(const RawName& name);

inline bool is_game(Exercise exercise) {
  return exercise == Exercise::cards || exercise == Exercise::leetcode_837;
}

/// The largest side and number of steps that a walking exercise allows.
WalkInput largest_walk(Exercise exercise);

WalkInput walk_of(Exercise exercise, const Input& input);
GameInput game_of(Exercise exercise, const Input& input);
Input input_of(Exercise exercise, WalkInput walk);
Input input_of(Exercise exercise, GameInput game);

/// Throws an `Error` for the first argument that the exercise does not allow.
Input check_input(Exercise exercise, const std::vector<RawNumber>& raw);

island::Island island_of(Exercise exercise, WalkInput walk);

/// What a right solution returns, from the solver.
Job<double> expected_output(Exercise exercise, Input input);

/// Whether `got` is as near to `expected` as the exercise demands.
bool is_accepted(Exercise exercise, double got, double expected);

}  // namespace brink::course
