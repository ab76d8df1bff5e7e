#pragma once

#include <string>

#include "cards/game.hpp"
#include "common/input.hpp"
#include "common/job.hpp"

namespace brink::cards {

struct Answer {
  double win = 0;
  double lose = 0;
  std::string method;
};

/// Runs the named method, or refuses. "auto" takes one that is quick and accurate.
Job<Answer> solve(const Game& game, RawName method = {});

}  // namespace brink::cards
