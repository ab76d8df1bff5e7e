#pragma once

#include <vector>

#include "cards/counting/stops.hpp"
#include "cards/game.hpp"
#include "common/job.hpp"

/// How the game ends: the final sums, and what follows from them.
namespace brink::cards {

using FinalSum = SumChance<double>;

/// Every possible final sum, rising. One too unlikely for a double is listed with chance 0.
Job<std::vector<FinalSum>> final_sums(const Game& game);

/// The mean number of cards drawn. If cards are put back, Wald's identity gives it as (mean final
/// sum − starting sum) / mean card, with aces counted as 1.
Job<double> mean_draws(const Game& game);

/// The chances of winning and losing, from `crossing_by_squaring`. Not for a deck that
/// `is_long_run`.
Job<Chances> by_squaring(const Game& game);

/// Whether each result has any chance at all, however small.
struct Possible {
  bool win = false;
  bool lose = false;
};

Job<Possible> possible(const Game& game);

}  // namespace brink::cards
