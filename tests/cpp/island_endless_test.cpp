#include "island/endless/draining.hpp"
#include "island/exact.hpp"
#include "island/reach.hpp"
#include "island/solve.hpp"
#include "island/tuned/squaring.hpp"
#include "island_twins.hpp"

namespace brink::island {
namespace {

using namespace test;

/// Gambler's ruin: water at 0, a harbour at `goal`.
Sketch gambler(int stake, int goal, double down, double up) {
  return {{"~" + std::string(goal - 1, '.') + "*"}, stake, 0, endless, {{-1, 0, down}, {1, 0, up}}};
}

TEST_CASE("no step limit: elimination matches the fractions, with weights up to 10^15") {
  Dice dice(8);
  for (int round = 0; round < 500; ++round) {
    const Sketch sketch = random_sketch(dice, 6, endless, true);
    INFO(sketch.text());
    const Island island = sketch.checked();
    const ExactAnswer truth = exact(island).run();
    const Answer answer = solve(island, "linear-system").run();
    CHECK(answer.death == near(truth.death));
    CHECK(answer.survival == near(truth.survival));
    CHECK(answer.rescued == near(truth.rescued));
    const auto& [survival, rescued] = std::pair(truth.survival, truth.rescued);
    const BigInt trapped =
        survival.numerator * rescued.denominator - rescued.numerator * survival.denominator;
    CHECK(*answer.trapped == Near{decimal(trapped, survival.denominator * rescued.denominator)});
    CHECK(possible(island).walking == (trapped > 0));
  }
}

TEST_CASE("no step limit: the answer is what a very long walk tends to") {
  Dice dice(9);
  for (int round = 0; round < 300; ++round) {
    const Sketch sketch = random_sketch(dice, 6, endless);
    INFO(sketch.text());
    const Island island = sketch.checked();
    const Outcome truth = by_squaring(Chain(island, explore(island).cells), 1LL << 49).run();
    const Answer answer = solve(island).run();
    CHECK(answer.death == Near{truth.death});
    CHECK(answer.rescued == Near{truth.rescued});
    CHECK(*answer.trapped == Near{truth.walking});
    CHECK(mean_steps(island).run() == Near{truth.walking > 0 ? endless : truth.mean_steps});
  }
}

TEST_CASE("no step limit: gambler's ruin follows its formula in any wind") {
  for (const auto& [goal, up] : {std::pair{40, 1.25}, {1500, 2.0}, {200, 1000.0}, {21, 1e14}}) {
    for (const int stake : {1, goal / 2, goal - 1}) {
      INFO(stake, " of ", goal, ", odds ", up);
      const long double ratio = 1.0L / up;
      const long double ruin =
          (std::pow(ratio, stake) - std::pow(ratio, goal)) / (1 - std::pow(ratio, goal));
      const Island island = gambler(stake, goal, 4, 4 * up).checked();
      CHECK(solve(island).run().death == Near{ruin});
      CHECK(solve(gambler(goal - stake, goal, 4 * up, 4).checked()).run().rescued == Near{ruin});
      CHECK(mean_steps(island).run() == Near{(goal * (1 - ruin) - stake) * (up + 1) / (up - 1)});
    }
  }
  CHECK(mean_steps(gambler(3000, 10'000, 1, 1).checked()).run() == Near{3000.0 * 7000});
}

TEST_CASE("no step limit: a walker held against a wall for 10^400 steps still ends somewhere") {
  // The wind blows away from both ways out, which mirror each other.
  const std::string lane(40, '.');
  const std::string wall(42, '#');
  const Sketch sketch{{wall, "#" + lane + "~", "#" + lane + "*", wall},
                      1,
                      1,
                      endless,
                      {{-1, 0, 1e10}, {1, 0, 1}, {0, 1, 1e10}, {0, -1, 1e10}}};
  const Answer answer = solve(sketch.checked()).run();
  CHECK(answer.death == Near{0.5});
  CHECK(answer.rescued == Near{0.5});
  CHECK(*answer.trapped == 0);
}

TEST_CASE("no step limit: a walker who can be trapped is reported as such") {
  // One move drowns, and the other jumps the wall into a cell with no way out.
  const Island island = Sketch{{"~.#.###"}, 1, 0, endless, {{-1, 0, 1}, {2, 0, 3}}}.checked();
  const Answer answer = solve(island).run();
  CHECK(answer.death == 0.25);
  CHECK(*answer.trapped == 0.75);
  CHECK(mean_steps(island).run() == endless);
  CHECK_FALSE(solve(with_steps(island, 5)).run().trapped.has_value());
}

TEST_CASE("no step limit: draining agrees with elimination, or says that its budget ran out") {
  Dice dice(17);
  int drained = 0;
  for (int round = 0; round < 100; ++round) {
    const Sketch sketch = random_sketch(dice, 6, endless, round % 4 == 0);
    INFO(sketch.text());
    const Island island = sketch.checked();
    const Reach reach = explore(island);
    const bool with_mean = round % 2 == 1 && !reach.has_trap;
    const std::optional<Outcome> outcome = by_draining(island, reach, with_mean, 1'000'000).run();
    if (!outcome) continue;
    ++drained;
    const Answer truth = solve(island).run();
    CHECK(outcome->death == Near{truth.death});
    CHECK(outcome->rescued == Near{truth.rescued});
    CHECK(outcome->walking == Near{*truth.trapped});
    if (with_mean) CHECK(outcome->mean_steps == Near{mean_steps(island).run()});
  }
  CHECK(drained > 80);
  const Island slow = gambler(50, 100, 1, 1).checked();
  CHECK_FALSE(by_draining(slow, explore(slow), false, 100'000).run().has_value());
}

TEST_CASE("no step limit: draining finds a mean in little more time than the chances") {
  // A fair walk from the middle of 0..40 takes 20 × 20 steps, and drains to 1e-14 in 10,000.
  const Island island = gambler(20, 40, 1, 1).checked();
  const auto budget = static_cast<std::int64_t>(30'000 * Sweep(island).step_cost());
  const std::optional<Outcome> outcome = by_draining(island, explore(island), true, budget).run();
  REQUIRE(outcome.has_value());
  CHECK(outcome->mean_steps == Near{400});
}

TEST_CASE("no step limit: draining does not overlook a rare walker who stays for very long") {
  // One walker in 10^15 jumps the wall, and then needs 10^15 steps to jump into the sea.
  const Island island = Sketch{{".#.#"}, 0, 0, endless, {{-1, 0, 1e15}, {2, 0, 1}}}.checked();
  CHECK(mean_steps(island).run() == Near{2});
  CHECK_FALSE(by_draining(island, explore(island), true, 1'000'000).run().has_value());
}

TEST_CASE("no step limit: hopeless draining is given up early") {
  const Island island = gambler(5000, 10'000, 1, 1).checked();
  const Reach reach = explore(island);
  constexpr int slices_in_budget = 400;
  Job<std::optional<Outcome>> job =
      by_draining(island, reach, false, slices_in_budget * Pace::slice);
  int slices = 0;
  while (!job.advance()) ++slices;
  CHECK(slices < slices_in_budget / 10);
  CHECK_FALSE(job.run().has_value());
}

TEST_CASE("no step limit: long moves, whose band is too wide to eliminate, are still solved") {
  Sketch sketch{all_land(128, 128), 64, 64, endless, {}};
  for (const int length : {1, 37, 55, 81}) {
    for (const RawMove& move : four_moves()) {
      sketch.moves.push_back({*move.dx * length, *move.dy * length, 1});
    }
  }
  sketch.map[64][66] = '*';
  const Island island = sketch.checked();
  // Walkers last only a few steps, so nothing is left after 400.
  const Island limited = with_steps(island, 400);
  const Answer answer = solve(island).run();
  CHECK(answer.rescued == Near{solve(limited, "backward").run().rescued});
  CHECK(*answer.trapped == 0);
  CHECK(mean_steps(island).run() == Near{mean_steps(limited).run()});
}

}  // namespace
}  // namespace brink::island
