#include "island/views/ends.hpp"

#include <cmath>

#include "common/error.hpp"
#include "island/distributions.hpp"
#include "island/tuned/sweep.hpp"

namespace brink::island {
namespace {

constexpr std::int64_t most_bars = 100;
/// In cells × steps. Past it, the map is for the steps that the bars cover.
constexpr std::int64_t ending_map_budget = 2'000'000'000;

}  // namespace

Job<Ends> ends(const Island& island) {
  const Stage stage = co_await set_stage(island, {Ask::exactly});
  if (stage.block > 1) {
    refuse_too_large(island.map.empty() ? "size" : "map", "wideEnds",
                     {{"limit", most_squares_across}});
  }
  Ends found{stage.window};
  const std::int64_t cells = reach_window(island, island.start, island.steps).cells();
  const bool is_quick =
      island.is_endless()
          ? cells <= std::int64_t{most_squares_across} * most_squares_across
          : island.steps <= std::min(sweepable_steps(island), ending_map_budget / (cells + 1000));
  const Island mapped = with_steps(island, is_quick ? island.steps : stage.last_step);
  found.cell_steps = mapped.is_endless() ? HUGE_VAL : static_cast<double>(mapped.steps);
  const std::vector<CellChance<double>> list = co_await endings(mapped);
  for (const auto& [x, y, chance] : list) {
    found.cells.insert(found.cells.end(), {x, y});
    found.terrain += static_cast<char>(island.at({x, y}));
    found.chances.push_back(chance);
  }

  found.last_step = stage.last_step;
  // Many walks can end only on every other step, so a bar of several holds an even number of them.
  if (found.last_step > most_bars) {
    found.steps_per_bar = ((found.last_step - 1) / (2 * most_bars) + 1) * 2;
  }
  const Part part(with_steps(island, found.last_step));
  Sweep sweep(part.island);
  double ended_earlier = 0;
  while (sweep.steps_taken() < found.last_step) {
    co_await sweep_until(sweep,
                         std::min(sweep.steps_taken() + found.steps_per_bar, found.last_step),
                         found.last_step);
    const Fates<double> bar = sweep.fates();
    found.deaths.push_back(chance_of(bar.yes(Ask::death), bar.no(Ask::death) + ended_earlier));
    found.rescues.push_back(chance_of(bar.yes(Ask::rescue), bar.no(Ask::rescue) + ended_earlier));
    ended_earlier += bar.yes(Ask::death) + bar.rescued;
    sweep.restart_count();
    co_yield divide(sweep.steps_taken(), found.last_step);
  }
  co_return found;
}

}  // namespace brink::island
