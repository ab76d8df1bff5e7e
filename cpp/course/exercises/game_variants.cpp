#include <algorithm>
#include <map>
#include <numeric>

#include "course/exercises/variants.hpp"

namespace brink::course {
namespace {

/// The chance of winning by the sliding window, when only cards 1..`highest` are added up but the
/// total is still divided by `game.top`.
double win_by_window(GameInput game, int highest) {
  std::vector<double> p(game.a + game.top + 1);
  for (int sum = game.a; sum < std::ssize(p); ++sum) p[sum] = sum < game.b ? 1 : 0;
  double window = std::accumulate(p.begin() + game.a, p.begin() + game.a + highest, 0.0);
  for (int sum = game.a - 1; sum >= 0; --sum) {
    p[sum] = window / game.top;
    window += p[sum] - p[sum + highest];
  }
  return p[0];
}

double win_chance(GameInput game) { return win_by_window(game, game.top); }

/// The usual forward table, whose window starts with the sum of 0 in it even when a = 0.
double win_by_unguarded_window(GameInput game) {
  if (game.a > 0) return win_chance(game);
  std::vector<double> reach(game.b);
  reach[0] = 1;
  double window = 1;
  for (int sum = 1; sum < game.b; ++sum) {
    reach[sum] = window / game.top;
    if (sum >= game.top) window -= reach[sum - game.top];
  }
  return std::accumulate(reach.begin() + 1, reach.end(), 0.0);
}

/// A hand that is still drawing after `cap` cards is given `unfinished`: 0 for a loss or 1 for a
/// win.
double win_within(GameInput game, int cap, double unfinished) {
  std::vector<double> p(game.a + game.top + 1, unfinished);
  for (int sum = game.a; sum < std::ssize(p); ++sum) p[sum] = sum < game.b ? 1 : 0;
  std::vector<double> totals(p.size());
  for (int draws = 0; draws < std::min(cap, game.a); ++draws) {
    std::partial_sum(p.begin(), p.end(), totals.begin());
    for (int sum = 0; sum < game.a; ++sum) {
      p[sum] = (totals[sum + game.top] - totals[sum]) / game.top;
    }
  }
  return p[0];
}

/// The chance if each sequence of draws, long or short, were as likely as any other.
Prediction win_by_counting(GameInput game) {
  // Beyond this the counts are too large for a double.
  if (game.a > 500) return {.kind = Prediction::Kind::undefined};
  std::vector<double> ways(game.a + game.top);
  ways[0] = 1;
  for (int sum = 0; sum < game.a; ++sum) {
    for (int card = 1; card <= game.top; ++card) ways[sum + card] += ways[sum];
  }
  const auto stops = ways.begin() + game.a;
  const double wins = std::accumulate(stops, stops + std::min(game.b - game.a, game.top), 0.0);
  return {wins / std::accumulate(stops, ways.end(), 0.0)};
}

/// A memo that is keyed by the sum alone and is never emptied. Each call looks up a sum of 0
/// first, so the first game that draws a card answers for all later ones.
class StaleGameMemo {
 public:
  explicit StaleGameMemo(bool checks_stop_first) : checks_stop_first_(checks_stop_first) {}

  Prediction operator()(GameInput game) {
    if (game.a == 0 && (checks_stop_first_ || !first_)) return {1};
    if (!first_) first_ = win_chance(game);
    return {*first_};
  }

 private:
  /// Whether it asks if drawing has stopped before it looks in the memo.
  bool checks_stop_first_;
  std::optional<double> first_;
};

}  // namespace

std::vector<Variant> game_variants(Exercise exercise) {
  std::vector<Variant> variants;
  const auto add = [&](Mistake mistake, auto solve) {
    variants.push_back({mistake, [=](const Input& input) mutable {
                          return Prediction{solve(game_of(exercise, input))};
                        }});
  };
  add(Mistake::opposite, [](GameInput g) { return 1 - win_chance(g); });
  add(Mistake::includes_b, [](GameInput g) { return win_chance({g.top, g.a, g.b + 1}); });
  add(Mistake::excludes_n, [](GameInput g) { return win_chance({g.top, g.a, g.b - 1}); });
  // The same, after either of the usual first lines that return 1 for a game that cannot be lost.
  for (const int margin : {0, 1}) {
    add(Mistake::excludes_n, [=](GameInput g) {
      return g.a == 0 || g.b >= g.a + g.top + margin ? 1 : win_chance({g.top, g.a, g.b - 1});
    });
  }
  add(Mistake::draws_at_zero,
      [](GameInput g) { return win_chance({g.top, std::max(g.a, 1), g.b}); });
  // The same, where the sum of 0 is then counted as a win as well.
  add(Mistake::draws_at_zero,
      [](GameInput g) { return win_chance({g.top, std::max(g.a, 1), g.b}) + (g.a == 0 ? 1 : 0); });
  add(Mistake::draws_at_zero, win_by_unguarded_window);
  add(Mistake::draws_on_a, [](GameInput g) { return win_chance({g.top, g.a + 1, g.b}); });
  // The highest final sum has no entry, and so counts as a loss.
  add(Mistake::table_too_short, [](GameInput g) {
    if (g.a == 0) return Prediction{.kind = Prediction::Kind::undefined};
    return Prediction{win_chance({g.top, g.a, std::min(g.b, g.a + g.top - 1)})};
  });
  add(Mistake::top_card_missing, [](GameInput g) { return win_by_window(g, g.top - 1); });
  add(Mistake::counts_paths, win_by_counting);
  add(Mistake::equal_sums,
      [](GameInput g) { return g.a == 0 ? 1 : std::min(1.0, 1.0 * (g.b - g.a) / g.top); });
  add(Mistake::stale_cache, StaleGameMemo(true));
  add(Mistake::stale_cache, StaleGameMemo(false));

  std::vector<int> caps(64);
  std::iota(caps.begin(), caps.end(), 1);
  caps.insert(caps.end(), {99, 100, 101, 128, 200, 256, 500, 1000});
  for (const int cap : caps) {
    for (const double unfinished : {0.0, 1.0}) {
      add(Mistake::caps_draws, [=](GameInput g) { return win_within(g, cap, unfinished); });
    }
  }
  return variants;
}

}  // namespace brink::course
