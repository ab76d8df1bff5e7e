#include "cards/classic/memo.hpp"
#include "cards/classic/table.hpp"
#include "cards/endings.hpp"
#include "cards/exact.hpp"
#include "cards/solve.hpp"
#include "cards/tuned/ring_table.hpp"
#include "cards_twins.hpp"

namespace brink::cards {
namespace {

using namespace test;

void check_method(const Game& game, const std::string& method, Near win, Near lose) {
  CAPTURE(method);
  const Answer answer = solve(game, method).run();
  CHECK(answer.win == win);
  CHECK(answer.lose == lose);
  CHECK(answer.win + answer.lose == 1);
  CHECK((method == "auto" || answer.method == method));
}

void check_against_play(const Rules& rules, const std::vector<const char*>& methods) {
  INFO(rules.text());
  const Game game = rules.checked();
  const PlayedOut truth(rules);
  for (const char* method : methods) check_method(game, method, {truth.win}, {truth.lose});
  CHECK(mean_draws(game).run() == Near{truth.draws});
  CHECK(std::ranges::equal(
      final_sums(game).run(), truth.final_sums, [](const FinalSum& found, const auto& ending) {
        return found.sum == ending.first && found.chance == Near{ending.second};
      }));
  const Possible can = possible(game).run();
  CHECK(can.win == (truth.final_sums.begin()->first < rules.b));
  CHECK(can.lose == (truth.final_sums.rbegin()->first >= rules.b));
}

void check_against_every_sequence(const Rules& rules) {
  INFO(rules.text());
  const Game game = rules.checked();
  std::uint64_t total = 0;
  for (const auto& card : rules.deck) total += static_cast<std::uint64_t>(card.second);
  const BigInt whole = pow(BigInt(total), static_cast<unsigned>(rules.a));
  const BigInt winning = winning_weight(rules, opening(rules), whole);
  const ExactAnswer fractions = exact(game).run();
  CHECK(is_reduced(fractions.win, winning, whole));
  CHECK(is_reduced(fractions.lose, whole - winning, whole));
  for (const char* method :
       {"auto", "recursion", "window-recursion", "memo", "table", "squaring"}) {
    if (method == std::string("window-recursion") && !game.is_classic()) continue;
    check_method(game, method, {decimal(winning, whole)}, {decimal(whole - winning, whole)});
  }
}

TEST_CASE("cards: every small classic game matches following every sequence of cards") {
  for (int n = 1; n <= 6; ++n) {
    for (int a = 0; a <= 8; ++a) {
      for (int b = 0; b <= a + n + 1; ++b) check_against_every_sequence({one_to(n), a, b});
    }
  }
}

TEST_CASE("cards: random decks, hands and soft aces match following every sequence of cards") {
  Dice dice(20);
  for (int round = 0; round < 500; ++round) {
    Rules rules = random_rules(dice, 13, 18, round % 4 == 0);
    if (rules.deck.size() > 2 && rules.a > 9) rules.hand.push_back(static_cast<int>(rules.a) - 9);
    check_against_every_sequence(rules);
  }
}

TEST_CASE("cards: longer games match playing them out, with weights up to 10^15") {
  Dice dice(21);
  for (int round = 0; round < 600; ++round) {
    const Rules rules = random_rules(dice, 25, round % 2 == 0 ? 30 : 200, round % 3 == 0);
    check_against_play(rules, {"auto", "memo", "table", "squaring"});
    if (round % 4 > 1) continue;
    INFO(rules.text());
    const ExactAnswer fractions = exact(rules.checked()).run();
    CHECK(solve(rules.checked()).run().win == near(fractions.win));
    CHECK(gcd(fractions.win.numerator, fractions.win.denominator) == 1);
  }
}

TEST_CASE("cards: runs too long for a deck match playing them out, soft aces included") {
  Dice dice(22);
  for (int round = 0; round < 18; ++round) {
    const int n = dice.from(1000, 1002);
    const int a = round % 2 == 0 ? dice.from(1, 14) : dice.from(15, 40);
    const std::array gaps{1, 2, 11, n - 11, n - 1, n};
    Rules rules{one_to(n), a, a + gaps.at(round % 6), round % 4 == 0 ? "hit-soft" : "soft"};
    if (round % 5 == 0) rules.hand = {1};
    check_against_play(rules, {"auto", "table"});
  }
}

TEST_CASE(
    "cards: fractions match the table whether the window is shorter than the game or longer") {
  for (const int n : {2, 99, 150, 298, 299, 300, 1'000'000}) {
    CAPTURE(n);
    const Game game = classic(n, 300, n > 2 ? 305 : 301);
    CHECK(solve(game, "table").run().win == near(exact(game).run().win));
  }
}

TEST_CASE("cards: the ring table holds the same chances as the classic table") {
  Dice dice(41);
  for (int round = 0; round < 300; ++round) {
    const int n = dice.from(1, 99);
    const int a = dice.from(1, 300);
    const Game game =
        check({.n = n, .a = a, .b = a + dice.from(-1, n + 1), .hand = {dice.from(0, a - 1)}});
    RingTable table(game);
    table.fill_down_to(game.start.sum).run();
    const Chances plain = by_table(game);
    CHECK(table.at(game.start).win == Near{plain.win, 1e-11});
    CHECK(table.at(game.start).lose == Near{plain.lose, 1e-11});
  }
}

TEST_CASE("cards: on any deck, the ring table and squaring match the classic memo") {
  Dice dice(42);
  for (int round = 0; round < 300; ++round) {
    const Rules rules = random_rules(dice, 25, 300, round % 2 == 0);
    INFO(rules.text());
    const Game game = rules.checked();
    const Chances classic_answer = by_memo(game);
    for (const Chances tuned : {by_ring_table(game).run(), by_squaring(game).run()}) {
      CHECK(tuned.win == Near{classic_answer.win});
      CHECK(tuned.lose == Near{classic_answer.lose});
    }
  }
}

TEST_CASE("cards: the table and the final sums agree for a million cards") {
  for (const char* ace : {"one", "soft"}) {
    const Game game = classic(1e6, 1e6, 2e6 - 1, ace);
    const std::vector<FinalSum> sums = final_sums(game).run();
    REQUIRE(sums.back().sum == game.b);
    CHECK(solve(game, "table").run().lose == Near{sums.back().chance});
  }
  // While a ≤ n, the sum a − 1 is visited with chance (1 + 1/n)^(a − 2) / n.
  const long double visit = std::exp((1e6L - 2) * std::log1p(1e-6L)) / 1e6;
  CHECK(solve(classic(1e6, 1e6, 2e6 - 1)).run().lose == Near{visit / 1e6});
}

TEST_CASE("cards: the closed form agrees with the table on both sides of its switch-over") {
  for (const int n : {1, 2, 3, 7, 200, 1001}) {
    for (const int gap : {1, n / 2, n - 1}) {
      INFO("n ", n, ", b − a ", gap);
      const int first = 16 * n + 64;
      const Game before = classic(n, first - 1, first - 1 + gap);
      CHECK(fault_of([&] { return solve(before, "closed-form").run(); }) == "invalid method");
      for (const Game& game : {before, classic(n, first, first + gap)}) {
        const Answer truth = solve(game, "table").run();
        check_method(classic(n, 1e15, 1e15 + gap), "closed-form", {truth.win, 1e-12},
                     {truth.lose, 1e-12});
        CHECK(final_sums(game).run().back().chance == Near{2.0L / n / (n + 1), 1e-12});
        // Far from the start, the mean overshoot is (n − 1) / 3.
        CHECK(mean_draws(game).run() == Near{(game.a + (n - 1) / 3.0L) * 2 / (n + 1), 1e-12});
      }
    }
  }
}

TEST_CASE("cards: far from the start, any deck overshoots as the renewal theorem says") {
  Dice dice(23);
  for (int round = 0; round < 60; ++round) {
    Rules rules{random_rules(dice, 40, 0).deck};
    if (round == 0) rules.deck = {{2, 1}, {4, 1}};
    if (round == 1) rules.deck = {{299, 1}, {300, 1}};
    rules.a = 1'000'000'000'000'000 - dice.from(0, 1000);
    rules.b = rules.a + dice.from(0, rules.deck.rbegin()->first);
    INFO(rules.text());
    int period = 0;
    for (const auto& card : rules.deck) period = std::gcd(period, card.first);
    long double win = 0;
    long double lose = 0;
    for (const auto& [value, weight] : rules.deck) {
      for (std::int64_t sum = rules.a; sum < rules.a + value; ++sum) {
        if (sum % period == 0) (sum < rules.b ? win : lose) += weight;
      }
    }
    check_method(rules.checked(), "auto", {win / (win + lose)}, {lose / (win + lose)});
  }
}

TEST_CASE("cards: a slowly mixing deck keeps its tails") {
  // The sum 1000k − j takes k cards, j of them worth 999.
  const Rules rules{{{999, 1}, {1000, 1}}, 900'000, 900'001};
  long double win = 0;
  for (const int cards : {900, 901}) {
    if (cards * 999 <= rules.a) win += std::pow(0.5L, cards);
  }
  for (const char* method : {"table", "squaring"}) {
    check_method(rules.checked(), method, {win}, {1});
  }
}

TEST_CASE("cards: a rare card is not lost in a very long game") {
  // Only a 3 changes whether the sum is odd. While 3s are rare, they come as a Poisson stream.
  for (const std::int64_t a : {2'000'000LL, 2'000'000'000'000LL, 1'000'000'000'000'000LL}) {
    const Rules rules{{{2, 1e15}, {3, 1}}, a, a + 1};
    INFO(rules.text());
    const long double odd = -std::expm1(-2 * (a / 2.0L) * 1e-15L) / 2;
    check_method(rules.checked(), "auto", {1 - odd}, {odd});
    if (a < 1e7) check_method(rules.checked(), "table", {1 - odd}, {odd});
  }
}

TEST_CASE("cards: a table just too long for doubles keeps nearly every digit") {
  // Each 3 changes whether the sum is odd, and an odd sum cannot end on a. The total is over 2^63.
  constexpr double a = 1'600'000;
  RawGame raw{.deck = std::vector<RawCard>(9'999, {2, 1e15}), .a = a, .b = a + 1};
  raw.deck->push_back({3, 1});
  // A hand has a / 2 − 1 draws at which a 3 makes it lose, and one more that takes it from a − 2 to
  // a + 1. Two 3s are 10^13 times rarer than one.
  CHECK(solve(check(raw), "table").run().lose == Near{a / 2 / 9'999e15L, 2e-13});
}

TEST_CASE("cards: zeros change only the number of draws") {
  Dice dice(24);
  for (int round = 0; round < 60; ++round) {
    Rules rules = random_rules(dice, 12, 40);
    const PlayedOut truth(rules);
    long double others = 0;
    for (const auto& card : rules.deck) others += card.second;
    const double zeros = rules.deck[0] = dice.weight(true);
    INFO(rules.text());
    const Game game = rules.checked();
    for (const char* method : {"auto", "memo", "squaring"}) {
      check_method(game, method, {truth.win}, {truth.lose});
    }
    CHECK(static_cast<double>(truth.win) == near(exact(game).run().win));
    CHECK(mean_draws(game).run() == Near{truth.draws * (others + zeros) / others});
  }
}

TEST_CASE("cards: the edges of the game") {
  const auto win = [](double n, double a, double b) { return solve(classic(n, a, b)).run().win; };
  CHECK(win(10, 0, 1) == 1);
  CHECK(win(10, 0, 0) == 0);
  CHECK(win(10, 1e15, 1e15) == 0);
  CHECK(win(10, 1e15, 5) == 0);
  CHECK(win(1e6, 3e6, 4e6) == 1);
  CHECK(win(10, 17, 1e15) == 1);
  CHECK(exact(classic(10, 1e15, 1e15 + 10)).run().win == Fraction{1, 1});
}

TEST_CASE(
    "cards: a method that cannot finish is refused, and the message says where its limit is") {
  const std::vector<std::pair<Rules, const char*>> cases{
      {{one_to(10), 100, 104}, "recursion"},
      {{one_to(1), 5000, 5001}, "recursion"},
      {{one_to(10), 5000, 5004}, "window-recursion"},
      {{one_to(3), 1'000'000'000'000, 1'000'000'000'001}, "memo"},
      {{one_to(3), 1'000'000'000'000, 1'000'000'000'001}, "table"}};
  for (auto [rules, method] : cases) {
    const std::string name = method;
    INFO(rules.text(), ", ", name);
    const Game game = rules.checked();
    const Error error = error_of([&] { return solve(game, name).run(); });
    CHECK(error.code + " " + error.field == "too-large a");
    const Argument& offer = error.arguments.back();
    REQUIRE(offer.name == "fitting");
    rules.a = offer.number + 1;
    rules.b = rules.a + 1;
    const Game just_over = rules.checked();
    CHECK(fault_of([&] { return solve(just_over, name).run(); }) == "too-large a");
    // Only the deep ones are quick enough to run to the end.
    if (rules.a != 2001) continue;
    --rules.a;
    --rules.b;
    const PlayedOut truth(rules);
    check_method(rules.checked(), name, {truth.win}, {truth.lose});
  }
}

TEST_CASE("cards: a soft hand that has already stopped needs no recursion, whatever the cards") {
  const Game game = check({.n = 1e6, .a = 11, .b = 12, .hand = {1}, .ace = "soft"});
  check_method(game, "recursion", {1}, {0});
}

}  // namespace
}  // namespace brink::cards
