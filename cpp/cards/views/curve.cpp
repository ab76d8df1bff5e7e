#include "cards/views/curve.hpp"

#include <algorithm>
#include <numeric>

#include "cards/solve.hpp"
#include "cards/tuned/ring_table.hpp"
#include "cards/views/win_chance.hpp"
#include "common/arithmetic.hpp"
#include "common/limits.hpp"

namespace brink::cards {
namespace {

/// Evenly spread distances from 1 to `range`, and `own_distance` too if it lies among them.
std::vector<std::int64_t> distances_to_plot(std::int64_t range, std::int64_t own_distance) {
  constexpr std::int64_t most_points = 300;
  const std::int64_t points = std::min(range, most_points);
  std::vector<std::int64_t> distances{1};
  for (std::int64_t point = 1; point < points; ++point) {
    distances.push_back(1 + (range - 1) * point / (points - 1));
  }
  const auto place = std::ranges::lower_bound(distances, own_distance);
  if (own_distance > 0 && place != distances.end() && *place != own_distance)
    distances.insert(place, own_distance);
  return distances;
}

}  // namespace

// A chance depends only on how far the sum is from a and from b. So with b − a fixed, raising a by
// 1 is the same as starting 1 lower, and one table holds the answer for every a.
Job<Curve> curve(const Game& game) {
  constexpr std::int64_t work_budget = 40'000'000;
  // The chance has all but settled after a few times the highest card.
  const std::int64_t settling =
      std::int64_t{5} * game.deck.top() + (game.has_soft_aces() ? soft_bonus : 0);
  // The points are a = origin + 1, origin + 2, … The origin is the starting sum, raised if need be
  // to keep b ≥ 0. That happens only when b < a, where every hand loses, so the move changes no
  // chance.
  const std::int64_t origin = std::max(game.start.sum, game.a - game.b - 1);
  const std::int64_t own_distance = game.a - origin;
  const bool shows_a = own_distance <= 6 * settling;
  const std::int64_t range = std::min(std::max(settling, shows_a ? own_distance * 5 / 4 : 0),
                                      work_budget / RingTable::work_per_sum(game));
  const Game longest = with_distance(game, range);
  RingTable table(longest);
  Curve result;
  for (const std::int64_t distance : distances_to_plot(range, own_distance)) {
    co_await table.fill_down_to(longest.a - distance);
    result.a.push_back(static_cast<double>(origin + distance));
    const Game moved = with_distance(game, distance);
    const Chance chance =
        co_await win_chance(moved, table.at({table.lowest(), game.start.has_ace}));
    result.win.push_back(chance);
    co_yield divide(distance, range);
  }
  int common_factor = 0;
  for (int kind = 0; kind < game.deck.kinds() && common_factor != 1; ++kind) {
    common_factor = std::gcd(common_factor, game.deck.card(kind).value);
  }
  if (common_factor == 1) {
    // After very many cards, the hand is all but certain to hold an ace.
    Game far = with_distance(
        game, game.deck.is_long_run() ? std::int64_t{17} * game.deck.top() : limits::sum);
    far.start.has_ace = game.has_soft_aces();
    const Answer answer = co_await solve(far);
    result.limit = co_await win_chance(far, {answer.win, answer.lose});
  }
  co_return result;
}

}  // namespace brink::cards
