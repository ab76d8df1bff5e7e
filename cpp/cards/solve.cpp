#include "cards/solve.hpp"

#include <cmath>

#include "cards/calls.hpp"
#include "cards/classic/memo.hpp"
#include "cards/classic/recursion.hpp"
#include "cards/classic/table.hpp"
#include "cards/classic/window_recursion.hpp"
#include "cards/counting/find_stops.hpp"
#include "cards/endings.hpp"
#include "cards/tuned/closed_form.hpp"
#include "cards/tuned/ring_table.hpp"
#include "common/arithmetic.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/method.hpp"

namespace brink::cards {
namespace {

Job<Chances> run_recursion(const Game& game) {
  co_await require_recursion_fits(game, Recursion::plain);
  co_return by_recursion(game, game.start);
}

Job<Chances> run_window_recursion(const Game& game) {
  co_await require_recursion_fits(game, Recursion::window);
  co_return by_window_recursion(game, game.start.sum);
}

Job<Chances> from_stops(const Game& game, StopsMethod method) {
  const Stops<double> stops = co_await find_stops<double>(game, method);
  const auto [win, lose] = stops.win_and_lose(game);
  co_return Chances{stops.chance_of(win), stops.chance_of(lose)};
}

/// Like the memo, this solves each hand once. But it can pause, and it does not recurse.
Job<Chances> run_by_hands(const Game& game) { return from_stops(game, StopsMethod::hands); }

Job<Chances> run_memo(const Game& game) {
  if (game.is_real_deck()) co_return co_await run_by_hands(game);
  co_await require_recursion_fits(game, Recursion::memo);
  co_return by_memo(game);
}

Job<Chances> run_table(const Game& game) {
  if (game.is_real_deck() && game.has_soft_aces()) reject("method", "subsetsNeedPlainAces");
  if (game.is_real_deck()) co_return co_await from_stops(game, StopsMethod::subsets);
  const std::int64_t fitting = limits::table_work / RingTable::work_per_sum(game);
  if (game.distance() > fitting) {
    refuse_too_large("a", "cardTableWork",
                     {{"limit", limits::table_work}, {"fitting", game.start.sum + fitting}});
  }
  // The classic table subtracts, which puts each entry out by about 1e-16. Its least chance is
  // about 1 / n², so it keeps enough digits only while it is short.
  constexpr int longest_classic_table = 100;
  const bool is_short = game.distance() + game.deck.top() <= longest_classic_table;
  if (game.is_classic() && is_short) co_return by_table(game);
  co_return co_await by_ring_table(game);
}

Job<Chances> run_closed_form(const Game& game) {
  if (!has_converged(game)) {
    reject("method", "cardClosedForm");
  }
  co_return by_closed_form(game);
}

Job<Chances> run_squaring(const Game& game) {
  if (game.is_real_deck()) reject("method", "squaringNeedsReplacement");
  if (game.deck.is_long_run()) {
    refuse_too_large("n", "cardSquaring", {{"limit", limits::deck_value}});
  }
  return by_squaring(game);
}

using CardsMethod = Method<Game, Chances>;

namespace methods {
constexpr CardsMethod recursion{"recursion", run_recursion};
constexpr CardsMethod window_recursion{"window-recursion", run_window_recursion};
constexpr CardsMethod memo{"memo", run_memo};
constexpr CardsMethod real_deck_memo{"memo", run_by_hands};
constexpr CardsMethod table{"table", run_table};
constexpr CardsMethod closed_form{"closed-form", run_closed_form};
constexpr CardsMethod squaring{"squaring", run_squaring};
constexpr std::array all{&recursion, &window_recursion, &memo, &table, &closed_form, &squaring};
}  // namespace methods

const CardsMethod& cheapest_method(const Game& game) {
  if (game.is_real_deck()) {
    return quickest_stops_method(game) == StopsMethod::subsets ? methods::table
                                                               : methods::real_deck_memo;
  }
  const double table_cost =
      static_cast<double>(game.distance()) * static_cast<double>(RingTable::work_per_sum(game));
  const double top = game.deck.top();
  // For a small game every method is instant, so use the table, which is the one that is taught.
  if (table_cost < 10'000) return methods::table;
  if (has_converged(game)) return methods::closed_form;
  if (game.deck.is_long_run()) return methods::table;
  const double squaring_cost = (top * top + 100) * binary_log(table_cost);
  return table_cost < squaring_cost ? methods::table : methods::squaring;
}

Job<Answer> answer_by(const CardsMethod& chosen, const Game& game) {
  const Chances chances = co_await chosen.run(game);
  // Rounded card chances do not quite sum to 1, which scales win and lose alike on every draw.
  // Dividing by their total undoes that.
  const double total = chances.win + chances.lose;
  Answer answer;
  answer.win = chances.win / total;
  answer.lose = chances.lose / total;
  settle_complements(answer.win, answer.lose);
  answer.method = chosen.name;
  co_return answer;
}

}  // namespace

Job<Answer> solve(const Game& game) { return answer_by(cheapest_method(game), game); }

Job<Answer> solve(const Game& game, const RawName& method) {
  const CardsMethod* named = named_method(method, methods::all);
  return named != nullptr ? answer_by(*named, game) : solve(game);
}

}  // namespace brink::cards
