#include "cards/solve.hpp"

#include <cmath>

#include "cards/calls.hpp"
#include "cards/crossing.hpp"
#include "cards/endings.hpp"
#include "cards/recursion.hpp"
#include "cards/table.hpp"
#include "common/arithmetic.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"

namespace brink::cards {
namespace {

enum class Method : std::uint8_t {
  automatic,
  recursion,
  window_recursion,
  memo,
  table,
  closed_form,
  squaring
};
constexpr std::array method_names{"auto",  "recursion",   "window-recursion", "memo",
                                  "table", "closed-form", "squaring"};

Method cheapest_method(const Game& game) {
  const double table_cost =
      static_cast<double>(game.distance()) * static_cast<double>(Table::work_per_sum(game));
  const double top = game.deck.top();
  // Where any method is instant, the one from the lesson runs.
  if (table_cost < 10'000) return Method::table;
  if (has_reached_limit(game)) return Method::closed_form;
  if (game.deck.is_long_run()) return Method::table;
  const double squaring_cost = (top * top + 100) * std::log2(table_cost);
  return table_cost < squaring_cost ? Method::table : Method::squaring;
}

void require_table_fits(const Game& game) {
  const std::int64_t fitting = limits::table_work / Table::work_per_sum(game);
  if (game.distance() > fitting) {
    refuse_too_large("a", {"The table method is limited to ", limits::table_work,
                           " additions. With these cards, a up to ", game.start.sum + fitting,
                           " would fit. The \"auto\" method takes any a."});
  }
}

/// The sum of `crossing_in_the_limit` on either side of b.
Chances by_closed_form(const Game& game) {
  if (!has_reached_limit(game)) {
    reject(
        "method",
        {"The closed form needs cards 1..n, plain aces, and a at least 16n + 64 past the hand."});
  }
  const std::int64_t n = game.deck.top();
  const std::int64_t losing = n - std::clamp<std::int64_t>(game.b - game.a, 0, n);
  return {share(n * (n + 1) - losing * (losing + 1), n * (n + 1)),
          share(losing * (losing + 1), n * (n + 1))};
}

Job<Chances> run(const Game& game, Method method) {
  switch (method) {
    case Method::recursion:
      co_await require_recursion_fits(game, Recursion::plain);
      co_return by_recursion(game, game.start);
    case Method::window_recursion:
      co_await require_recursion_fits(game, Recursion::window);
      co_return by_window_recursion(game, game.start.sum);
    case Method::memo:
      co_await require_recursion_fits(game, Recursion::memo);
      co_return by_memo(game);
    case Method::closed_form:
      co_return by_closed_form(game);
    case Method::squaring:
      if (game.deck.is_long_run()) {
        refuse_too_large("n",
                         {"Squaring is limited to cards worth up to ", limits::deck_value, "."});
      }
      co_return co_await by_squaring(game);
    default:
      require_table_fits(game);
      co_return co_await by_table(game);
  }
}

}  // namespace

Job<Answer> solve(const Game& game, RawName method) {
  auto chosen = static_cast<Method>(one_of(method, "method", method_names));
  if (chosen == Method::automatic) chosen = cheapest_method(game);
  const Chances chances = co_await run(game, chosen);
  // Rounding in the cards' chances inflates or deflates both alike, a little with every draw.
  const double total = chances.win + chances.lose;
  Answer answer;
  answer.win = chances.win / total;
  answer.lose = chances.lose / total;
  settle_complements(answer.win, answer.lose);
  answer.method = method_names.at(static_cast<std::size_t>(chosen));
  co_return answer;
}

}  // namespace brink::cards
