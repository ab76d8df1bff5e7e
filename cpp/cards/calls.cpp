#include "cards/calls.hpp"

#include "cards/reachable.hpp"
#include "cards/rule.hpp"
#include "common/arithmetic.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"

namespace brink::cards {
namespace {

/// A lower bound on the window recursion's calls from a sum `distance` below a. Each call goes on
/// to sum + 1 and sum + n + 1, so every way of reaching the base case a − 1 by such steps and jumps
/// is one call. This counts those with at most twenty jumps: Σ C(steps + jumps, jumps).
BigInt ways_to_base_case(std::int64_t distance, std::int64_t n) {
  constexpr std::int64_t most_jumps = 20;
  BigInt ways = 0;
  for (std::int64_t jumps = 0; jumps <= most_jumps && jumps * (n + 1) < distance; ++jumps) {
    const std::int64_t steps = distance - 1 - jumps * (n + 1);
    BigInt orders = 1;
    for (std::int64_t jump = 1; jump <= jumps; ++jump) orders = orders * (steps + jump) / jump;
    ways += orders;
  }
  return ways;
}

}  // namespace

const BigInt& CallTable::known(Hand hand) const {
  if (!game_->draws(hand)) return one_;
  return calls_[2 * (game_->a - 1 - hand.sum) + hand.row()];
}

Job<CallTable> CallTable::fill(const Game& game, Recursion method, std::optional<BigInt> enough) {
  constexpr std::int64_t most_sums = 10'000;
  constexpr std::uint64_t budget = 300'000'000;
  CallTable table(game, method);
  const int n = game.deck.top();
  std::uint64_t spent = 0;
  Pace pace;
  for (std::int64_t sum = game.a - 1; sum >= std::max(game.start.sum, game.a - most_sums); --sum) {
    std::uint64_t cost = 0;
    for (const bool has_ace : {false, true}) {
      const Hand hand{sum, has_ace};
      BigInt calls = 1;
      if (method == Recursion::window) {
        if (sum < game.a - 1) calls += table.known({sum + 1}) + table.known({sum + 1 + n});
      } else if ((!has_ace || game.has_soft_aces()) && game.draws(hand)) {
        const Transitions draws(game, hand);
        int kind = 0;
        for (; kind < draws.size(); ++kind) {
          const Hand next = draws[kind].to;
          if (next.sum >= game.a) break;
          calls += table.known(next);
        }
        // Each higher card ends the game, in one call.
        calls += draws.size() - kind;
        cost += kind * cost_of(calls);
      }
      table.calls_.push_back(std::move(calls));
    }
    spent += cost;
    const bool seen_enough = enough && table.known({sum, game.has_soft_aces()}) > *enough;
    if (spent > budget || seen_enough) break;
    if (pace.due(cost + 256)) co_yield divide(game.a - sum, std::min(game.distance(), most_sums));
  }
  co_return table;
}

CallCount CallTable::from(Hand hand) const {
  const std::int64_t lowest = game_->a - std::ssize(calls_) / 2;
  if (hand.sum >= lowest || !game_->draws(hand)) return {known(hand), true};
  if (method_ == Recursion::plain && game_->deck.kinds() == 1) {
    // With one kind of card the calls form a chain, which can be counted however long it is.
    const int value = game_->deck.top();
    const std::int64_t draws = (lowest - hand.sum + value - 1) / value;
    const Hand counted{hand.sum + draws * value, game_->after(hand, value).has_ace};
    return {known(counted) + draws, true};
  }
  // The table does not go back as far as `hand`. A lower sum makes at least as many calls, so the
  // lowest entry is a lower bound.
  const BigInt& bound = known({lowest, game_->has_soft_aces()});
  if (method_ == Recursion::plain) return {bound, false};
  return {std::max(bound, ways_to_base_case(game_->a - hand.sum, game_->deck.top())), false};
}

Job<CallTables> CallTables::fill(const Game& game) {
  CallTables tables;
  if (game.needs_history()) {
    tables.history = co_await HistoryCalls::fill(game);
    co_return tables;
  }
  tables.plain = co_await CallTable::fill(game, Recursion::plain);
  if (game.is_classic()) tables.window = co_await CallTable::fill(game, Recursion::window);
  co_return tables;
}

CallCount CallTables::from(Hand hand, Recursion method) const {
  if (history) return history->from(hand);
  const std::optional<CallTable>& table = method == Recursion::window ? window : plain;
  return table ? table->from(hand) : CallCount{};
}

CallCounts CallTables::totals(const Game& game) const {
  CallCounts counts{from(game.start, Recursion::plain)};
  if (window) counts.window_recursion = window->from(game.start);
  // One call for the start, and one for each card from each hand that draws.
  counts.memo = history ? history->with_memo()
                        : CallCount{BigInt(ReachableHands(game).count()) * game.deck.kinds() + 1};
  // A memo only saves calls, so its count is a lower bound too, and sometimes the better one.
  counts.recursion.calls = std::max(counts.recursion.calls, counts.memo.calls);
  return counts;
}

Job<CallCounts> count_calls(const Game& game) {
  const CallTables tables = co_await CallTables::fill(game);
  co_return tables.totals(game);
}

void require_window(const Game& game) {
  if (!game.is_classic()) {
    reject("method", "windowNeedsRun");
  }
  if (game.asks_count()) reject("method", "windowCannotCount");
}

Job<Done> require_recursion_fits(const Game& game, Recursion method) {
  if (method == Recursion::window) require_window(game);
  if (!game.draws(game.start)) co_return Done{};
  if (game.needs_history()) {
    const HistoryCalls counted = co_await HistoryCalls::fill(game);
    const CallCount count = counted.from(game.start);
    if (count.exact && count.calls <= limits::recursion_calls) co_return Done{};
    refuse_too_large(
        "a", "realDeckRecursion",
        {{"mostCalls", limits::recursion_calls}, {"mostDepth", limits::recursion_depth}});
  }
  const int smallest = game.deck.card(0).value;
  std::int64_t fitting = std::min(game.distance(), limits::recursion_depth * smallest);
  if (method == Recursion::memo) {
    fitting = std::min(fitting, limits::recursion_calls / game.rows() / game.deck.kinds());
  } else if (fitting > 0) {
    const Game shorter = with_distance(game, fitting);
    const CallTable table =
        co_await CallTable::fill(shorter, method, BigInt(limits::recursion_calls));
    fitting = largest_that_fits(fitting, [&](std::int64_t distance) {
      const CallCount count = table.from({shorter.a - distance, game.start.has_ace});
      return count.exact && count.calls <= limits::recursion_calls;
    });
  }
  if (fitting < game.distance()) {
    refuse_too_large("a", "recursionWork",
                     {{"mostCalls", limits::recursion_calls},
                      {"mostDepth", limits::recursion_depth},
                      {"fitting", game.start.sum + fitting}});
  }
  co_return Done{};
}

}  // namespace brink::cards
