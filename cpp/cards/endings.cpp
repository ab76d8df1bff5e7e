#include "cards/endings.hpp"

#include "cards/counting/find_stops.hpp"
#include "cards/reachable.hpp"
#include "cards/rule.hpp"
#include "cards/tuned/closed_form.hpp"
#include "cards/tuned/crossing.hpp"
#include "cards/tuned/squaring.hpp"
#include "common/arithmetic.hpp"

namespace brink::cards {
namespace {

/// The chance of stopping with each hand: chances[row][j] is for the sum `line` + j.
struct Endings {
  std::int64_t line = 0;
  Crossing chances;

  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t row = 0; row < 2; ++row) {
      for (int past = 0; past < std::ssize(chances[row]); ++past) {
        if (chances[row][past] > 0) visit(Hand{line + past, row == 1}, chances[row][past]);
      }
    }
  }
};

/// No hand stops below this sum.
std::int64_t first_stop(const Game& game) {
  return std::max(game.start.sum, game.has_soft_aces() ? game.a - game.soft_bonus : game.a);
}

Crossing crossing_at_start(const Game& game) {
  Crossing crossing;
  crossing.fill(std::vector<double>(1));
  crossing[game.start.row()][0] = 1;
  return crossing;
}

/// With soft aces a hand can stop as early as `a` − `soft_bonus`, so `crossing` is the distribution
/// on first reaching that sum. This continues it to `a`, one card at a time. With plain aces there
/// is nothing left to play.
Endings finish_soft_hands(const Game& game, Crossing crossing) {
  Endings endings{first_stop(game), std::move(crossing)};
  if (endings.line >= game.a) return endings;
  for (std::vector<double>& row : endings.chances) row.resize(game.deck.top() + game.soft_bonus);
  const auto chance_of = [&](Hand hand) -> double& {
    return endings.chances[hand.row()][static_cast<std::size_t>(hand.sum - endings.line)];
  };
  for (std::int64_t sum = endings.line; sum < game.a; ++sum) {
    for (const Hand hand : {Hand{sum, false}, Hand{sum, true}}) {
      if (!game.draws(hand) || chance_of(hand) == 0) continue;
      const double here = std::exchange(chance_of(hand), 0);
      for (const Transition draw : Transitions(game, hand)) {
        chance_of(draw.to) += here * draw.chance;
      }
    }
  }
  return endings;
}

Job<Endings> endings_of(const Game& game, bool may_use_closed_form = true) {
  const std::int64_t line = first_stop(game);
  if (line == game.start.sum) co_return finish_soft_hands(game, crossing_at_start(game));
  if (may_use_closed_form && has_converged(game)) {
    co_return finish_soft_hands(game, crossing_in_the_limit(game));
  }
  Job<Crossing> job =
      game.deck.is_long_run() ? crossing_by_window(game, line) : crossing_by_squaring(game, line);
  co_return finish_soft_hands(game, co_await job);
}

/// Like `endings_of`, but an entry is above 0 exactly when that ending is possible, however
/// unlikely. Its size means nothing.
Job<Endings> possible_endings(const Game& game) {
  const std::int64_t line = first_stop(game);
  if (game.deck.is_long_run() || line == game.start.sum) co_return co_await endings_of(game);
  const ReachableHands reachable(game);
  Crossing crossing;
  crossing.fill(std::vector<double>(game.deck.top()));
  for (std::int64_t sum = line - game.deck.top(); sum < line; ++sum) {
    for (const bool has_ace : {false, true}) {
      const Hand hand{sum, has_ace};
      if (!reachable.contains(hand)) continue;
      for (const Transition draw : Transitions(game, hand)) {
        if (draw.to.sum < line) continue;
        crossing[draw.to.row()][static_cast<std::size_t>(draw.to.sum - line)] = 1;
      }
    }
  }
  co_return finish_soft_hands(game, std::move(crossing));
}

std::vector<double> by_total(const Game& game, const Endings& endings) {
  std::vector<double> chances(game.deck.top() + 2 * game.soft_bonus + 1);
  endings.for_each([&](Hand hand, double chance) {
    chances[static_cast<std::size_t>(game.total(hand) - endings.line)] += chance;
  });
  return chances;
}

}  // namespace

Job<std::vector<FinalSum>> final_sums(const Game& game) {
  if (game.is_real_deck()) co_return (co_await find_stops<double>(game)).final_sums();
  const Endings endings = co_await endings_of(game);
  const std::vector<double> chances = by_total(game, endings);
  std::vector<double> is_possible = chances;
  if (!game.deck.is_long_run()) is_possible = by_total(game, co_await possible_endings(game));
  std::vector<FinalSum> sums;
  for (int past = 0; past < std::ssize(chances); ++past) {
    if (is_possible[past] > 0) sums.push_back({endings.line + past, std::min(chances[past], 1.0)});
  }
  co_return sums;
}

Job<double> mean_draws(const Game& game) {
  if (game.is_real_deck()) co_return (co_await find_stops<double>(game)).mean_draws();
  const Endings endings = co_await endings_of(game);
  CompensatedSum overshoot;
  endings.for_each([&](Hand hand, double chance) {
    overshoot.add(chance * static_cast<double>(hand.sum - endings.line));
  });
  co_return (static_cast<double>(endings.line - game.start.sum) + overshoot.value()) /
      game.deck.mean();
}

Job<Chances> by_squaring(const Game& game) {
  const Endings endings = co_await endings_of(game, false);
  Chances chances;
  endings.for_each(
      [&](Hand hand, double chance) { chances.add(final_chances(game, hand), chance); });
  co_return chances;
}

Job<Possible> possible(const Game& game) {
  if (game.is_real_deck()) {
    const auto [win, lose] = (co_await find_stops<double>(game)).win_and_lose(game);
    co_return Possible{win > 0, lose > 0};
  }
  Possible can;
  // A hand ends between a and a + top − 1, unless it is soft, and a soft hand always wins. If b
  // lies outside that range, there is only one result. Cards 1..n can reach every sum in it, so for
  // them b alone decides which results are possible.
  const bool one_result_only = game.b <= game.a || game.b >= game.a + game.deck.top();
  if ((game.is_classic() || one_result_only) && game.draws(game.start)) {
    can.win = game.b > game.a;
    can.lose = game.b < game.a + game.deck.top();
    co_return can;
  }
  const Endings endings = co_await possible_endings(game);
  endings.for_each(
      [&](Hand hand, double /*chance*/) { (game.wins(hand) ? can.win : can.lose) = true; });
  co_return can;
}

}  // namespace brink::cards
