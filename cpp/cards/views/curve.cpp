#include "cards/views/curve.hpp"

#include <algorithm>
#include <numeric>

#include "cards/tuned/ring_table.hpp"
#include "cards/views/asked.hpp"
#include "common/arithmetic.hpp"
#include "common/limits.hpp"

namespace brink::cards {
namespace {

/// Evenly spread distances from 1 to `range`, and `own_distance` too if it lies among them.
std::vector<std::int64_t> distances_to_plot(std::int64_t range, std::int64_t own_distance,
                                            std::int64_t most_points) {
  const std::int64_t points = std::min(range, most_points);
  std::vector<std::int64_t> distances{1};
  for (std::int64_t point = 1; point < points; ++point) {
    distances.push_back(1 + (range - 1) * point / (points - 1));
  }
  const auto place = std::ranges::lower_bound(distances, own_distance);
  if (own_distance > 0 && place != distances.end() && *place != own_distance) {
    distances.insert(place, own_distance);
  }
  return distances;
}

/// The longest distance worth plotting.
std::int64_t range_to_plot(const Game& game, std::int64_t own_distance) {
  constexpr std::int64_t work_budget = 40'000'000;
  // The chance has all but settled after a few times the highest card.
  const std::int64_t settling =
      std::int64_t{5} * game.deck.top() + (game.has_soft_aces() ? game.soft_bonus : 0);
  const bool shows_a = own_distance <= 6 * settling || game.is_real_deck();
  std::int64_t range = std::max(settling, shows_a ? own_distance * 5 / 4 : 0);
  if (has_ring_table(game)) return std::min(range, work_budget / RingTable::work_per_sum(game));
  if (!game.needs_history()) return range;
  if (game.is_real_deck()) {
    range = std::min(range, std::max(with_whole_deck(game).sum - game.start.sum + 2, own_distance));
  }
  // The game's own distance has been solved once, so it can be afforded again.
  const double budget = std::max<double>(work_budget, shows_a ? asked_work(game) : 0);
  return std::max<std::int64_t>(
      largest_that_fits(range,
                        [&](std::int64_t distance) {
                          return asked_work(with_distance(game, distance)) <= budget;
                        }),
      1);
}

/// Without a table each point is solved by itself, so a slow game gets fewer.
std::int64_t points_to_plot(const Game& longest) {
  constexpr double most_points = 300;
  if (has_ring_table(longest)) return most_points;
  return static_cast<std::int64_t>(std::clamp(1e9 / (asked_work(longest) + 1), 8.0, most_points));
}

}  // namespace

// A chance depends only on how far the sum is from a and from b. So with b − a fixed, raising a by
// 1 is the same as starting 1 lower, and one table holds the answer for every a.
Job<Curve> curve(const Game& game) {
  // The points are a = origin + 1, origin + 2, … The origin is the starting sum, raised if need be
  // to keep b ≥ 0. That happens only when b < a, where every hand loses, so the move changes no
  // chance.
  const std::int64_t origin = game.ask == Ask::win && !game.is_real_deck()
                                  ? std::max(game.start.sum, game.a - game.b - 1)
                                  : game.start.sum;
  const std::int64_t own_distance = game.a - origin;
  const std::int64_t range = range_to_plot(game, own_distance);
  const Game longest = with_distance(game, range);
  std::optional<RingTable> table;
  if (has_ring_table(game)) table.emplace(longest);
  Curve result;
  for (const std::int64_t distance :
       distances_to_plot(range, own_distance, points_to_plot(longest))) {
    result.a.push_back(static_cast<double>(origin + distance));
    const Game moved = with_distance(game, distance);
    if (table) co_await table->fill_down_to(longest.a - distance);
    Job<Chance> job = table ? win_chance(moved, table->at({table->lowest(), game.start.has_ace}))
                            : asked_value(moved);
    const Chance asked = co_await job;
    result.asked.push_back(asked);
    co_yield divide(distance, range);
  }
  int common_factor = 0;
  for (int kind = 0; kind < game.deck.kinds() && common_factor != 1; ++kind) {
    common_factor = std::gcd(common_factor, game.deck.card(kind).value);
  }
  if (common_factor == 1 && !game.needs_history() && game.ask != Ask::mean) {
    // After very many cards, the hand is all but certain to hold an ace.
    Game far = with_distance(
        game, game.deck.is_long_run() ? std::int64_t{17} * game.deck.top() : limits::sum);
    far.start.has_ace = game.has_soft_aces();
    result.limit = co_await asked_value(far);
  }
  co_return result;
}

}  // namespace brink::cards
