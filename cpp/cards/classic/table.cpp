#include "cards/classic/table.hpp"

#include <vector>

namespace brink::cards {

Chances by_table(const Game& game) {
  if (!game.draws(game.start)) return final_chances(game, game.start);
  const int n = game.deck.top();
  const auto stop = static_cast<int>(game.distance());
  // p[s] holds the chances from a sum s above the start, so drawing stops at p[stop].
  std::vector<Chances> p(stop + n);
  for (int s = stop; s < stop + n; ++s) p[s] = final_chances(game, {game.start.sum + s});
  // The last sum that draws is the mean of those n endings. From there the window slides down.
  for (int card = 1; card <= n; ++card) p[stop - 1].add(p[stop - 1 + card], 1.0 / n);
  for (int s = stop - 2; s >= 0; --s) {
    p[s].win = p[s + 1].win + (p[s + 1].win - p[s + 1 + n].win) / n;
    p[s].lose = p[s + 1].lose + (p[s + 1].lose - p[s + 1 + n].lose) / n;
  }
  return p[0];
}

}  // namespace brink::cards
