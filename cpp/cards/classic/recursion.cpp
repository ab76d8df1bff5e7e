#include "cards/classic/recursion.hpp"

#include "cards/rule.hpp"

namespace brink::cards {

Chances by_recursion(const Game& game, Hand hand) {
  if (!game.draws(hand)) return final_chances(game, hand);
  Chances chances;
  for (const Transition draw : Transitions(game, hand)) {
    chances.add(by_recursion(game, draw.to), draw.chance);
  }
  return chances;
}

}  // namespace brink::cards
