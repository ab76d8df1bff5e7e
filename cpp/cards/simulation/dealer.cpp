#include "cards/simulation/dealer.hpp"

#include <bit>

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
      // Zeros change no sum. If they outweigh the other cards 100 to 1, dealing them would take
      // nearly all the time, so they are skipped unless the cards are being counted.
      deals_zeros_(game.deck.zero_weight() > 0 &&
                   (game.asks_count() || game.ask == Ask::mean ||
                    game.deck.zero_weight() / 100 < game.deck.nonzero_weight())) {
  gather();
}

void Dealer::gather() {
  if (game_.is_real_deck()) left_ = game_.listed;
}

// `Transitions` would number every set of cards that is dealt, and so use ever more memory.
Draw Dealer::deal_from_real_deck(Random& random, Hand& hand) {
  std::uint64_t ticket = random.below(game_.listed_total - hand.drawn);
  auto card = left_.begin();
  for (; ticket >= card->weight; ++card) ticket -= card->weight;
  --card->weight;
  const int drawn = hand.drawn + 1;
  hand = game_.after(hand, card->value);
  hand.drawn = drawn;
  return {1, card->value, 1 + std::ssize(left_) / 16};
}

Draw Dealer::deal_one(Random& random, Hand& hand) const {
  const Deck& deck = game_.deck;
  if (deals_zeros_ &&
      random.below(deck.zero_weight() + deck.nonzero_weight()) < deck.zero_weight()) {
    return {};
  }
  const int value = deck.card(deck.pick_kind(random)).value;
  hand = game_.after(hand, value);
  return {1, value};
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

Draw Dealer::deal(Random& random, Hand& hand) {
  if (game_.is_real_deck()) return deal_from_real_deck(random, hand);
  // The sum can grow by this much with no chance of stopping, even if an ace counts high.
  const std::int64_t safe_gain = game_.a - game_.soft_bonus - 1 - hand.sum;
  if (safe_gain < fewest_at_once_ * game_.deck.top()) return deal_one(random, hand);
  return deal_many(random, hand, safe_gain / game_.deck.top());
}

}  // namespace brink::cards
