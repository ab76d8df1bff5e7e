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

/// Runs a method that is quick and accurate for this problem.
Job<Answer> solve(const Game& game);

/// Runs the named method, or refuses. "auto", or no name, chooses as above.
Job<Answer> solve(const Game& game, const RawName& method);

}  // namespace brink::cards
