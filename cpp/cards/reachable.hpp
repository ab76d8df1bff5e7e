#pragma once

#include <vector>

#include "cards/game.hpp"

namespace brink::cards {

/// Which hands can come up at all, at any distance from the start. O(top²) to set up.
class ReachableHands {
 public:
  /// `game` must outlive this.
  explicit ReachableHands(const Game& game);

  /// Whether some cards lead from the start to `hand`, if drawing never stopped.
  [[nodiscard]] bool contains(Hand hand) const;

  /// How many different hands draw a card in the real game.
  [[nodiscard]] std::int64_t count() const;

 private:
  /// Whether one card leads to `hand` from a hand that occurs and draws: one below a −
  /// `soft_bonus`, or one of `drawing_near_a`.
  [[nodiscard]] bool is_dealt(Hand hand, const std::vector<Hand>& drawing_near_a) const;

  const Game& game_;
  bool tracks_aces_;
  /// For each remainder modulo the smallest card, the least sum of cards with that remainder.
  /// Adding the smallest card gives every larger one. With cards 3 and 5 this is {0, 10, 5}: 10,
  /// 13, 16, … can be made, but 1, 4 and 7 cannot.
  std::vector<std::int64_t> least_sum_;
};

}  // namespace brink::cards
