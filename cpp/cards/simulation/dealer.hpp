#pragma once

#include <cstdint>

#include "cards/game.hpp"
#include "common/random.hpp"

namespace brink::cards {

/// One card or, far from `a`, a great many at once.
struct Draw {
  /// How many cards, and what they add up to.
  std::int64_t cards = 1;
  std::int64_t value = 0;
  /// About how many random draws that took.
  std::int64_t effort = 1;
};

/// Deals random cards for one game, which must outlive it.
class Dealer {
 public:
  explicit Dealer(const Game& game);

  /// Deals to `hand`, which must still be drawing. Far from `a` it deals many cards at once, by
  /// drawing how many there are of each value, but never so many that the hand could stop part way.
  Draw deal(Random& random, Hand& hand);

  /// Puts every card back into a real deck, for the next hand.
  void gather();
  /// What is left of a real deck.
  [[nodiscard]] const std::vector<Card>& left() const { return left_; }

 private:
  Draw deal_from_real_deck(Random& random, Hand& hand);
  Draw deal_one(Random& random, Hand& hand) const;
  Draw deal_many(Random& random, Hand& hand, std::int64_t cards) const;

  const Game& game_;
  std::int64_t fewest_at_once_;
  bool deals_zeros_;
  std::vector<Card> left_;
};

}  // namespace brink::cards
