#include "cards/game.hpp"

#include <algorithm>
#include <numeric>

#include "common/arithmetic.hpp"

namespace brink::cards {

Deck::Deck(int top) : top_(top), total_weight_(top), nonzero_weight_(top) {}

Deck::Deck(const std::vector<std::uint64_t>& weights)
    : top_(0), total_weight_(0), zero_weight_(weights[0]), nonzero_weight_(0) {
  std::uint64_t common = 0;
  for (int value = 1; value < std::ssize(weights); ++value) {
    if (weights[value] == 0) continue;
    top_ = value;
    listed_.push_back({value, weights[value]});
    nonzero_weight_ += weights[value];
    common = std::gcd(common, weights[value]);
  }
  for (Card& card : listed_) total_weight_ += card.weight /= common;
  for (Card& card : listed_) card.chance = divide(card.weight, total_weight_);
  if (kinds() == top_ && total_weight_ == listed_.size()) listed_.clear();
  for (const Card& card : listed_) choice_.add(card.weight);
}

double Deck::mean() const {
  double mean = is_run() ? (top_ + 1) / 2.0 : 0;
  for (const Card& card : listed_) mean += card.value * card.chance;
  return mean * divide(nonzero_weight_, nonzero_weight_ + zero_weight_);
}

Hand with_whole_deck(const Game& game) {
  Hand hand = game.start;
  for (const Card& card : game.listed) {
    hand = game.after(hand, card.value);
    hand.sum += static_cast<std::int64_t>(card.weight - 1) * card.value;
  }
  // A view may start from a hand that already holds some of them.
  game.removals->for_each(game.start.taken, [&](int kind, int copies) {
    hand.sum -= std::int64_t{copies} * game.listed[kind].value;
  });
  return hand;
}

std::int64_t lowest_final_total(const Game& game) {
  return game.is_real_deck() ? std::min(game.a, game.total(with_whole_deck(game))) : game.a;
}

std::int64_t highest_hard_sum(const Game& game) {
  const std::int64_t highest = game.a - 1 + game.deck.top();
  return game.is_real_deck() ? std::min(highest, with_whole_deck(game).sum) : highest;
}

}  // namespace brink::cards
