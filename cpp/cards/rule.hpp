#pragma once

#include <cstdint>

#include "cards/game.hpp"
#include "common/random.hpp"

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

/// All that can happen when one hand draws, by rising card. Cards worth 0 are left out, since they
/// change nothing. Nothing is stored, so it is cheap to make even for a million cards.
class Transitions {
 public:
  Transitions(const Game& game, Hand from) : game_(&game), from_(from) {}

  [[nodiscard]] int size() const { return game_->deck.kinds(); }
  [[nodiscard]] std::uint64_t total_weight() const { return game_->deck.total_weight(); }

  Transition operator[](int index) const {
    const Card card = game_->deck.card(index);
    return {card.value, game_->after(from_, card.value), card.weight, card.chance};
  }

  /// One of them at random, by weight.
  Transition pick(Random& random) const { return (*this)[game_->deck.pick_kind(random)]; }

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
  const Game* game_;
  Hand from_;
};

/// Numbers the hands from the start on, so that a memo can be an array. Two hands have the same
/// number only if all that can follow from them is the same.
inline std::int64_t state_index(const Game& game, Hand hand) {
  return 2 * (hand.sum - game.start.sum) + hand.row();
}

/// Every hand that draws has a `state_index` below this.
inline std::int64_t state_count(const Game& game) { return 2 * game.distance(); }

}  // namespace brink::cards
