#include "cards/views/slips.hpp"

#include <algorithm>

#include "cards/endings.hpp"
#include "common/arithmetic.hpp"

namespace brink::cards {
namespace {

/// The chance of ending below `bound`. `sums` must rise.
Chance chance_below(const std::vector<FinalSum>& sums, std::int64_t bound) {
  Chance chance{0, 0, sums.front().sum >= bound || sums.back().sum < bound};
  for (const FinalSum& ending : sums)
    (ending.sum < bound ? chance.value : chance.rest) += ending.chance;
  settle_complements(chance.value, chance.rest);
  return chance;
}

}  // namespace

Job<Slips> slips(const Game& game) {
  const std::vector<FinalSum> sums = co_await final_sums(game);
  const Chance win = chance_below(sums, game.b);
  const auto winning = std::ranges::lower_bound(sums, game.b, {}, &FinalSum::sum) - sums.begin();
  Slips found;
  found.lose = {win.rest, win.value, win.sure};
  found.including_b = chance_below(sums, game.b + 1);
  found.equal_sums = {divide(winning, sums.size()), divide(std::ssize(sums) - winning, sums.size()),
                      win.sure};
  co_return found;
}

}  // namespace brink::cards
