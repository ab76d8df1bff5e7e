#include "cards/distributions.hpp"

#include "cards/counting/find_stops.hpp"
#include "common/error.hpp"

namespace brink::cards {
namespace {

/// Whether a hand can draw any number of zeros.
bool has_endless_zeros(const Game& game) {
  return !game.is_real_deck() && game.deck.zero_weight() > 0 && game.draws(game.start);
}

}  // namespace

Job<std::vector<DrawCount<double>>> draw_counts(const Game& game) {
  if (has_endless_zeros(game)) reject("deck", "endlessZeros");
  co_return (co_await find_stops<double>(game)).draw_counts(game);
}

Job<std::vector<DrawCount<Fraction>>> exact_draw_counts(const Game& game) {
  if (has_endless_zeros(game)) reject("deck", "endlessZeros");
  co_return (co_await find_stops<BigInt>(game)).draw_counts(game);
}

Job<std::vector<SumChance<Fraction>>> exact_final_sums(const Game& game) {
  co_return (co_await find_stops<BigInt>(game)).final_sums();
}

Job<Fraction> exact_mean_draws(const Game& game) {
  const Fraction mean = (co_await find_stops<BigInt>(game)).mean_draws();
  if (!has_endless_zeros(game)) co_return mean;
  // On average it takes all / nonzero draws to get each card that is not a zero.
  co_return lowest_terms(mean.numerator * game.listed_total,
                         mean.denominator * game.deck.nonzero_weight());
}

}  // namespace brink::cards
