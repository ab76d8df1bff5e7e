#pragma once

#include <cstdint>
#include <vector>

#include "course/exercises/exercise.hpp"

namespace brink::course {

/// Why a case is there. They run in this order.
enum class Stage : std::uint8_t { tiny, edge, random, largest };

struct Case {
  Input input;
  double expected = 0;
  Stage stage = Stage::tiny;
  /// The most steps or draws that it can take, which is how deep a recursion goes.
  int size = 0;
  /// About how many additions a good solution makes. The time allowed is in proportion.
  double work = 0;
};

Job<Case> case_of(Exercise exercise, Input input, Stage stage = Stage::edge);

/// Every tiny input, the edges, seeded random inputs of rising size, and the largest. Even plain
/// recursion gets through the first two stages, so it is judged on its answers before its speed.
Job<std::vector<Case>> cases(Exercise exercise);

}  // namespace brink::course
