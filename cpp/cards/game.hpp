#pragma once

#include <cstdint>
#include <vector>

#include "common/limits.hpp"
#include "common/random.hpp"

namespace brink::cards {

struct Card {
  int value = 0;
  std::uint64_t weight = 1;
  double chance = 0;
};

/// The cards worth more than 0, by rising value, with weights that have no common factor.
/// Drawing a 0 changes nothing, so only the number of draws has to know about it.
class Deck {
 public:
  /// One card of each value from 1 to `top`, which is never stored card by card.
  explicit Deck(int top = 1);
  /// From the weight of each value, starting at 0. Some value above 0 must have one.
  explicit Deck(const std::vector<std::uint64_t>& weights);

  /// Whether the deck is one card of each value from 1 to `top`.
  [[nodiscard]] bool is_run() const { return listed_.empty(); }
  /// A run with more values than a listed deck may have, for which O(top²) is too slow.
  [[nodiscard]] bool is_long_run() const { return top_ > limits::deck_value; }
  [[nodiscard]] int top() const { return top_; }
  [[nodiscard]] int kinds() const { return is_run() ? top_ : static_cast<int>(listed_.size()); }
  [[nodiscard]] Card card(int kind) const {
    return is_run() ? Card{kind + 1, 1, 1.0 / top_} : listed_[kind];
  }
  /// One kind at random, by weight.
  int pick_kind(Random& random) const {
    return static_cast<int>(is_run() ? random.below(total_weight_) : choice_.pick(random));
  }
  [[nodiscard]] std::uint64_t total_weight() const { return total_weight_; }
  /// The weight of the cards worth 0, and of all the others on the same scale.
  [[nodiscard]] std::uint64_t zero_weight() const { return zero_weight_; }
  [[nodiscard]] std::uint64_t nonzero_weight() const { return nonzero_weight_; }
  /// The mean value of a draw, zeros included.
  [[nodiscard]] double mean() const;

 private:
  int top_;
  /// Both are empty for a run.
  std::vector<Card> listed_;
  WeightedChoice choice_;
  std::uint64_t total_weight_;
  std::uint64_t zero_weight_ = 0;
  std::uint64_t nonzero_weight_;
};

/// All that matters about the cards held.
struct Hand {
  /// With every ace counted as 1.
  std::int64_t sum = 0;
  /// Stays false when aces are not soft.
  bool has_ace = false;

  /// Tables keep hands without an ace in row 0, and hands with one in row 1.
  [[nodiscard]] int row() const { return has_ace ? 1 : 0; }
  bool operator==(const Hand&) const = default;
};

enum class AceRule : std::uint8_t { one, soft, hit_soft };

/// What an ace adds by counting 11.
inline constexpr int soft_bonus = 10;

/// A checked problem.
struct Game {
  Deck deck;
  std::int64_t a = 0;
  std::int64_t b = 0;
  Hand start;
  AceRule ace = AceRule::one;

  [[nodiscard]] bool has_soft_aces() const { return ace != AceRule::one; }
  /// How many values `Hand::row` can take.
  [[nodiscard]] int rows() const { return has_soft_aces() ? 2 : 1; }
  /// Whether drawing an ace can still change the hand, so that hands without one need a row apart.
  [[nodiscard]] bool keeps_aces_apart() const {
    return has_soft_aces() && !start.has_ace && deck.card(0).value == 1;
  }
  /// Cards 1..n with plain aces: the case in which neighbouring sums share a window.
  [[nodiscard]] bool is_classic() const { return deck.is_run() && !has_soft_aces(); }
  /// How many sums lie between the start and `a`.
  [[nodiscard]] std::int64_t distance() const { return a > start.sum ? a - start.sum : 0; }

  [[nodiscard]] bool is_soft(Hand hand) const { return hand.has_ace && hand.sum + soft_bonus < b; }
  [[nodiscard]] std::int64_t total(Hand hand) const {
    return is_soft(hand) ? hand.sum + soft_bonus : hand.sum;
  }
  [[nodiscard]] bool draws(Hand hand) const {
    return total(hand) < a || (ace == AceRule::hit_soft && is_soft(hand) && total(hand) == a);
  }
  [[nodiscard]] bool wins(Hand hand) const { return total(hand) < b; }
  [[nodiscard]] Hand after(Hand hand, int value) const {
    return {hand.sum + value, hand.has_ace || (value == 1 && has_soft_aces())};
  }
};

inline Game with_start(Game game, Hand start) {
  game.start = start;
  return game;
}

/// The same game with `a` at `distance` from the start, and b moved along with it.
inline Game with_distance(Game game, std::int64_t distance) {
  const std::int64_t shift = game.start.sum + distance - game.a;
  game.a += shift;
  game.b += shift;
  return game;
}

/// Both are worked out, since a tiny one cannot be had from 1 − the other.
struct Chances {
  double win = 0;
  double lose = 0;

  void add(Chances other, double factor) {
    win += factor * other.win;
    lose += factor * other.lose;
  }
};

/// The chances once drawing has stopped.
inline Chances settled(const Game& game, Hand hand) {
  return game.wins(hand) ? Chances{1, 0} : Chances{0, 1};
}

}  // namespace brink::cards
