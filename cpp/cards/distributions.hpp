#pragma once

#include <vector>

#include "cards/counting/stops.hpp"
#include "common/job.hpp"

/// The distributions that have to be found draw by draw. endings.hpp has the others.
namespace brink::cards {

/// Rejects a deck with cards worth 0 that are put back, since the list would have no end.
Job<std::vector<DrawCount<double>>> draw_counts(const Game& game);
Job<std::vector<DrawCount<Fraction>>> exact_draw_counts(const Game& game);

Job<std::vector<SumChance<Fraction>>> exact_final_sums(const Game& game);
Job<Fraction> exact_mean_draws(const Game& game);

}  // namespace brink::cards
