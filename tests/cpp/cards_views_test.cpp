#include "cards/solve.hpp"
#include "cards/views/curve.hpp"
#include "cards/views/histogram.hpp"
#include "cards/views/slips.hpp"
#include "cards/views/table.hpp"
#include "cards/views/tree.hpp"
#include "cards_twins.hpp"
#include "common/arithmetic.hpp"

namespace brink::cards {
namespace {

using namespace test;

/// The chance of winning from `held`.
long double win_from(Rules rules, Held held) {
  // Everything moves up, so that the one card that makes up the sum is never an ace.
  const std::int64_t shift = 3;
  rules.a += shift;
  rules.b += shift;
  rules.hand = {static_cast<int>(held.sum + shift) - (held.has_ace ? 1 : 0)};
  if (held.has_ace) rules.hand = {1, rules.hand[0]};
  return PlayedOut(rules).win;
}

CallKind kind_of(const Rules& rules, const LoggedCall& call) {
  if (call.from_memo) return CallKind::remembered;
  if (must_draw(rules, call.held)) return call.calls > 1 ? CallKind::closed : CallKind::last_draw;
  return worth(rules, call.held) < rules.b ? CallKind::win : CallKind::lose;
}

void check_tree(const Rules& rules, const CallTree& tree, const CallLog& log) {
  for (const Call& call : tree.calls) {
    CAPTURE(call.id);
    if (call.kind == CallKind::more) continue;
    const LoggedCall& truth = log.calls.at(call.id);
    CHECK(call.total == worth(rules, truth.held));
    CHECK((call.kind == CallKind::open ? CallKind::closed : call.kind) == kind_of(rules, truth));
    CHECK((call.count.exact && call.count.calls == truth.calls));
    if (call.parent >= 0) CHECK(call.id.starts_with(tree.calls[call.parent].id + "."));
  }
  const Call& some = tree.calls[tree.calls.size() / 2];
  if (some.kind == CallKind::more) return;
  CHECK(some.asked.value == Near{win_from(rules, log.calls.at(some.id).held)});
}

TEST_CASE("call tree: kinds and counts match recursions that are really run") {
  Dice dice(28);
  for (int round = 0; round < 400; ++round) {
    const auto method = static_cast<Recursion>(std::min(round % 4, 2));
    const std::string name =
        std::array{"recursion", "window-recursion", "memo"}.at(static_cast<std::size_t>(method));
    Rules rules = random_rules(dice, 17, method == Recursion::memo ? 45 : 14);
    if (method == Recursion::plain && rules.deck.size() > 2) rules.hand.push_back(7);
    if (method == Recursion::window) rules = {one_to(dice.from(1, 6)), rules.a, rules.b};
    INFO(rules.text(), ", ", name);
    const Game game = rules.checked();
    const CallLog log(rules, name);

    TreeRequest request{method, dice.from(0, 60)};
    for (int clicks = 0; clicks < 3; ++clicks) {
      const CallTree tree = call_tree(game, request).run();
      check_tree(rules, tree, log);
      const std::array totals{std::optional(tree.totals.recursion), tree.totals.window_recursion,
                              std::optional(tree.totals.memo)};
      CHECK(totals.at(static_cast<std::size_t>(method))->calls == log.calls.size());
      const auto folded = std::ranges::find_if(tree.calls, [&](const Call& call) {
        return call.kind == (clicks == 0 ? CallKind::closed : CallKind::more);
      });
      if (folded == tree.calls.end()) break;
      request.opened.push_back(folded->id);
      CHECK(call_tree(game, request).run().calls.size() >= tree.calls.size());
    }
  }
}

TEST_CASE("call tree: the classic game takes 653,441 calls, and 171 with a memo") {
  const CallTree tree = call_tree(classic(10, 17, 21), {}).run();
  CHECK(tree.totals.recursion.calls == 653'441);
  CHECK(tree.totals.memo.calls == 171);
}

TEST_CASE("call tree: counts that would take years are exact, or else say that they are not") {
  // While a ≤ n, the hands that draw are the 2^(a − 1) ways to sum to less than a.
  const CallTree wide = call_tree(classic(300, 300, 400), {}).run();
  CHECK(wide.totals.recursion.exact);
  CHECK(wide.totals.recursion.calls == 1 + (BigInt(300) << 299));

  const CallTree far = call_tree(classic(2, 1e15, 1e15 + 1), {}).run();
  CHECK_FALSE(far.totals.recursion.exact);
  CHECK(far.calls.front().asked.value == Near{2.0L / 3});
  CHECK(far.totals.memo.calls == 2'000'000'000'000'001);

  const Game chain = Rules{{{1000, 1}}, 1'000'000, 1'000'001}.checked();
  for (const Call& call : call_tree(chain, {Recursion::memo, 250}).run().calls) {
    const BigInt truth = 1001 - call.total / 1000;
    CHECK((call.count.exact ? call.count.calls == truth : call.count.calls <= truth));
  }
}

TEST_CASE("call tree: a bound never ranks plain recursion below the memo") {
  // One call for each of the sums 0 to 100,000.
  const CallCounts chain = call_tree(classic(1, 100'000, 100'001), {}).run().totals;
  CHECK((chain.recursion.exact && chain.recursion.calls == 100'001));
  CHECK(chain.memo.calls == 100'001);

  const Game sparse = Rules{{{999, 1}, {1000, 1}}, 1'000'000'000, 1'000'000'001}.checked();
  const CallTree tree = call_tree(sparse, {}).run();
  CHECK(tree.totals.recursion.calls >= tree.totals.memo.calls);
  CHECK(tree.calls.front().count.calls == tree.totals.recursion.calls);
}

TEST_CASE("call tree: the window recursion's bound is below its true count, but not by much") {
  constexpr int n = 1000;
  constexpr int a = 15'000;
  std::vector<BigInt> calls(a + n + 1, 1);
  for (int sum = a - 2; sum >= 0; --sum) calls[sum] += calls[sum + 1] + calls[sum + 1 + n];
  const CallCount bound = count_calls(classic(n, a, a)).run().window_recursion.value();
  CHECK_FALSE(bound.exact);
  CHECK(bound.calls < calls[0]);
  CHECK(bound.calls * 1000 > calls[0]);
}

TEST_CASE("call tree: a call is sure exactly when one result cannot happen") {
  // From 11 the highest card makes 21, and even cards always stop on 18 or 20.
  Weights tens = one_to(10);
  tens[10] = 4;
  const Chance certain = call_tree(Rules{tens, 12, 22}.checked(), {}).run().calls.front().asked;
  CHECK((certain.sure && certain.value == 1 && certain.rest == 0));
  const Game even = Rules{{{2, 1}, {4, 1}}, 17, 18}.checked();
  const Chance impossible = call_tree(even, {}).run().calls.front().asked;
  CHECK((impossible.sure && impossible.value == 0 && impossible.rest == 1));
  const Game rare = check({.deck = {{{1, 1}, {50, 1e15}}}, .a = 25, .b = 26});
  CHECK_FALSE(call_tree(rare, {}).run().calls.front().asked.sure);
}

TEST_CASE("table sheet: it lists the hands that can occur, and no others") {
  Dice dice(32);
  for (int round = 0; round < 200; ++round) {
    const Rules rules = random_rules(dice, 12, round % 10 == 0 ? 160 : 25);
    INFO(rules.text());
    std::set<Held> occurring{opening(rules)};
    // Cards lead only to later hands, which the loop then comes to.
    for (const Held held : occurring) {
      if (!must_draw(rules, held)) continue;
      for (const auto& card : rules.deck) occurring.insert(with_card(rules, held, card.first));
    }
    std::erase_if(occurring, [&](Held held) { return held.sum < rules.a - 100; });
    std::set<Held> listed;
    const TableSheet sheet = table_sheet(rules.checked()).run();
    for (const TableEntry& entry : sheet.entries) {
      listed.insert({entry.sum, entry.has_ace});
    }
    CHECK(listed == occurring);
  }
}

TEST_CASE("table sheet: a card past its limit is refused") {
  const auto fault = [](double n) {
    const Game game = classic(n, 5, 6);
    return fault_of([&] { return table_sheet(game).run(); });
  };
  CHECK(fault(limits::table_view_card) == "none ");
  CHECK(fault(limits::table_view_card + 1) == "too-large n");
}

TEST_CASE("cards curve: it has a point at the game's own a, and none with b below 0") {
  for (const Game& game :
       {classic(1000, 10, 21), classic(100, 17, 21), classic(10, 17, 11), classic(10, 1e15, 0)}) {
    const Curve points = curve(game).run();
    CHECK(std::ranges::count(points.a, static_cast<double>(game.a)) == 1);
    CHECK(points.a.front() == static_cast<double>(std::max<std::int64_t>(1, game.a - game.b)));
    CHECK(std::ranges::is_sorted(points.a));
  }
}

TEST_CASE("table sheet: each entry is its true chance, and the mean of its sources") {
  Dice dice(29);
  for (int round = 0; round < 80; ++round) {
    Rules rules = random_rules(dice, 9, round % 10 == 0 ? 130 : 22);
    // A held ace gives a deck without aces two rows.
    if (round < 20) rules = {{{2, 1}, {3 + round, 1}}, 20, 21 + round % 12, "soft", {1}};
    INFO(rules.text());
    const Game game = rules.checked();
    const TableSheet sheet = table_sheet(game).run();
    CHECK(sheet.whole == (sheet.entries.back().sum == game.start.sum));
    for (const TableEntry& entry : sheet.entries) {
      const Held held{entry.sum, entry.has_ace};
      CHECK(entry.draws == must_draw(rules, held));
      if (rules.a - entry.sum < 25) CHECK(entry.asked.value == Near{win_from(rules, held)});
      if (entry.exact) CHECK(entry.asked.value == near(*entry.exact));
      if (entry.exact) CHECK(entry.asked.rest == near(*entry.exact_rest));
      double mean = 0;
      auto card = rules.deck.begin();
      for (const TableTerm& term : entry.terms) {
        const TableEntry& source = sheet.entries.at(term.source);
        CHECK(source.sum == entry.sum + card++->first);
        mean += term.chance.value * source.asked.value;
      }
      if (entry.draws) CHECK(mean == Near{entry.asked.value});
    }
  }
}

TEST_CASE("cards curve: each point is the game with a and b moved together") {
  Dice dice(30);
  for (int round = 0; round < 80; ++round) {
    const Rules rules = random_rules(dice, 9, 40);
    INFO(rules.text());
    const auto moved_to = [&](std::int64_t a) {
      Rules moved = rules;
      moved.a = a;
      moved.b = a + rules.b - rules.a;
      return moved;
    };
    const Curve points = curve(rules.checked()).run();
    for (std::size_t point = round % 7; point < points.a.size(); point += 7) {
      const Rules moved = moved_to(static_cast<std::int64_t>(points.a[point]));
      const PlayedOut truth(moved);
      CHECK(points.asked[point].value == Near{truth.win});
      CHECK(points.asked[point].rest == Near{truth.lose});
      CHECK(points.asked[point].sure == (truth.win == 0 || truth.lose == 0));
    }
    int period = 0;
    for (const auto& card : rules.deck) period = std::gcd(period, card.first);
    REQUIRE(points.limit.has_value() == (period == 1));
    if (period > 1) continue;
    const Game far = moved_to(20'000).checked();
    CHECK(points.limit->value == Near{solve(far, "table").run().win, 1e-9, 1e-30});
  }
}

TEST_CASE("cards curve: a chance that has underflowed is not taken for an impossible one") {
  // Only twenty-five rare 1s in a row can end on 25.
  const Game game = check({.deck = {{{1, 1}, {50, 1e15}}}, .a = 25, .b = 26});
  const Curve points = curve(game).run();
  REQUIRE(points.a[24] == 25);
  CHECK(points.asked[24].value == 0);
  CHECK_FALSE(points.asked[24].sure);
}

TEST_CASE("histogram and slips: bars cover the final sums, and none straddles b") {
  Dice dice(31);
  for (int round = 0; round < 200; ++round) {
    const Rules rules = round % 4 == 0 ? random_rules(dice, 900, 30) : random_rules(dice, 12, 30);
    INFO(rules.text());
    const Game game = rules.checked();
    const PlayedOut truth(rules);
    const auto chance_of = [&](std::int64_t first, std::int64_t last) {
      long double chance = 0;
      for (const auto& [sum, part] : truth.final_sums) {
        chance += sum >= first && sum <= last ? part : 0;
      }
      return Near{chance};
    };
    const std::vector<Bar> bars = histogram(game).run();
    CHECK(bars.size() <= 121);
    CHECK(bars.front().first <= truth.final_sums.begin()->first);
    CHECK(bars.back().last >= truth.final_sums.rbegin()->first);
    CHECK(std::ranges::all_of(bars, [&](const Bar& bar) {
      return bar.chance == chance_of(bar.first, bar.last) && bar.chance <= 1 &&
             (bar.win ? bar.last < rules.b : bar.first >= rules.b);
    }));

    const Slips found = slips(game).run();
    const auto winning =
        std::distance(truth.final_sums.begin(), truth.final_sums.lower_bound(rules.b));
    const auto losing = std::ssize(truth.final_sums) - winning;
    CHECK(found.including_b->value == chance_of(0, rules.b));
    CHECK(found.including_b->rest == chance_of(rules.b + 1, bars.back().last));
    CHECK(found.equal_sums->value == Near{divide(winning, truth.final_sums.size())});
    CHECK(found.equal_sums->rest == Near{divide(losing, truth.final_sums.size())});
    CHECK(std::max({found.including_b->value, found.equal_sums->value}) <= 1);
  }
}

}  // namespace
}  // namespace brink::cards
