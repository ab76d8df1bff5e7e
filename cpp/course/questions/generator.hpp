#pragma once

#include <cstdint>
#include <vector>

#include "common/input.hpp"
#include "common/job.hpp"
#include "course/questions/question.hpp"

namespace brink::course {

struct RawOrder {
  RawNumber version;
  RawNumber seed;
  RawName kind;
  RawName level;
  RawNumber students;
};

/// One question for each student, all of one kind and level.
struct Order {
  std::int64_t seed = 0;
  Kind kind = Kind::island_chance;
  Level level = Level::easy;
  int students = 1;
};

/// Throws an `Error` for the first field that is wrong.
Order check_order(const RawOrder& raw);

/// Questions that all differ, or a refusal if there are too few. A larger class begins with the
/// same questions as a smaller one. O(students) time.
Job<std::vector<Question>> generate(const Order& order);

}  // namespace brink::course
