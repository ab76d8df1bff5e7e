// Real decks, the ace's high value, and every question, against a twin that deals every order of
// the cards.
#include <doctest/doctest.h>

#include <array>
#include <map>

#include "cards/classic/memo.hpp"
#include "cards/counting/find_stops.hpp"
#include "cards/distributions.hpp"
#include "cards/endings.hpp"
#include "cards/exact.hpp"
#include "cards/simulation/simulate.hpp"
#include "cards/views/asked.hpp"
#include "cards/views/curve.hpp"
#include "cards/views/histogram.hpp"
#include "cards/views/table.hpp"
#include "cards/views/tree.hpp"
#include "cards_problems.hpp"

namespace brink::test::real_decks {
namespace {

using namespace cards;

struct Table {
  Rules rules;
  bool puts_back = false;
  int ace_high = 11;

  [[nodiscard]] Game checked() const {
    RawGame raw{.a = rules.a,
                .b = rules.b,
                .hand = {rules.hand.begin(), rules.hand.end()},
                .ace = rules.ace,
                .ace_high = ace_high,
                .replace = puts_back ? "true" : "false"};
    raw.deck.emplace();
    for (const auto& [value, weight] : rules.deck) raw.deck->push_back({value, weight});
    return check(raw);
  }
  [[nodiscard]] std::string text() const {
    return rules.text() + (puts_back ? ", put back" : ", real") + ", ace high " +
           std::to_string(ace_high);
  }
};

/// The chance of each pair of a number of draws and a final total.
struct Dealt {
  std::map<std::pair<int, int>, long double> endings;
  int calls = 0;

  explicit Dealt(const Table& table) {
    Weights deck = table.rules.deck;
    for (const int card : table.rules.hand) deck[card] -= table.puts_back ? 0 : 1;
    const std::vector<int>& hand = table.rules.hand;
    deal(table, deck, std::accumulate(hand.begin(), hand.end(), 0), std::ranges::count(hand, 1) > 0,
         0, 1);
  }

  void deal(const Table& table, Weights& deck, int sum, bool has_ace, int draws,
            long double chance) {
    ++calls;
    const Rules& rules = table.rules;
    const bool is_soft = has_ace && rules.ace != "one" && sum + table.ace_high - 1 < rules.b;
    const int total = is_soft ? sum + table.ace_high - 1 : sum;
    long double cards = 0;
    for (const auto& card : deck) cards += card.second;
    if (cards == 0 || total > rules.a ||
        (total == rules.a && !(is_soft && rules.ace == "hit-soft"))) {
      endings[{draws, total}] += chance;
      return;
    }
    for (auto& [value, count] : deck) {
      if (count == 0) continue;
      const long double next = chance * count / cards;
      count -= table.puts_back ? 0 : 1;
      deal(table, deck, sum + value, has_ace || value == 1, draws + 1, next);
      count += table.puts_back ? 0 : 1;
    }
  }

