#include "common/limits.hpp"
#include "island/simulation/simulate.hpp"
#include "island/simulation/walker.hpp"
#include "island/solve.hpp"
#include "island_twins.hpp"

namespace brink::island {
namespace {

using namespace test;

Sample sample_of(const Island& island, double trials, double seed) {
  return simulate(island, Trials({trials, seed})).run();
}

bool agrees_with_solver(const Island& island, double trials, double seed) {
  return is_plausible(static_cast<double>(sample_of(island, trials, seed).hits), trials,
                      solve(island).run().death);
}

/// Four equal moves, one at a time: two bits of the trial's stream for each.
Waypoint walk_plainly(const Sketch& sketch, TrialId id) {
  Random random(id.seed, id.trial);
  Landing at{sketch.x, sketch.y, '.'};
  std::uint64_t bits = 0;
  int step = 0;
  for (; at.terrain == '.' && step < sketch.steps; ++step, bits >>= 2) {
    if (step % 32 == 0) bits = random.bits();
    at = land_on(sketch, at.x, at.y, sketch.moves[bits % 4]);
  }
  return {at.x, at.y, step};
}

TEST_CASE("island simulation: estimates agree with the solver on random problems") {
  Dice dice(10);
  for (int round = 0; round < 120; ++round) {
    const Sketch sketch = random_sketch(dice, 8, dice.from(0, 30), round % 2 == 0);
    INFO(sketch.text());
    CHECK(agrees_with_solver(sketch.checked(), 2000, round));
  }
  CHECK(agrees_with_solver(rectangle(31, 31, 15, 15, 300), 50'000, 1));
}

TEST_CASE("island simulation: strides count the same walks as single moves") {
  Dice dice(11);
  for (int round = 0; round < 150; ++round) {
    const int width = dice.from(1, round % 3 == 0 ? 150 : 20);
    const int height = dice.from(1, round % 3 == 0 ? 150 : 20);
    Sketch sketch{all_land(width, height), dice.from(0, width - 1), dice.from(0, height - 1),
                  1.0 * dice.from(0, round % 2 == 0 ? 70 : 900)};
    if (round % 5 == 0 && sketch.x > 0) sketch.map[sketch.y][0] = round % 2 == 0 ? '#' : '*';
    INFO(sketch.text());
    const Island island = sketch.checked();
    int deaths = 0;
    for (int trial = 0; trial < 60; ++trial) {
      const Waypoint truth = walk_plainly(sketch, {round, trial});
      deaths += sketch.at(truth.x, truth.y) == '~' ? 1 : 0;
      Walker walker(island, {round, trial});
      Mover(island).advance(walker, island.steps, 1'000'000);
      CHECK((walker.cell == Cell{truth.x, truth.y} && walker.step == truth.step));
    }
    CHECK(sample_of(island, 60, round).hits == deaths);
  }
}

TEST_CASE("island simulation: batches of every size count the same walks as single moves") {
  for (const auto& [side, steps, trials] : {std::array{9, 45, 700}, std::array{350, 70'001, 250}}) {
    const Sketch sketch{all_land(side, side), side / 2, side / 2, 1.0 * steps};
    int deaths = 0;
    for (int trial = 0; trial < trials; ++trial) {
      const Waypoint truth = walk_plainly(sketch, {7, trial});
      deaths += sketch.at(truth.x, truth.y) == '~' ? 1 : 0;
    }
    CHECK(sample_of(sketch.checked(), trials, 7).hits == deaths);
  }
}

TEST_CASE("island simulation: leaps over a huge island keep the chance of death") {
  CHECK(agrees_with_solver(rectangle(1'000'000, 1'000'000, 300'000, 500'000, 1e11), 150, 2));
  CHECK(agrees_with_solver(rectangle(9000, 9000, 700, 5000, 1e6), 400, 3));
}

TEST_CASE("island simulation: leaps spread as single moves do") {
  constexpr double steps = 1e9;
  constexpr int trials = 300;
  const Island island = rectangle(1'000'000, 1'000'000, 500'000, 500'000, steps);
  double squares = 0;
  for (int trial = 0; trial < trials; ++trial) {
    Walker walker(island, {4, trial});
    Mover(island).advance(walker, island.steps, 1'000'000);
    REQUIRE(walker.step == island.steps);
    CHECK((walker.cell.x + walker.cell.y) % 2 == 0);
    squares += std::pow(walker.cell.x - 500'000, 2) + std::pow(walker.cell.y - 500'000, 2);
  }
  // The squared distance is exponential with mean `steps`.
  CHECK(squares / trials == Near{steps, 4 / std::sqrt(trials)});
}

TEST_CASE("island simulation: replayed walks make legal moves and are the ones counted") {
  Dice dice(12);
  for (int round = 0; round < 80; ++round) {
    const Sketch sketch = random_sketch(dice, 8, dice.from(0, 50));
    INFO(sketch.text());
    const Island island = sketch.checked();
    int deaths = 0;
    for (int trial = 0; trial < 10; ++trial) {
      const Walk record = walk(island, {round, trial}, island.steps).run();
      Waypoint from{sketch.x, sketch.y, 0};
      for (const Waypoint to : std::span(record.path).subspan(1)) {
        CHECK(to.step == from.step + 1);
        CHECK(std::ranges::any_of(sketch.moves, [&](const RawMove& move) {
          const Landing landing = land_on(sketch, from.x, from.y, move);
          return landing.x == to.x && landing.y == to.y;
        }));
        from = to;
      }
      CHECK(static_cast<char>(record.ground) == sketch.at(from.x, from.y));
      CHECK((record.ground != Terrain::land || from.step == island.steps));
      deaths += record.ground == Terrain::water ? 1 : 0;
    }
    CHECK(sample_of(island, 10, round).hits == deaths);
  }
}

TEST_CASE("island simulation: a long replay is thinned and ends where its trial does") {
  const Sketch sketch{all_land(600, 600), 300, 300, 30'001};
  const Walk record = walk(sketch.checked(), {5, 0}, 30'001).run();
  const Waypoint truth = walk_plainly(sketch, {5, 0});
  CHECK(record.path.size() <= 4096);
  CHECK(record.path.size() >= 2048);
  CHECK(record.path.front().step == 0);
  CHECK(record.path.back().step == truth.step);
  CHECK(record.path.back().x == truth.x);
}

TEST_CASE("island simulation: a trapped walker is not walked for ever") {
  for (const double steps : {1e15, endless}) {
    const Island island = Sketch{{"~.#.###"}, 1, 0, steps, {{-1, 0, 1}, {2, 0, 3}}}.checked();
    CHECK(agrees_with_solver(island, 1000, 6));
    const Island still = rectangle(5, 5, 2, 2, steps, {{0, 0, 1}});
    CHECK(sample_of(still, 100, 6).hits == 0);
    CHECK(walk(still, {6, 0}, still.steps).run().ground == Terrain::land);
  }
}

TEST_CASE("island simulation: a walk that cannot end in time is refused before it starts") {
  const auto is_refused_at_once = [](int x, double steps, const Moves& moves) {
    const Island island = rectangle(1'000'000, 1'000'000, x, 500'000, steps, moves);
    Job<Sample> job = simulate(island, Trials::single());
    return fault_of([&] { return job.advance(); }) == "too-large steps";
  };
  CHECK(is_refused_at_once(500'000, limits::trial_work + 1, king_moves()));
  CHECK(is_refused_at_once(500'000, endless, knight_moves()));
  CHECK_FALSE(is_refused_at_once(500'000, limits::trial_work, king_moves()));
  CHECK_FALSE(is_refused_at_once(100, endless, king_moves()));
  CHECK_FALSE(is_refused_at_once(500'000, endless, {{-1, 0, 51}, {1, 0, 49}}));
  CHECK_FALSE(is_refused_at_once(500'000, endless, {{0, 1, 51}, {0, -1, 49}}));
  CHECK_FALSE(is_refused_at_once(500'000, endless, {{0, 0, 1}}));
}

// Links carry seeds, so these samples must never change. They were recorded natively, and this
// suite also runs as wasm.
TEST_CASE("island simulation: a seed gives the same sample everywhere") {
  constexpr double seed = 9'007'199'254'740'991;
  CHECK(sample_of(rectangle(31, 31, 15, 15, 300), 20'000, seed).hits == 12'435);
  CHECK(sample_of(rectangle(9, 9, 4, 4, 9, {{1, 0, 1e15}, {0, -1, 7e14 + 1}, {-1, 1, 5e14}}),
                  20'000, seed)
            .hits == 4944);
  const Island huge = rectangle(1'000'000, 1'000'000, 500'000, 500'000, 1e10);
  const Waypoint end = walk(huge, {1, 0}, huge.steps).run().path.back();
  CHECK(end.x == 459'943);
  CHECK(end.y == 483'221);
}

TEST_CASE("island simulation: a continued sample is the sample drawn in one go") {
  const Island island = rectangle(9, 9, 4, 4, 30);
  const Sample first = sample_of(island, 777, 7);
  const Sample continued = simulate(island, Trials({3000, 7, 777, first.hits})).run();
  CHECK(continued.hits == sample_of(island, 3000, 7).hits);
  CHECK(continued.hits != sample_of(island, 3000, 8).hits);
}

}  // namespace
}  // namespace brink::island
