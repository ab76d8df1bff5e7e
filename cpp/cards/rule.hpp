#pragma once

#include <cstdint>
#include <vector>

#include "cards/game.hpp"

/// The rule of play: from this hand, these next hands with these chances. `Game` says when a hand
/// stops drawing, and whether it then wins.
///
///     for (const Transition draw : Transitions(game, hand)) ... draw.to, draw.chance ...
namespace brink::cards {

/// One thing that can happen on a draw.
struct Transition {
  /// The value of the card drawn, and the hand that it makes.
  int card = 0;
  Hand to;
  /// The chance is `weight / Transitions::total_weight()`. Fractions use the weight.
  std::uint64_t weight = 1;
  double chance = 0;
};

/// All that can happen when one hand draws, by rising card.
///
/// Usually every hand draws from `game.deck`. Nothing is then stored, so this is cheap to make even
/// for a million cards, and cards worth 0 are left out, since they change nothing. They do matter
/// in a real deck, and when the cards drawn are being counted.
class Transitions {
 public:
  Transitions(const Game& game, Hand from)
      : game_(&game), from_(from), total_(game.deck.total_weight()) {
    if (game.needs_history()) list_cards();
  }

  [[nodiscard]] int size() const {
    return listed_.empty() ? game_->deck.kinds() : static_cast<int>(listed_.size());
  }
  [[nodiscard]] std::uint64_t total_weight() const { return total_; }
  [[nodiscard]] Card card(int index) const {
    return listed_.empty() ? game_->deck.card(index) : listed_[index].card;
  }

  Transition operator[](int index) const {
    const Card drawn = card(index);
    Transition draw{drawn.value, game_->after(from_, drawn.value), drawn.weight, drawn.chance};
    if (game_->needs_history()) add_history(draw.to, index);
    return draw;
  }

  struct Iterator {
    const Transitions* list;
    int index;
    Transition operator*() const { return (*list)[index]; }
    void operator++() { ++index; }
    bool operator==(const Iterator& other) const { return index == other.index; }
  };
  [[nodiscard]] Iterator begin() const { return {this, 0}; }
  [[nodiscard]] Iterator end() const { return {this, size()}; }

 private:
  struct Listed {
    Card card;
    /// Its place in `game.listed`.
    int kind;
  };

  void list_cards();
  void add_history(Hand& to, int index) const;

  const Game* game_;
  Hand from_;
  std::uint64_t total_;
  /// Empty if the cards are those of `game.deck`.
  std::vector<Listed> listed_;
};

/// Numbers the hands that draw, from the start on, so that a memo can be an array. Two hands have
/// the same number only if all that can follow from them is the same.
inline std::int64_t state_index(const Game& game, Hand hand) {
  if (game.is_real_deck()) return hand.taken;
  const std::int64_t by_sum = 2 * (hand.sum - game.start.sum) + hand.row();
  return game.asks_count() ? by_sum * (game.target + 2) + hand.drawn : by_sum;
}

}  // namespace brink::cards
