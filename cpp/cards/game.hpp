#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "cards/removals.hpp"
#include "common/limits.hpp"
#include "common/random.hpp"

namespace brink::cards {

struct Card {
  int value = 0;
  std::uint64_t weight = 1;
  double chance = 0;
};

/// The cards worth more than 0, by rising value, with weights that have no common factor. Each
/// different value is one kind of card, and the highest value is `top`. Drawing a 0 leaves the hand
/// as it is, so zeros matter only to the number of draws.
class Deck {
 public:
  /// One card of each value from 1 to `top`, which is never stored card by card.
  explicit Deck(int top);
  Deck() : Deck(1) {}
  /// From the weight of each value, starting at 0. Some value above 0 must have one.
  explicit Deck(const std::vector<std::uint64_t>& weights);

  /// Whether the deck is a run: one card of each value from 1 to `top`.
  [[nodiscard]] bool is_run() const { return listed_.empty(); }
  /// Whether it is a run too long for the methods that take O(top²) time. No other deck has cards
  /// that high.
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

/// The state of the game: all that the rules need to know about the cards held.
struct Hand {
  /// With every ace counted as 1.
  std::int64_t sum = 0;
  /// Stays false when aces are not soft.
  bool has_ace = false;
  /// How many cards have been drawn. Stays 0 unless `Game::needs_history`.
  int drawn = 0;
  /// Which cards those were, as numbered by `Game::removals`. Stays 0 if cards are put back, and
  /// goes back to 0 once drawing stops.
  int taken = 0;

  /// Tables keep hands without an ace in row 0, and hands with one in row 1.
  [[nodiscard]] int row() const { return has_ace ? 1 : 0; }
  bool operator==(const Hand&) const = default;
};

enum class AceRule : std::uint8_t { one, soft, hit_soft };

/// What is asked about the hand when it stops.
enum class Ask : std::uint8_t {
  /// The chance that its total is below b.
  win,
  /// The chance that its total is the target.
  sum,
  /// The chance that it has drawn exactly the target number of cards, and at most that many.
  draws,
  at_most,
  /// The mean number of cards that it has drawn.
  mean,
};

/// A problem that has passed `check`. The player draws while the hand's total is below `a`, and
/// wins if it ends below `b`. rule.hpp says what a draw does.
struct Game {
  Deck deck;
  std::int64_t a = 0;
  std::int64_t b = 0;
  Hand start;
  AceRule ace = AceRule::one;
  /// What an ace adds by counting high: 10, if it is worth 1 or 11.
  int soft_bonus = 10;
  /// The deck with its zeros and with its weights as they were given. For a real deck, they count
  /// the cards that are left once the starting hand is out. Empty for cards 1..n that are put back.
  std::vector<Card> listed;
  /// The sum of those weights.
  std::uint64_t listed_total = 0;
  /// Present for a real deck, from which cards are not put back. Copies of the game share it.
  std::shared_ptr<Removals> removals;
  Ask ask = Ask::win;
  std::int64_t target = 0;

  [[nodiscard]] bool is_real_deck() const { return removals != nullptr; }
  [[nodiscard]] bool asks_count() const { return ask == Ask::draws || ask == Ask::at_most; }
  /// Whether a hand's future depends on more than its sum and its ace.
  [[nodiscard]] bool needs_history() const { return is_real_deck() || asks_count(); }
  [[nodiscard]] bool has_soft_aces() const { return ace != AceRule::one; }
  /// How many values `Hand::row` can take.
  [[nodiscard]] int rows() const { return has_soft_aces() ? 2 : 1; }
  /// Whether a method must tell hands that have drawn an ace from those that have not: aces are
  /// soft, the deck has them, and the start holds none.
  [[nodiscard]] bool tracks_drawn_aces() const {
    return has_soft_aces() && !start.has_ace && deck.card(0).value == 1;
  }
  /// Cards 1..n, put back, with aces worth 1: the case in which the sliding window and the closed
  /// form apply.
  [[nodiscard]] bool is_classic() const {
    return deck.is_run() && !has_soft_aces() && !is_real_deck();
  }
  /// How many sums lie between the start and `a`.
  [[nodiscard]] std::int64_t distance() const { return a > start.sum ? a - start.sum : 0; }

  /// Whether an ace counts high, which it does while that keeps the total below `b`.
  [[nodiscard]] bool is_soft(Hand hand) const { return hand.has_ace && hand.sum + soft_bonus < b; }
  [[nodiscard]] std::int64_t total(Hand hand) const {
    return is_soft(hand) ? hand.sum + soft_bonus : hand.sum;
  }
  [[nodiscard]] bool has_run_out(Hand hand) const {
    return is_real_deck() && static_cast<std::uint64_t>(hand.drawn) == listed_total;
  }
  [[nodiscard]] bool draws(Hand hand) const {
    if (has_run_out(hand)) return false;
    return total(hand) < a || (ace == AceRule::hit_soft && is_soft(hand) && total(hand) == a);
  }
  [[nodiscard]] bool wins(Hand hand) const { return total(hand) < b; }
  /// Whether the asked event holds for a hand that stopped on `final_total` after `cards` draws.
  [[nodiscard]] bool holds(std::int64_t final_total, std::int64_t cards) const {
    if (ask == Ask::win) return final_total < b;
    if (ask == Ask::sum) return final_total == target;
    return ask == Ask::draws ? cards == target : ask == Ask::at_most && cards <= target;
  }
  /// The sum and the ace after one more card. `Transitions` adds the history.
  [[nodiscard]] Hand after(Hand hand, int value) const {
    return {hand.sum + value, hand.has_ace || (value == 1 && has_soft_aces())};
  }
};

/// The sum and the ace of a hand that has drawn all of a real deck.
Hand with_whole_deck(const Game& game);

/// Bounds on how a hand that draws can end: its total, and its sum with every ace as 1. They are a
/// and a − 1 + top, unless a real deck can run out.
std::int64_t lowest_final_total(const Game& game);
std::int64_t highest_hard_sum(const Game& game);

inline Game with_start(Game game, Hand start) {
  game.start = start;
  return game;
}

/// The same game with `a` at `distance` from the start, and b and any asked sum moved along with
/// it.
inline Game with_distance(Game game, std::int64_t distance) {
  const std::int64_t shift = game.start.sum + distance - game.a;
  game.a += shift;
  game.b += shift;
  if (game.ask == Ask::sum) game.target += shift;
  return game;
}

/// The chances of winning and of losing. Both are computed, because 1 − win would lose the digits
/// of a tiny chance of losing.
struct Chances {
  double win = 0;
  double lose = 0;

  void add(Chances other, double factor) {
    win += factor * other.win;
    lose += factor * other.lose;
  }
};

/// The chances for a hand that has stopped drawing: it has won or lost for certain.
inline Chances final_chances(const Game& game, Hand hand) {
  return game.wins(hand) ? Chances{1, 0} : Chances{0, 1};
}

}  // namespace brink::cards
