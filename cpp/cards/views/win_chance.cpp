#include "cards/views/win_chance.hpp"

#include "cards/endings.hpp"
#include "common/arithmetic.hpp"

namespace brink::cards {

Job<Chance> win_chance(const Game& game, Chances chances) {
  settle_complements(chances.win, chances.lose);
  Chance chance{chances.win, chances.lose, !game.draws(game.start)};
  if (!chance.sure && (chances.win == 0 || chances.lose == 0)) {
    const Possible can = co_await possible(game);
    chance.sure = !can.win || !can.lose;
  }
  co_return chance;
}

}  // namespace brink::cards
