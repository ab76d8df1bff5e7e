#include "cards/counting/by_hands.hpp"

#include <algorithm>

namespace brink::cards {

std::int64_t most_draws(const Game& game) {
  const Transitions draws(game, game.start);
  std::int64_t cards = 0;
  std::int64_t left = game.distance();
  for (int kind = 0; kind < draws.size() && left > 0; ++kind) {
    const Card card = draws.card(kind);
    const std::int64_t copies =
        game.is_real_deck() ? static_cast<std::int64_t>(card.weight) : limits::sum;
    const std::int64_t used =
        card.value == 0 ? copies : std::min(copies, (left - 1) / card.value + 1);
    cards += used;
    left -= used * card.value;
  }
  return game.asks_count() ? std::clamp<std::int64_t>(game.target - game.start.drawn, 0, cards)
                           : cards;
}

}  // namespace brink::cards
