#include <algorithm>

#include "island/counting/forward_layers.hpp"
#include "island/counting/path_counts.hpp"
#include "island/exact.hpp"
#include "island/reach.hpp"
#include "island/solve.hpp"
#include "island/tuned/sweep.hpp"
#include "island/views/backward_layers.hpp"
#include "island_twins.hpp"

namespace brink::island {
namespace {

using namespace test;

std::vector<const char*> methods_for(const Island& island) {
  std::vector<const char*> methods{"auto", "forward", "backward", "squaring"};
  if (island.is_classic()) methods.push_back("closed-form");
  return methods;
}

void check_every_method(const Island& island, Near death, Near survival, Near rescued) {
  for (const std::string method : methods_for(island)) {
    CAPTURE(method);
    const Answer answer = solve(island, method).run();
    CHECK(answer.death == death);
    CHECK(answer.survival == survival);
    CHECK(answer.rescued == rescued);
    CHECK(answer.death + answer.survival == 1);
    CHECK(answer.rescued <= answer.survival);
    CHECK((method == "auto" || answer.method == method));
  }
}

void check_against_every_path(const Sketch& sketch) {
  INFO(sketch.text());
  const Island island = sketch.checked();
  const EveryPath truth(sketch);
  const std::uint64_t survival = truth.rescued + truth.walking;
  check_every_method(island, {decimal(truth.death, truth.whole)}, {decimal(survival, truth.whole)},
                     {decimal(truth.rescued, truth.whole)});
  CHECK(mean_steps(island).run() == Near{decimal(truth.moves_made, truth.whole)});

  const ExactAnswer fractions = exact(island).run();
  CHECK(is_reduced(fractions.death, truth.death, truth.whole));
  CHECK(is_reduced(fractions.survival, survival, truth.whole));
  CHECK(is_reduced(fractions.rescued, truth.rescued, truth.whole));

  const PathCounts counts = count_paths(island).run();
  CHECK(counts.exits == truth.exits);
  CHECK(counts.inside == truth.inside);

  const Possible can = possible(island);
  CHECK(can.death == (truth.death > 0));
  CHECK(can.rescued == (truth.rescued > 0));
  CHECK(can.walking == (truth.walking > 0));
  CHECK(can.survival == (survival > 0));
}

TEST_CASE("island: every start on every small rectangle matches following every path") {
  for (int width = 1; width <= 4; ++width) {
    for (int height = 1; height <= 4; ++height) {
      for (int start = 0; start < width * height; ++start) {
        for (const double steps : {0, 1, 2, 3, 4, 5, 6}) {
          check_against_every_path({all_land(width, height), start % width, start / width, steps});
        }
      }
    }
  }
}

TEST_CASE("island: random small maps and moves match following every path") {
  Dice dice(1);
  for (int round = 0; round < 1000; ++round) {
    check_against_every_path(random_sketch(dice, 6, dice.from(0, 5)));
  }
}

TEST_CASE("island: methods match the fractions over longer walks, with weights up to 10^15") {
  Dice dice(2);
  for (int round = 0; round < 200; ++round) {
    const Sketch sketch = random_sketch(dice, 8, dice.from(6, 60), true);
    INFO(sketch.text());
    const Island island = sketch.checked();
    const ExactAnswer truth = exact(island).run();
    check_every_method(island, near(truth.death), near(truth.survival), near(truth.rescued));
    CHECK(mean_steps(island).run() == Near{Spread(sketch, sketch.steps).mean_steps});
  }
}

TEST_CASE("island: the tuned sweep holds the same layers as the plain code") {
  Dice dice(3);
  for (int round = 0; round < 200; ++round) {
    const Sketch sketch = random_sketch(dice, round % 4 == 0 ? 40 : 12, dice.from(1, 14), true);
    INFO(sketch.text());
    const Island island = sketch.checked();
    Sweep forward(island);
    Sweep backward(island, {.water = 1});
    ForwardLayers<double> plain_forward(island, Weighing<double>::by_chance);
    BackwardLayers<double> plain_backward(island, {0, 0, island.width, island.height}, {});
    for (int step = 0; step < island.steps; ++step) {
      plain_forward.step();
      plain_backward.step();
    }
    for (Sweep* sweep : {&forward, &backward}) {
      // One round in three changes to split numbers on the way.
      sweep_until(*sweep, island.steps / 2).run();
      if (round % 3 == 0) sweep->prepare_for(no_step_limit);
      CHECK(sweep->is_split() == (round % 3 == 0));
      sweep_until(*sweep, island.steps).run();
    }
    int differences = 0;
    for (int index = 0; index < island.cells(); ++index) {
      const Cell cell = island.cell(index);
      if (island.at(cell) != Terrain::land) continue;
      differences += forward.at(cell) == Near{plain_forward.at(cell), 1e-13} ? 0 : 1;
      if ((cell.x + cell.y + sketch.x + sketch.y) % 2 == 1) continue;
      differences +=
          backward.at(cell) == Near{plain_backward.at(cell, Terrain::land).value, 1e-13} ? 0 : 1;
    }
    CHECK(differences == 0);
  }
}

TEST_CASE("island: sweeps of wide islands, long enough to pause, match the plain twin") {
  Dice dice(4);
  for (int round = 0; round < 6; ++round) {
    Sketch sketch{all_land(dice.from(30, 45), dice.from(20, 30)), 20, 11, dice.from(90, 99) * 1.0};
    for (int lake = 0; lake < round * 3; ++lake) {
      sketch.map[dice.from(0, 9)][dice.from(0, 29)] = lake % 3 == 0 ? '*' : '~';
    }
    INFO(sketch.text());
    const Island island = sketch.checked();
    const Spread truth(sketch, sketch.steps);
    for (const char* method : {"forward", "backward"}) {
      const Answer answer = solve(island, method).run();
      CHECK(answer.death == Near{truth.death});
      CHECK(answer.rescued == Near{truth.rescued});
    }
  }
}

TEST_CASE("island: mirroring or transposing a problem changes nothing") {
  Dice dice(5);
  for (int round = 0; round < 150; ++round) {
    const Sketch sketch = random_sketch(dice, 9, dice.one_in(3) ? endless : dice.from(0, 200));
    INFO(sketch.text());
    Sketch mirrored = sketch;
    mirrored.x = sketch.width() - 1 - sketch.x;
    for (std::string& row : mirrored.map) std::ranges::reverse(row);
    for (RawMove& move : mirrored.moves) move.dx = -*move.dx;
    Sketch turned{all_land(sketch.height(), sketch.width()), sketch.y, sketch.x, sketch.steps,
                  sketch.moves};
    for (int y = 0; y < sketch.height(); ++y) {
      for (int x = 0; x < sketch.width(); ++x) turned.map[x][y] = sketch.map[y][x];
    }
    for (RawMove& move : turned.moves) std::swap(move.dx, move.dy);

    const Answer answer = solve(sketch.checked()).run();
    for (const Sketch& image : {mirrored, turned}) {
      const Answer other = solve(image.checked()).run();
      CHECK(other.death == Near{answer.death});
      CHECK(other.survival == Near{answer.survival});
      CHECK(other.rescued == Near{answer.rescued});
    }
  }
}

TEST_CASE("island: death never falls as steps grow, whichever method auto takes") {
  Dice dice(6);
  for (int round = 0; round < 40; ++round) {
    Sketch sketch = random_sketch(dice, 7, 0, true);
    double before = 0;
    for (const double steps : {0.0, 1.0, 2.0, 9.0, 100.0, 3e3, 1e6, 1e10, 1e15, endless}) {
      sketch.steps = steps;
      INFO(sketch.text());
      const double death = solve(sketch.checked()).run().death;
      CHECK(death >= before * (1 - 1e-12));
      before = death;
    }
  }
}

TEST_CASE("island: a slow leak keeps its digits over very many steps") {
  // Each step the walker stays with chance w / (w + 1), and otherwise drowns.
  for (const double stay : {3e4, 7e9, 1e15}) {
    for (const double steps : {3e5, 1e7, 123456789012.0, 1e15}) {
      CAPTURE(stay);
      CAPTURE(steps);
      const Island island = rectangle(1, 1, 0, 0, steps, {{0, 0, stay}, {1, 0, 1}});
      const long double rate = steps * std::log1p(-1 / (stay + 1.0L));
      const Near death{-std::expm1(rate)};
      const Near survival{std::exp(rate)};
      if (steps < 1e6) check_every_method(island, death, survival, {0});
      const Answer answer = solve(island).run();
      CHECK(answer.death == death);
      CHECK(answer.survival == survival);
      CHECK(mean_steps(island).run() == Near{(stay + 1) * death.truth});
    }
  }
}

TEST_CASE("island: rounding does not build up over a long forward sweep") {
  const Moves gusts{{-1, 0, 1'000'003}, {0, 1, 333'334}, {0, -1, 142'857}, {2, 0, 1}};
  const Island island = Sketch{{"#####", "#...#", "#..~#", "#####"}, 1, 1, 1e6, gusts}.checked();
  const Answer truth = solve(island, "squaring").run();
  CHECK(solve(island, "forward").run().survival == Near{truth.survival, 1e-11});
}

TEST_CASE("island: a walk just too long for doubles keeps nearly every digit") {
  // Only the move to the left gets past the rocks, and it drowns. The total is over 2^53.
  constexpr int rocks = 127;
  constexpr double heavy = 1e15 - 1;
  constexpr double steps = 60'000;
  for (const double leak : {1.0, 7e11}) {
    CAPTURE(leak);
    Sketch sketch{{"." + std::string(rocks, '#')}, 0, 0, steps, {{-1, 0, leak}}};
    for (int dx = 1; dx <= rocks; ++dx) sketch.moves.push_back({dx, 0, heavy});
    const Island island = sketch.checked();
    REQUIRE(steps_in_doubles(island) < island.steps);
    const long double chance = leak / (leak + static_cast<long double>(rocks) * heavy);
    const long double rate = steps * std::log1p(-chance);
    const Near death{-std::expm1(rate), 1e-14};
    CHECK(solve(island, "backward").run().death == death);
    const Outcome outcome = sweep_forward(island).run();
    CHECK(outcome.death == death);
    CHECK(outcome.walking == Near{std::exp(rate), 1e-14});
    CHECK(outcome.mean_steps == Near{death.truth / chance, 1e-14});
  }
}

TEST_CASE("island: counting paths is not finding a chance") {
  const Island island = rectangle(3, 3, 1, 1, 3);
  const PathCounts counts = count_paths(island).run();
  CHECK(counts.exits == 20);
  CHECK(counts.inside == 32);
  CHECK(path_ratio(island).run() == 5.0 / 13);
  CHECK(exact(island).run().death == Fraction{1, 2});

  const Island shorter = with_steps(island, 2);
  CHECK(path_ratio(shorter).run() == 0.25);
  CHECK(solve(shorter).run().death == 0.25);
}

TEST_CASE("island: answers hold where 32-bit path counts would overflow") {
  for (const double steps : {19, 20, 100}) {
    const Sketch sketch{all_land(9, 9), 4, 4, steps};
    const Island island = sketch.checked();
    const Spread truth(sketch, steps);
    check_every_method(island, {truth.death}, {truth.walking()}, {0});
    const BigInt all_paths = BigInt(1) << (2 * static_cast<int>(steps));
    CHECK(static_cast<double>(decimal(count_paths(island).run().inside, all_paths)) ==
          Near{truth.walking()});
  }
}

TEST_CASE("island: a tiny chance is never had by subtracting from 1") {
  // On one row, only the two sideways moves keep the walker dry.
  const Island strip = rectangle(2001, 1, 1000, 0, 990);
  // The only way off in time is straight ahead.
  const Island field = rectangle(999, 999, 399, 499, 400);
  for (const char* method : {"forward", "backward", "closed-form"}) {
    CHECK(solve(strip, method).run().survival == Near{0x1p-990});
  }
  CHECK(solve(field).run().death == Near{0x1p-800});
  const Island gale = rectangle(18, 1, 0, 0, 18, {{1, 0, 1}, {0, 0, 1e15 - 1}});
  check_every_method(gale, {1e-270}, {1}, {0});
}

TEST_CASE("island: a method that does not apply is refused, never swapped for another") {
  const auto fault = [](const Island& island, const char* method) {
    return fault_of([&] { return solve(island, method).run(); });
  };
  CHECK(fault(rectangle(3, 3, 1, 1, 3, king_moves()), "closed-form") == "invalid method");
  CHECK(fault(rectangle(3, 3, 1, 1, 3), "linear-system") == "invalid method");
  CHECK(fault(rectangle(3, 3, 1, 1, endless), "squaring") == "invalid method");
  CHECK(fault(rectangle(3, 3, 1, 1, endless), "forward") == "too-large steps");
  CHECK(fault(rectangle(1000, 1000, 1, 1, 1e9), "backward") == "too-large steps");
  CHECK(fault(rectangle(33, 33, 1, 1, 1e9), "squaring") == "too-large method");
}

}  // namespace
}  // namespace brink::island
