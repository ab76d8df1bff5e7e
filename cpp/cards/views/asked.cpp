#include "cards/views/asked.hpp"

#include <cmath>
#include <limits>

#include "cards/counting/find_stops.hpp"
#include "cards/distributions.hpp"
#include "cards/endings.hpp"
#include "cards/exact.hpp"
#include "common/arithmetic.hpp"

namespace brink::cards {
namespace {

/// Keeps a chance that is possible above 0, as `chance_of` needs.
double at_least_possible(double chance) {
  return std::max(chance, std::numeric_limits<double>::denorm_min());
}

template <class Number>
Number asked_amount(const Game& game, const Stops<Number>& stops, bool holds) {
  const Number amount = stops.sum_of([&](std::int64_t total, std::int64_t draws) -> std::int64_t {
    return game.ask == Ask::mean ? draws - game.start.drawn : game.holds(total, draws) == holds;
  });
  // A hand that is still drawing has more cards than any question allows.
  return holds ? amount : amount + stops.unfinished;
}

}  // namespace

Job<Chance> win_chance(const Game& game, Chances chances) {
  settle_complements(chances.win, chances.lose);
  Chance chance{chances.win, chances.lose, !game.draws(game.start)};
  if (!chance.sure && (chances.win == 0 || chances.lose == 0)) {
    const Possible can = co_await possible(game);
    chance.sure = !can.win || !can.lose;
  }
  co_return chance;
}

Job<Chance> asked_value(const Game& game) {
  if (game.needs_history()) {
    const Stops<double> stops = co_await find_stops<double>(game);
    const auto side = [&](bool holds) {
      const double amount = asked_amount(game, stops, holds);
      return amount > 0 ? at_least_possible(stops.chance_of(amount)) : 0;
    };
    co_return game.ask == Ask::mean ? as_chance(side(true)) : chance_of(side(true), side(false));
  }
  if (game.ask == Ask::mean) co_return as_chance(co_await mean_draws(game));
  if (game.ask == Ask::win) {
    const Answer answer = co_await solve(game);
    co_return co_await win_chance(game, {answer.win, answer.lose});
  }
  const std::vector<FinalSum> sums = co_await final_sums(game);
  double on_target = 0;
  double elsewhere = 0;
  for (const FinalSum& ending : sums) {
    (ending.sum == game.target ? on_target : elsewhere) += at_least_possible(ending.chance);
  }
  co_return chance_of(on_target, elsewhere);
}

Job<Fraction> asked_fraction(const Game& game) {
  if (game.ask == Ask::win) co_return (co_await exact(game)).win;
  if (game.ask == Ask::mean && !game.is_real_deck()) co_return co_await exact_mean_draws(game);
  const Stops<BigInt> stops = co_await find_stops<BigInt>(game);
  co_return stops.chance_of(asked_amount(game, stops, true));
}

double asked_work(const Game& game) {
  if (game.needs_history()) return stops_work(game, quickest_stops_method(game), false);
  const double top = game.deck.top();
  const auto distance = static_cast<double>(game.distance());
  return game.deck.is_long_run() ? 16 * (std::min(distance, 17 * top) + 4 * top)
                                 : 4 * top * top * binary_log(distance + top + 1);
}

Job<AskedAnswer> solve_asked(const Game& game) {
  const Game plain = without_question(game);
  AskedAnswer found;
  found.answer = co_await solve(plain);
  Job<Chance> job = game.ask == Ask::win ? win_chance(game, {found.answer.win, found.answer.lose})
                                         : asked_value(game);
  found.asked = co_await job;
  co_return found;
}

}  // namespace brink::cards
