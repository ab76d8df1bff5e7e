#include "cards/simulation/bins.hpp"

#include <algorithm>

namespace brink::cards {

Bins::Bins(const Game& game) : first(game.total(game.start)) {
  constexpr std::int64_t most_bins = 120;
  if (!game.draws(game.start)) return;
  std::int64_t last = game.a - 1 + game.deck.top();
  if (game.has_soft_aces()) last = std::max(last, std::min(last + soft_bonus, game.b - 1));
  width = (last - game.a) / most_bins + 1;
  first = game.a;
  if (game.b > game.a && game.b <= last) first -= (width - (game.b - game.a) % width) % width;
  count = static_cast<int>(of(last)) + 1;
}

}  // namespace brink::cards
