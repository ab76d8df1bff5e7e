#include "cards/simulation/dealer.hpp"
#include "cards/simulation/simulate.hpp"
#include "cards/solve.hpp"
#include "cards/views/histogram.hpp"
#include "cards_twins.hpp"

namespace brink::cards {
namespace {

using namespace test;

void check_against_histogram(const Game& game, double trials, double seed) {
  const Tally tally = simulate(game, Trials({trials, seed})).run();
  CHECK(is_plausible(static_cast<double>(tally.sample.hits), trials, solve(game).run().win));
  CHECK(std::ranges::equal(tally.counts, histogram(game).run(), [&](double count, const Bar& bar) {
    return bar.chance == 0 ? count == 0 : is_plausible(count, trials, bar.chance);
  }));
}

TEST_CASE("cards simulation: wins and final sums agree with the solver on random games") {
  Dice dice(25);
  for (int round = 0; round < 120; ++round) {
    Rules rules = random_rules(dice, 15, 40, round % 3 == 0);
    if (round % 4 == 0) rules.deck[0] = dice.weight(true);
    INFO(rules.text());
    check_against_histogram(rules.checked(), 2000, round);
  }
}

TEST_CASE("cards simulation: games far too long to deal card by card agree with the solver") {
  check_against_histogram(classic(10, 1e15, 1e15 + 3), 300, 1);
  check_against_histogram(classic(6, 1e5, 1e5 + 3, "hit-soft"), 300, 2);
  // Here the ending depends on just how many of each card there were.
  check_against_histogram(Rules{{{99, 1}, {100, 3}}, 40'000, 40'010}.checked(), 1000, 3);
}

TEST_CASE("cards simulation: many cards dealt at once have the mean and variance of single ones") {
  constexpr int batches = 3000;
  for (const Weights& deck : {one_to(2), one_to(13), one_to(1001), Weights{{0, 2}, {1, 1}, {2, 1}},
                              Weights{{3, 1e15}, {7, 1e14}, {50, 3e13}}}) {
    const Rules rules{deck, 1'000'000'000, 1'000'000'001};
    INFO(rules.text());
    double total = 0;
    double mean = 0;
    double variance = 0;
    for (const auto& card : deck) total += card.second;
    for (const auto& [value, weight] : deck) mean += value * weight / total;
    for (const auto& [value, weight] : deck) variance += std::pow(value - mean, 2) * weight / total;

    const Game game = rules.checked();
    Dealer dealer(game);
    Random random(26, 0);
    double sum = 0;
    double squares = 0;
    for (int batch = 0; batch < batches; ++batch) {
      Hand hand;
      const Draw draw = dealer.deal(random, hand);
      REQUIRE((draw.cards > 1000 && game.draws(hand)));
      const auto cards = static_cast<double>(draw.cards);
      const double score =
          (static_cast<double>(draw.value) - cards * mean) / std::sqrt(cards * variance);
      sum += score;
      squares += score * score;
    }
    CHECK(std::abs(sum) < 4.5 * std::sqrt(batches));
    CHECK(squares / batches == Near{1, 4.5 * std::sqrt(2.0 / batches)});
  }
}

TEST_CASE("cards simulation: replayed hands follow the rules and are the ones counted") {
  Dice dice(27);
  for (int round = 0; round < 150; ++round) {
    const Rules rules = random_rules(dice, 12, 30);
    INFO(rules.text());
    const Game game = rules.checked();
    int wins = 0;
    for (int trial = 0; trial < 8; ++trial) {
      const DealtHand dealt = deal(game, {round, trial}).run();
      Held held = opening(rules);
      CHECK(dealt.start == worth(rules, held));
      for (const DealtCard& card : dealt.draws) {
        CHECK((must_draw(rules, held) && rules.deck.contains(static_cast<int>(card.value))));
        held = with_card(rules, held, static_cast<int>(card.value));
        CHECK(card.total == worth(rules, held));
        CHECK(card.soft == (card.total != held.sum));
      }
      CHECK_FALSE(must_draw(rules, held));
      CHECK(dealt.win == (worth(rules, held) < rules.b));
      wins += dealt.win ? 1 : 0;
    }
    CHECK(simulate(game, Trials({8, round})).run().sample.hits == wins);
  }
}

// Recorded natively, like the island's, and checked again as wasm.
TEST_CASE("cards simulation: a seed gives the same sample everywhere") {
  const auto wins = [](const Game& game) {
    return simulate(game, Trials({20'000, 1})).run().sample.hits;
  };
  CHECK(wins(classic(10, 17, 21)) == 12'572);
  CHECK(wins(Rules{{{0, 2}, {1, 1}, {7, 3}}, 17, 22, "hit-soft"}.checked()) == 17'437);
  CHECK(deal(classic(10, 1e15, 1e15 + 4), {1, 0}).run().draws.front().cards == 181'818'175'947'856);
}

TEST_CASE("cards simulation: a very long hand is shown as one heap and its last cards") {
  const Game game = classic(10, 1e15, 1e15 + 4);
  const DealtHand dealt = deal(game, {1, 0}).run();
  std::int64_t sum = 0;
  for (const DealtCard& card : dealt.draws) CHECK((sum += card.value) == card.total);
  CHECK(dealt.draws.size() == 60);
  CHECK(static_cast<double>(dealt.draws.front().cards) == Near{1e15 / 5.5, 1e-6});
  CHECK((sum >= game.a && sum < game.a + 10));
}

}  // namespace
}  // namespace brink::cards
