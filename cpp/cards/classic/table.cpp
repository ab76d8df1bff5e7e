#include "cards/classic/table.hpp"

#include <vector>

#include "cards/tuned/ring_table.hpp"

namespace brink::cards {

Chances by_plain_table(const Game& game) {
  const int n = game.deck.top();
  const auto stop = static_cast<int>(game.distance());
  // p[s] is for a sum s past the start, so drawing ends at p[stop].
  std::vector<Chances> p(stop + n);
  for (int s = stop; s < stop + n; ++s) {
    p[s] = settled(game, {game.start.sum + s});
    p[stop - 1].add(p[s], 1.0 / n);
  }
  for (int s = stop - 2; s >= 0; --s) p[s] = slide(p[s + 1], p[s + 1 + n], n);
  return p[0];
}

Job<Chances> by_table(const Game& game) {
  // The plain table's subtractions are each out by 1e-16, and its least chance is about 1 / n².
  constexpr int longest_plain = 100;
  if (!game.draws(game.start)) co_return settled(game, game.start);
  const bool is_short = game.distance() + game.deck.top() <= longest_plain;
  if (game.is_classic() && is_short) co_return by_plain_table(game);
  RingTable table(game);
  co_await table.fill_down_to(game.start.sum);
  co_return table.at(game.start);
}

}  // namespace brink::cards
