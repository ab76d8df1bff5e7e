#include "cards/simulation/dealer.hpp"

#include <bit>

#include "cards/rule.hpp"

namespace brink::cards {
namespace {

constexpr std::int64_t binomial_effort = 32;

/// The sum of `cards` random values, each uniform from 0 to `size` − 1, in O(log size) binomial
/// draws. If `size` is even, each value is 2 × (a value below size / 2) + a fair coin, and one draw
/// totals all the coins. If it is odd, one draw first counts the cards that have the highest value,
/// which leaves an even size for the others.
std::int64_t sum_of_uniforms(Random& random, std::int64_t cards, std::int64_t size) {
  std::int64_t sum = 0;
  for (std::int64_t unit = 1; size > 1; size /= 2, unit *= 2) {
    if (size % 2 == 1) {
      const std::int64_t highest = draw_binomial(random, cards, 1, size);
      sum += unit * (size - 1) * highest;
      cards -= highest;
    }
    sum += unit * draw_binomial(random, cards, 1, 2);
  }
  return sum;
}

std::int64_t binomials_per_batch(const Deck& deck) {
  return deck.is_run()
             ? 2 * static_cast<std::int64_t>(std::bit_width(static_cast<unsigned>(deck.top())))
             : deck.kinds();
}

}  // namespace

Dealer::Dealer(const Game& game)
    : game_(game),
      fewest_at_once_(binomial_effort * binomials_per_batch(game.deck)),
      // Zeros change no result. If they outweigh the other cards 100 to 1, dealing them would take
      // nearly all the time, so they are skipped.
      deals_zeros_(game.deck.zero_weight() > 0 &&
                   game.deck.zero_weight() / 100 < game.deck.nonzero_weight()) {}

Draw Dealer::deal_one(Random& random, Hand& hand) const {
  const Deck& deck = game_.deck;
  if (deals_zeros_ &&
      random.below(deck.zero_weight() + deck.nonzero_weight()) < deck.zero_weight()) {
    return {};
  }
  const Transition draw = Transitions(game_, hand).pick(random);
  hand = draw.to;
  return {1, draw.card};
}

Draw Dealer::deal_many(Random& random, Hand& hand, std::int64_t cards) const {
  const Deck& deck = game_.deck;
  Draw draw{cards, 0, fewest_at_once_};
  bool drew_ace = false;
  if (deals_zeros_) {
    cards -= draw_binomial(random, cards, deck.zero_weight(),
                           deck.zero_weight() + deck.nonzero_weight());
  }
  std::uint64_t weight_left = deck.total_weight();
  for (int kind = 0; kind < deck.kinds() && cards > 0; ++kind) {
    const Card card = deck.card(kind);
    if (deck.is_run() && kind == 1) {
      draw.value += 2 * cards + sum_of_uniforms(random, cards, deck.top() - 1);
      break;
    }
    const std::int64_t count = draw_binomial(random, cards, card.weight, weight_left);
    draw.value += count * card.value;
    drew_ace = drew_ace || (card.value == 1 && count > 0);
    cards -= count;
    weight_left -= card.weight;
  }
  hand = {hand.sum + draw.value, hand.has_ace || (drew_ace && game_.has_soft_aces())};
  return draw;
}

Draw Dealer::deal(Random& random, Hand& hand) const {
  // The sum can grow by this much with no chance of stopping, even if an ace counts high.
  const std::int64_t safe_gain = game_.a - soft_bonus - 1 - hand.sum;
  if (safe_gain < fewest_at_once_ * game_.deck.top()) return deal_one(random, hand);
  return deal_many(random, hand, safe_gain / game_.deck.top());
}

}  // namespace brink::cards
