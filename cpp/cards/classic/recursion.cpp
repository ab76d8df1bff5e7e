#include "cards/classic/recursion.hpp"

#include <algorithm>
#include <optional>

#include "common/arithmetic.hpp"

namespace brink::cards {
namespace {

using Memo = std::vector<std::optional<Chances>>;

Chances remembering(const Game& game, Hand hand, Memo& memo) {
  if (!game.draws(hand)) return settled(game, hand);
  std::optional<Chances>& known = memo[2 * (hand.sum - game.start.sum) + hand.row()];
  if (known) return *known;
  Chances chances;
  for (int kind = 0; kind < game.deck.kinds(); ++kind) {
    const Card card = game.deck.card(kind);
    chances.add(remembering(game, game.after(hand, card.value), memo), card.chance);
  }
  known = chances;
  return chances;
}

}  // namespace

Chances by_recursion(const Game& game, Hand hand) {
  if (!game.draws(hand)) return settled(game, hand);
  Chances chances;
  for (int kind = 0; kind < game.deck.kinds(); ++kind) {
    const Card card = game.deck.card(kind);
    chances.add(by_recursion(game, game.after(hand, card.value)), card.chance);
  }
  return chances;
}

Chances by_window_recursion(const Game& game, std::int64_t sum) {
  const int n = game.deck.top();
  if (sum >= game.a) return settled(game, {sum});
  if (sum == game.a - 1) {
    const std::int64_t winning_cards = std::clamp<std::int64_t>(game.b - game.a, 0, n);
    return {share(winning_cards, n), share(n - winning_cards, n)};
  }
  return slide(by_window_recursion(game, sum + 1), by_window_recursion(game, sum + 1 + n), n);
}

Chances by_memo(const Game& game) {
  Memo memo(static_cast<std::size_t>(2 * game.distance()));
  return remembering(game, game.start, memo);
}

}  // namespace brink::cards
