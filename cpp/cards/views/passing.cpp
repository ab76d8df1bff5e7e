#include "cards/views/passing.hpp"

#include <algorithm>

#include "cards/counting/by_hands.hpp"
#include "cards/rule.hpp"
#include "cards/simulation/bins.hpp"
#include "cards/views/asked.hpp"
#include "common/arithmetic.hpp"

namespace brink::cards {
namespace {

/// The longest game with soft aces that `passing_by_memo` is used for. It recurses this deep.
constexpr std::int64_t longest_soft_game = 200;

/// With plain aces the sum only grows. So a hand passes through `total` exactly if it would stop
/// there in the game whose a is `total`.
Game stopping_at(Game game, std::int64_t total) {
  game.a = game.target = total;
  game.ask = Ask::sum;
  return game;
}

/// With soft aces a total can come up twice, once soft and once hard, and must count only once.
/// `memo` holds −1 for a state that has not been solved.
double passing_by_memo(const Game& game, Hand hand, std::int64_t total, std::vector<double>& memo) {
  if (game.total(hand) == total) return 1;
  if (hand.sum > total || !game.draws(hand)) return 0;
  const auto state = static_cast<std::size_t>(state_index(game, hand));
  if (state >= memo.size()) memo.resize(2 * state + 1, -1);
  if (memo[state] < 0) {
    double chance = 0;
    for (const Transition draw : Transitions(game, hand)) {
      chance += draw.chance * passing_by_memo(game, draw.to, total, memo);
    }
    memo[state] = std::min(chance, 1.0);
  }
  return memo[state];
}

/// How many totals to give, counting down from the lowest final one.
std::int64_t totals_to_give(const Game& game) {
  constexpr double work_budget = 3e8;
  if (!game.draws(game.start) || Bins(game).width > 1) return 0;
  if (game.has_soft_aces()) {
    const std::int64_t depth = game.is_real_deck() ? most_draws(game) : game.distance();
    if (depth > longest_soft_game) return 0;
  }
  const double affordable = work_budget / asked_work(game);
  return static_cast<std::int64_t>(std::min(std::max(2.0 * game.deck.top(), 24.0), affordable));
}

}  // namespace

Job<Passing> passing_chances(const Game& game) {
  const std::int64_t end = lowest_final_total(game);
  // A soft start can fall back to a total below its own.
  Passing passing{std::max(game.start.sum + 1, end - totals_to_give(game))};
  for (std::int64_t total = passing.first; total < end; ++total) {
    if (game.has_soft_aces()) {
      std::vector<double> memo;
      passing.chances.push_back(passing_by_memo(game, game.start, total, memo));
    } else {
      const Game shorter = stopping_at(game, total);
      const Chance stops_there = co_await asked_value(shorter);
      passing.chances.push_back(stops_there.value);
    }
    co_yield divide(total - passing.first, end - passing.first);
  }
  co_return passing;
}

}  // namespace brink::cards
