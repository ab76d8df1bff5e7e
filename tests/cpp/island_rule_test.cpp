#include <map>

#include "island/counting/denominator.hpp"
#include "island/rule.hpp"
#include "island_twins.hpp"

namespace brink::island {
namespace {

using namespace test;

TEST_CASE("island rule: read forward or backward, it gives each step its true weight") {
  // By the x and y of the cell left, then of the cell reached.
  using StepWeights = std::map<std::array<int, 4>, std::uint64_t>;
  Dice dice(45);
  for (int round = 0; round < 200; ++round) {
    const Sketch sketch = random_sketch(dice, 5, 1);
    INFO(sketch.text());
    const Island island = sketch.checked();
    const std::uint64_t common_factor =
        total_weight(sketch) / static_cast<std::uint64_t>(step_denominator(island));
    StepWeights truth;
    StepWeights forward;
    for (int index = 0; index < island.cells(); ++index) {
      const Cell from = island.cell(index);
      if (sketch.at(from.x, from.y) != '.') continue;
      for (const RawMove& move : sketch.moves) {
        const Landing to = land_on(sketch, from.x, from.y, move);
        truth[{from.x, from.y, to.x, to.y}] += static_cast<std::uint64_t>(*move.weight);
      }
      for (const Transition step : Transitions(island, from)) {
        CHECK(static_cast<char>(step.ground) == sketch.at(step.to.x, step.to.y));
        forward[{from.x, from.y, step.to.x, step.to.y}] += step.weight * common_factor;
      }
    }
    CHECK(forward == truth);

    StepWeights backward;
    constexpr int longest_move = 9;
    for (int y = -longest_move; y < island.height + longest_move; ++y) {
      for (int x = -longest_move; x < island.width + longest_move; ++x) {
        for_each_arrival(island, {x, y}, [&](Cell from, const Transition& step) {
          backward[{from.x, from.y, x, y}] += step.weight * common_factor;
        });
      }
    }
    std::erase_if(truth, [](const auto& entry) {
      return entry.first[0] == entry.first[2] && entry.first[1] == entry.first[3];
    });
    CHECK(backward == truth);
  }
}

}  // namespace
}  // namespace brink::island
