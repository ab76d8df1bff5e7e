#include "cards/views/curve.hpp"

#include <numeric>

#include "cards/endings.hpp"
#include "cards/ring_table.hpp"
#include "cards/solve.hpp"
#include "common/arithmetic.hpp"
#include "common/limits.hpp"

namespace brink::cards {
namespace {

Job<CurvePoint> point_of(const Game& game, Chances chances) {
  settle_complements(chances.win, chances.lose);
  CurvePoint point{chances.win, chances.lose};
  if (chances.win == 0 || chances.lose == 0) {
    const Possible can = co_await possible(game);
    point.sure = !can.win || !can.lose;
  }
  co_return point;
}

}  // namespace

// Only the distances to a and b matter, so one table holds the answer for every a.
Job<Curve> curve(const Game& game) {
  constexpr std::int64_t most_points = 300;
  constexpr std::int64_t work_budget = 40'000'000;
  // The chance has all but settled after a few times the highest card.
  const std::int64_t settling =
      std::int64_t{5} * game.deck.top() + (game.has_soft_aces() ? soft_bonus : 0);
  const bool shows_a = game.distance() <= 6 * settling;
  const std::int64_t range = std::min(std::max(settling, shows_a ? game.distance() * 5 / 4 : 0),
                                      work_budget / RingTable::work_per_sum(game));
  const Game longest = with_distance(game, range);
  RingTable table(longest);
  Curve result;
  const std::int64_t points = std::min(range, most_points);
  for (std::int64_t point = 1; point <= points; ++point) {
    const std::int64_t distance = range * point / points;
    co_await table.fill_down_to(longest.a - distance);
    result.a.push_back(static_cast<double>(game.start.sum + distance));
    const Game moved = with_distance(game, distance);
    const CurvePoint chance =
        co_await point_of(moved, table.at({table.lowest(), game.start.has_ace}));
    result.win.push_back(chance);
    co_yield share(point, points);
  }
  int common = 0;
  for (int kind = 0; kind < game.deck.kinds() && common != 1; ++kind) {
    common = std::gcd(common, game.deck.card(kind).value);
  }
  if (common == 1) {
    // In the limit an ace is certain to be held.
    Game far = with_distance(
        game, game.deck.is_long_run() ? std::int64_t{17} * game.deck.top() : limits::sum);
    far.start.has_ace = game.has_soft_aces();
    const Answer answer = co_await solve(far);
    result.limit = co_await point_of(far, {answer.win, answer.lose});
  }
  co_return result;
}

}  // namespace brink::cards
