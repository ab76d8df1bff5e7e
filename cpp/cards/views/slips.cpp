#include "cards/views/slips.hpp"

#include <algorithm>

#include "cards/endings.hpp"
#include "cards/views/asked.hpp"
#include "common/arithmetic.hpp"

namespace brink::cards {
namespace {

/// The chance of ending below `bound`. `sums` must rise.
Chance chance_below(const std::vector<FinalSum>& sums, std::int64_t bound) {
  Chance chance{0, 0, sums.front().sum >= bound || sums.back().sum < bound};
  for (const FinalSum& ending : sums) {
    (ending.sum < bound ? chance.value : chance.rest) += ending.chance;
  }
  settle_complements(chance.value, chance.rest);
  return chance;
}

}  // namespace

Job<Slips> slips(const Game& game) {
  Slips found;
  if (game.is_real_deck()) {
    Game endless = game;
    endless.removals = nullptr;
    // `listed` lacks the starting hand, and a game that counts zeros would read it.
    if (endless.deck.zero_weight() == 0 && asked_work(endless) <= limits::draw_by_draw_work) {
      found.putting_back = co_await asked_value(endless);
    }
  }
  if (game.asks_count()) {
    Game other = game;
    other.ask = game.ask == Ask::draws ? Ask::at_most : Ask::draws;
    found.other_count = co_await asked_value(other);
    co_return found;
  }
  if (game.ask == Ask::mean) {
    found.no_overshoot = static_cast<double>(game.distance()) / game.deck.mean();
    co_return found;
  }
  const std::vector<FinalSum> sums = co_await final_sums(game);
  const auto asked = std::ranges::count_if(
      sums, [&](const FinalSum& ending) { return game.holds(ending.sum, 0); });
  found.equal_sums =
      chance_of(divide(asked, sums.size()), divide(std::ssize(sums) - asked, sums.size()));
  if (game.ask == Ask::win) found.including_b = chance_below(sums, game.b + 1);
  co_return found;
}

}  // namespace brink::cards
