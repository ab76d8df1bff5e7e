#include "cards/simulation/bins.hpp"

#include <algorithm>

namespace brink::cards {

Bins::Bins(const Game& game) : first(game.total(game.start)) {
  constexpr std::int64_t most_bins = 120;
  if (!game.draws(game.start)) return;
  // A real deck can run out before the sum gets to a.
  const std::int64_t lowest = lowest_final_total(game);
  std::int64_t last = std::max(lowest, highest_hard_sum(game));
  if (game.has_soft_aces()) last = std::max(last, std::min(last + game.soft_bonus, game.b - 1));
  width = (last - lowest) / most_bins + 1;
  first = lowest;
  if (game.b > lowest && game.b <= last) first -= (width - (game.b - lowest) % width) % width;
  count = static_cast<int>(of(last)) + 1;
}

}  // namespace brink::cards
