#pragma once

#include <vector>

#include "cards/game.hpp"
#include "common/job.hpp"

/// How the game ends: the final sums, and what follows from them.
namespace brink::cards {

struct FinalSum {
  std::int64_t sum = 0;
  double chance = 0;
};

/// Every possible final sum, rising. One too unlikely for a double is listed with chance 0.
Job<std::vector<FinalSum>> final_sums(const Game& game);

/// By Wald's identity: the mean gain over the mean card.
Job<double> mean_draws(const Game& game);

/// The chances of the endings that `crossing_by_squaring` leads to. Not for a long run.
Job<Chances> by_squaring(const Game& game);

/// Whether each result has any chance at all, however small.
struct Possible {
  bool win = false;
  bool lose = false;
};

Job<Possible> possible(const Game& game);

}  // namespace brink::cards
