#include "cards/classic/window_recursion.hpp"

#include <algorithm>

#include "common/arithmetic.hpp"

namespace brink::cards {

Chances by_window_recursion(const Game& game, std::int64_t sum) {
  const int n = game.deck.top();
  if (sum >= game.a) return final_chances(game, {sum});
  if (sum == game.a - 1) {
    const std::int64_t winning_cards = std::clamp<std::int64_t>(game.b - game.a, 0, n);
    return {divide(winning_cards, n), divide(n - winning_cards, n)};
  }
  const Chances next = by_window_recursion(game, sum + 1);
  const Chances dropped = by_window_recursion(game, sum + 1 + n);
  return {next.win + (next.win - dropped.win) / n, next.lose + (next.lose - dropped.lose) / n};
}

}  // namespace brink::cards
