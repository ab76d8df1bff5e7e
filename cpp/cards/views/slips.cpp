#include "cards/views/slips.hpp"

#include <algorithm>

#include "cards/endings.hpp"
#include "common/arithmetic.hpp"

namespace brink::cards {

Job<Slips> slips(const Game& game) {
  const std::vector<FinalSum> sums = co_await final_sums(game);
  Slips found;
  int winning = 0;
  for (const FinalSum& ending : sums) {
    if (ending.sum >= game.b) found.lose += ending.chance;
    if (ending.sum <= game.b) found.including_b += ending.chance;
    if (ending.sum < game.b) ++winning;
  }
  found = {std::min(found.lose, 1.0), std::min(found.including_b, 1.0),
           share(winning, sums.size())};
  co_return found;
}

}  // namespace brink::cards