  template <class Score>
  [[nodiscard]] long double mean_of(Score score) const {
    long double mean = 0;
    for (const auto& [ending, chance] : endings) {
      mean += chance * score(ending.first, ending.second);
    }
    return mean;
  }
};

Table random_table(Dice& dice) {
  Table table{{}, dice.one_in(4), dice.one_in(2) ? 11 : dice.from(2, 14)};
  Rules& rules = table.rules;
  for (int kinds = dice.from(1, 4); kinds > 0; --kinds) {
    rules.deck[dice.one_in(3) ? 1 : dice.from(1, 8)] = dice.from(1, 3);
  }
  if (!table.puts_back && dice.one_in(4)) rules.deck[0] = dice.from(1, 2);
  rules.a = dice.from(0, table.puts_back ? 10 : 16);
  rules.b = std::max<std::int64_t>(0, rules.a + dice.from(-3, 8));
  if (dice.one_in(2)) rules.ace = dice.one_in(2) ? "soft" : "hit-soft";
  if (dice.one_in(3)) {
    rules.hand.push_back(dice.one_in(2) ? rules.deck.begin()->first : rules.deck.rbegin()->first);
  }
  return table;
}

TEST_CASE("cards: real decks and high aces, by every method that takes them") {
  Dice dice(401);
  for (int round = 0; round < 300; ++round) {
    const Table table = random_table(dice);
    INFO(table.text());
    const Game game = table.checked();
    const Dealt truth(table);
    const Near win{truth.mean_of([&](int /*draws*/, int total) { return total < game.b; })};
    const Near lose{truth.mean_of([&](int /*draws*/, int total) { return total >= game.b; })};
    for (const char* method : {"auto", "recursion", "memo",
                               game.has_soft_aces() && game.is_real_deck() ? "auto" : "table"}) {
      INFO(method);
      CHECK(solve(game, method).run().win == win);
      CHECK(solve(game, method).run().lose == lose);
    }
    CHECK(by_memo(game).win == win);
    const Fraction fraction = exact(game).run().win;
    CHECK(ratio_of(fraction.numerator, fraction.denominator) == win);
    CHECK(possible(game).run().lose == (lose.truth > 0));
    CHECK(count_calls(game).run().recursion.calls == truth.calls);
    CHECK(mean_draws(game).run() ==
          Near{truth.mean_of([](int draws, int /*total*/) { return draws; })});
    CHECK(mean_draws(game).run() == near(exact_mean_draws(game).run()));

    std::map<int, long double> by_total;
    std::map<int, std::array<long double, 2>> by_draws;
    for (const auto& [ending, chance] : truth.endings) {
      by_total[ending.second] += chance;
      by_draws[ending.first][ending.second < game.b ? 0 : 1] += chance;
    }
    const auto sums = final_sums(game).run();
    const auto exact_sums = exact_final_sums(game).run();
    REQUIRE(sums.size() == by_total.size());
    for (std::size_t index = 0; index < sums.size(); ++index) {
      CHECK(sums[index].chance == Near{by_total[static_cast<int>(sums[index].sum)]});
      CHECK(sums[index].chance == near(exact_sums.at(index).chance));
    }
    const auto counts = draw_counts(game).run();
    const auto exact_counts = exact_draw_counts(game).run();
    REQUIRE(counts.size() == by_draws.size());
    for (std::size_t index = 0; index < counts.size(); ++index) {
      CHECK(counts[index].win == Near{by_draws[static_cast<int>(counts[index].draws)][0]});
      CHECK(counts[index].lose == Near{by_draws[static_cast<int>(counts[index].draws)][1]});
      CHECK(counts[index].lose == near(exact_counts.at(index).lose));
    }
  }
}

/// Each entry of the table follows from earlier ones, and the last is the answer.
void check_table(const Game& game, bool is_mean, const Near& truth) {
  const TableSheet sheet = table_sheet(game).run();
  if (sheet.whole) CHECK(sheet.entries.back().asked.value == truth);
  for (std::size_t index = 0; index < sheet.entries.size(); ++index) {
    double mean = is_mean ? 1 : 0;
    for (const TableTerm& term : sheet.entries[index].terms) {
      CHECK(static_cast<std::size_t>(term.source) < index);
      mean += term.chance.value * sheet.entries.at(term.source).asked.value;
    }
    if (sheet.entries[index].draws) CHECK(mean == Near{sheet.entries[index].asked.value});
  }
}

TEST_CASE("cards: every view and the simulation state what is asked") {
  Dice dice(402);
  for (int round = 0; round < 200; ++round) {
    const Table table = random_table(dice);
    Game game = table.checked();
    double in_bars = 0;
    for (const Bar& bar : histogram(game).run()) in_bars += bar.win ? bar.chance : 0;
    INFO(table.text());
    CHECK(in_bars == Near{solve(game).run().win});

    const std::string ask = std::array{"win", "sum", "draws", "at-most", "mean"}.at(round % 5);
    const std::int64_t target = ask == "sum" ? game.a + dice.from(0, 2) : dice.from(0, 4);
    check_question(game, ask, target);
    INFO(ask, " ", target);
    const Dealt dealt(table);
    const Near truth{dealt.mean_of([&](int draws, int total) -> int {
      if (ask == "mean") return draws;
      return (ask == "win" && total < game.b) || (ask == "sum" && total == target) ||
             (ask == "draws" && draws == target) || (ask == "at-most" && draws <= target);
    })};
    const Chance asked = solve_asked(game).run().asked;
    const Fraction fraction = asked_fraction(game).run();
    CHECK(asked.value == truth);
    CHECK(asked.value == near(fraction));
    if (ask != "mean") CHECK(asked.sure == (fraction.denominator == 1));

    check_table(game, ask == "mean", truth);
    const CallTree tree = call_tree(game, {Recursion::memo, 3000}).run();
    CHECK(tree.calls.front().asked.value == truth);
    CHECK(tree.totals.recursion.calls == dealt.calls);
    CHECK(tree.totals.memo.calls == tree.calls.size());
    const Curve plot = curve(game).run();
    const auto own = std::ranges::find(plot.a, static_cast<double>(game.a));
    if (own != plot.a.end()) CHECK(plot.asked.at(own - plot.a.begin()).value == truth);
    const Sample sample = simulate(game, Trials({2000, round})).run().sample;
    if (ask == "mean") {
      CHECK(std::abs(sample.mean - asked.value) <= 1.3 * (sample.high - sample.low) + 0.02);
    } else {
      CHECK(is_plausible(static_cast<double>(sample.hits), 2000, asked.value));
    }
  }
}

TEST_CASE("cards: zeros that are put back count as draws") {
  Game game = Table{{{{0, 1}, {5, 3}}, 5, 6}, true}.checked();
  CHECK(fault_of([&] { return draw_counts(game).run(); }) == "invalid deck");
  CHECK(exact_mean_draws(game).run() == Fraction{4, 3});
  check_question(game, "draws", 3);
  CHECK(asked_fraction(game).run() == Fraction{3, 64});
  check_question(game, "at-most", 2);
  CHECK(asked_value(game).run().rest == Near{1.0L / 16});
  CHECK(table_sheet(game).run().entries.back().exact == Fraction{15, 16});
}

TEST_CASE("cards: a real deck keeps a chance that is too small for a double apart from 0") {
  // The only way to take 601 draws is to draw every zero first, with chance 1 / C(1200, 600).
  const Game game = Table{{{{0, 600}, {1000, 600}}, 1, 2000}}.checked();
  const auto counts = draw_counts(game).run();
  REQUIRE(counts.size() == 601);
  CHECK(counts.front().win == Near{0.5});
  CHECK(counts.back().draws == 601);
  CHECK(counts.back().win < 1e-300);
}

}  // namespace
}  // namespace brink::test::real_decks
