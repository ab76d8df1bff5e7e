#include "cards/exact.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "cards/counting/find_stops.hpp"
#include "cards/endings.hpp"
#include "cards/rule.hpp"
#include "common/arithmetic.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"

namespace brink::cards {
namespace {

/// Cards 1..n. Let q(d) be n^d × the chance of winning from d short of `a`, which is an integer.
/// The recurrence of classic/window_recursion.hpp then becomes
///
///     q(d) = (n + 1) × q(d − 1) − n^n × q(d − 1 − n)
Job<Fraction> win_by_window(const Game& game) {
  const int n = game.deck.top();
  const auto distance = static_cast<int>(game.distance());
  // A ring buffer of the last n + 1 values of q, for the term q(d − 1 − n).
  std::vector<BigInt> earlier(std::min(n + 1, distance));
  BigInt numerator = std::clamp<std::int64_t>(game.b - game.a, 0, n);
  BigInt power = n;
  BigInt product;
  Pace pace;
  for (int d = 2; d <= distance; ++d) {
    if (d + n <= distance) earlier[(d - 1) % (n + 1)] = numerator;
    numerator *= n + 1;
    if (d - 1 > n) {
      numerator -= multiply(product, power, earlier[d % (n + 1)]);
    } else if (game.a - d + 1 + n < game.b) {
      numerator -= power;
    }
    if (d <= n) power *= n;
    if (pace.due(cost_of(numerator) * (d > n ? cost_of(power) / 8 : 2))) {
      co_yield divide(d, distance);
    }
  }
  co_return lowest_terms(numerator, pow(BigInt(n), distance), n);
}

/// The latest numerators, in ring buffers indexed by distance from `a`: without an ace, and with
/// one.
using Rows = std::array<std::vector<BigInt>, 2>;

/// The numerator for a hand that draws and is d short of `a`. With W for the total weight,
///
///     q(d) = Σ weight(v) × W^(v − 1) × q(d − v)   over the cards v < d
///          + W^(d − 1) × the weight of the cards that reach `a` and win
///
/// `power` is W^(d − 1). The first sum is found by Horner's rule, from the highest card down.
BigInt numerator_of(const Game& game, const Rows& rows, Hand hand, const BigInt& power) {
  const Transitions draws(game, hand);
  BigInt sum = 0;
  // `sum` still has to be multiplied by W this many times.
  int exponent = 0;
  std::uint64_t winning = 0;
  for (int kind = draws.size() - 1; kind >= 0; --kind) {
    const Transition draw = draws[kind];
    if (draw.to.sum >= game.a) {
      if (game.wins(draw.to)) winning += draw.weight;
      continue;
    }
    for (; exponent > draw.card - 1; --exponent) sum *= draws.total_weight();
    exponent = draw.card - 1;
    const std::vector<BigInt>& row = rows[draw.to.row()];
    add_product(sum, row[static_cast<std::size_t>(game.a - draw.to.sum) % row.size()], draw.weight);
  }
  for (; exponent > 0; --exponent) sum *= draws.total_weight();
  add_product(sum, power, winning);
  return sum;
}

Job<Fraction> win_by_table(const Game& game) {
  const auto distance = static_cast<int>(game.distance());
  const int ring = std::min(game.deck.top(), distance) + 1;
  Rows rows;
  rows.fill(std::vector<BigInt>(ring));
  BigInt power = 1;
  Pace pace;
  for (int d = 1; d <= distance; ++d) {
    const BigInt denominator = power * game.deck.total_weight();
    for (int row = 0; row < game.rows(); ++row) {
      const Hand hand{game.a - d, row == 1};
      rows[row][d % ring] = game.draws(hand) ? numerator_of(game, rows, hand, power) : denominator;
    }
    power = denominator;
    if (pace.due(ring * cost_of(power) + game.deck.kinds())) co_yield divide(d, distance);
  }
  co_return lowest_terms(rows[game.start.row()][distance % ring], power, game.deck.total_weight());
}

}  // namespace

Job<ExactAnswer> exact(const Game& game) {
  const Possible can = co_await possible(game);
  ExactAnswer answer;
  answer.win.numerator = can.win ? 1 : 0;
  if (can.win && can.lose && game.is_real_deck()) {
    const Stops<BigInt> stops = co_await find_stops<BigInt>(game);
    answer.win = stops.chance_of(stops.win_and_lose(game).first);
  } else if (can.win && can.lose) {
    const std::int64_t most =
        game.is_classic() ? limits::run_fraction_sums : limits::deck_fraction_sums;
    if (game.distance() > most) {
      refuse_too_large("a", "cardFractions", {{"limit", most}, {"fitting", game.start.sum + most}});
    }
    Job<Fraction> job = game.is_classic() ? win_by_window(game) : win_by_table(game);
    answer.win = co_await job;
  }
  answer.lose = complement(answer.win);
  co_return answer;
}

}  // namespace brink::cards
