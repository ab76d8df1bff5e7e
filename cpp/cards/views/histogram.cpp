#include "cards/views/histogram.hpp"

#include "cards/endings.hpp"
#include "cards/simulation/bins.hpp"

namespace brink::cards {

Job<std::vector<Bar>> histogram(const Game& game) {
  const Bins bins(game);
  const std::int64_t lowest = std::min(lowest_final_total(game), bins.first + bins.width - 1);
  std::vector<Bar> bars;
  for (int bin = 0; bin < bins.count; ++bin) {
    const std::int64_t first = bins.first + bin * bins.width;
    bars.push_back({std::max(first, lowest), first + bins.width - 1, 0, first < game.b});
  }
  const std::vector<FinalSum> sums = co_await final_sums(game);
  for (const FinalSum& ending : sums) bars[bins.of(ending.sum)].chance += ending.chance;
  for (Bar& bar : bars) bar.chance = std::min(bar.chance, 1.0);
  co_return bars;
}

}  // namespace brink::cards
