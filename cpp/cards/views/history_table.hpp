#pragma once

#include <vector>

#include "cards/game.hpp"

/// Which hands the Table view shows for a game that `needs_history`.
namespace brink::cards {

/// The hands that can follow from one, itself included, in an order in which a table can be filled:
/// each after all that it leads to.
struct HandList {
  std::vector<Hand> hands;
  /// False if there were too many from the start, so that these follow from a later hand.
  bool is_whole = true;
};

HandList hands_to_show(const Game& game);

/// The same hand, without what no longer matters once it has stopped drawing.
Hand as_listed(const Game& game, Hand hand);

/// The values of the cards that `hand` has drawn from a real deck, ascending.
std::vector<int> cards_drawn(const Game& game, Hand hand);

}  // namespace brink::cards
