#include "cards/rule.hpp"
#include "cards_twins.hpp"

namespace brink::cards {
namespace {

using namespace test;

TEST_CASE("cards rule: each card leads to its true hand with its true chance, lowest first") {
  Dice dice(46);
  for (int round = 0; round < 200; ++round) {
    const Rules rules = random_rules(dice, 13, 30, round % 2 == 0);
    INFO(rules.text());
    const Game game = rules.checked();
    long double total = 0;
    for (const auto& card : rules.deck) total += card.second;
    const Transitions draws(game, game.start);
    REQUIRE(draws.size() == std::ssize(rules.deck));
    auto card = rules.deck.begin();
    for (const Transition draw : draws) {
      const Held held = with_card(rules, opening(rules), card->first);
      CHECK(draw.card == card->first);
      CHECK(draw.to == Hand{held.sum, held.has_ace});
      CHECK(draw.chance == Near{card->second / total});
      CHECK(ratio_of(draw.weight, draws.total_weight()) == Near{card->second / total});
      if (game.draws(draw.to)) CHECK(state_index(game, draw.to) < 2 * game.distance());
      ++card;
    }
  }
}

}  // namespace
}  // namespace brink::cards
