#pragma once

#include "common/job.hpp"
#include "island/question.hpp"

namespace brink::island {

inline constexpr int most_squares_across = 128;

/// Which cells and steps the Walk view's animation covers.
struct Stage {
  /// The whole island and a strip of any open land, or the part of a huge island where the walker
  /// is likely to be.
  Window window;
  /// How many cells across one square of the picture is.
  int block = 1;
  /// The step limit; or less if by then nearly every walk is over, or more would take too long.
  std::int64_t last_step = 0;
};

Job<Stage> set_stage(const Island& island, Question question = {});

}  // namespace brink::island
