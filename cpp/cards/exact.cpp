#include "cards/exact.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "cards/endings.hpp"
#include "common/arithmetic.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"

namespace brink::cards {
namespace {

/// The window recurrence, times n^d: q(d) = (n + 1)·q(d − 1) − n^n·q(d − 1 − n).
Job<Fraction> win_by_window(const Game& game) {
  const int n = game.deck.top();
  const auto distance = static_cast<int>(game.distance());
  // Only the values that will leave the window before the end are kept.
  std::vector<BigInt> waiting(std::min(n + 1, distance));
  BigInt scaled = std::clamp<std::int64_t>(game.b - game.a, 0, n);
  BigInt power = n;
  BigInt leaving;
  Pace pace;
  for (int d = 2; d <= distance; ++d) {
    if (d + n <= distance) waiting[(d - 1) % (n + 1)] = scaled;
    scaled *= n + 1;
    if (d - 1 > n) {
      scaled -= multiply(leaving, power, waiting[d % (n + 1)]);
    } else if (game.a - d + 1 + n < game.b) {
      scaled -= power;
    }
    if (d <= n) power *= n;
    if (pace.due(cost_of(scaled) * (d > n ? cost_of(power) / 8 : 2))) co_yield share(d, distance);
  }
  co_return lowest_terms(scaled, pow(BigInt(n), distance), n);
}

/// Rings of the last `top` scaled chances, by distance from `a`: without and with an ace.
using Rows = std::array<std::vector<BigInt>, 2>;

/// `power` is (total weight)^(d − 1), for a hand d short of `a`.
BigInt scaled_mean(const Game& game, const Rows& rows, Hand hand, const BigInt& power) {
  const std::int64_t d = game.a - hand.sum;
  int kind = game.deck.kinds() - 1;
  std::uint64_t winning = 0;
  for (; kind >= 0 && game.deck.card(kind).value >= d; --kind) {
    const Card card = game.deck.card(kind);
    if (game.wins(game.after(hand, card.value))) winning += card.weight;
  }
  // Horner's rule: a card worth v lands on an entry that is v − 1 powers of the total short.
  BigInt scaled = 0;
  for (int value = kind < 0 ? 0 : game.deck.card(kind).value; value > 0; --value) {
    scaled *= game.deck.total_weight();
    if (kind < 0 || game.deck.card(kind).value != value) continue;
    const std::vector<BigInt>& row = rows[game.after(hand, value).row()];
    add_product(scaled, row[static_cast<std::size_t>(d - value) % row.size()],
                game.deck.card(kind--).weight);
  }
  add_product(scaled, power, winning);
  return scaled;
}

Job<Fraction> win_by_table(const Game& game) {
  const auto distance = static_cast<int>(game.distance());
  const int ring = std::min(game.deck.top(), distance) + 1;
  Rows rows;
  rows.fill(std::vector<BigInt>(ring));
  BigInt power = 1;
  Pace pace;
  for (int d = 1; d <= distance; ++d) {
    const BigInt certain = power * game.deck.total_weight();
    for (int row = 0; row < game.rows(); ++row) {
      const Hand hand{game.a - d, row == 1};
      rows[row][d % ring] = game.draws(hand) ? scaled_mean(game, rows, hand, power) : certain;
    }
    power = certain;
    if (pace.due(ring * cost_of(power) + game.deck.kinds())) co_yield share(d, distance);
  }
  co_return lowest_terms(rows[game.start.row()][distance % ring], power, game.deck.total_weight());
}

}  // namespace

Job<ExactAnswer> exact(const Game& game) {
  const Possible can = co_await possible(game);
  ExactAnswer answer;
  answer.win.numerator = can.win ? 1 : 0;
  if (can.win && can.lose) {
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
