#include "island/simulation/simulate.hpp"
#include "island/solve.hpp"
#include "island/views/curve.hpp"
#include "island/views/paths.hpp"
#include "island/views/scene.hpp"
#include "island/views/slips.hpp"
#include "island/views/table.hpp"
#include "island_twins.hpp"

namespace brink::island {
namespace {

using namespace test;

std::uint64_t harbour_paths(const Sketch& sketch, int x, int y, int step) {
  if (sketch.at(x, y) == '*') return 1;
  if (sketch.at(x, y) != '.' || step >= sketch.steps) return 0;
  std::uint64_t count = 0;
  for (const RawMove& move : sketch.moves) {
    const Landing to = land_on(sketch, x, y, move);
    count += harbour_paths(sketch, to.x, to.y, step + 1);
  }
  return count;
}

long double path_ratio_of(Sketch sketch, double steps) {
  sketch.steps = steps;
  const EveryPath paths(sketch);
  return decimal(paths.exits,
                 paths.exits + paths.inside + harbour_paths(sketch, sketch.x, sketch.y, 0));
}

void check_frame(const Sketch& sketch, const Stage& stage, const Frame& frame) {
  const Spread truth(sketch, static_cast<double>(frame.step));
  CHECK(frame.asked.value == Near{truth.death});
  CHECK(frame.asked.rest == Near{truth.rescued + truth.walking()});
  CHECK(frame.asked.sure == (truth.death == 0 || truth.rescued + truth.walking() == 0));
  CHECK(frame.rescued == Near{truth.rescued});
  CHECK(frame.walking == Near{truth.walking()});
  const Window window = stage.window;
  const int columns = (window.width + stage.block - 1) / stage.block;
  std::vector<long double> squares(columns * ((window.height + stage.block - 1) / stage.block));
  for (int y = 0; y < window.height; ++y) {
    for (int x = 0; x < window.width; ++x) {
      squares[y / stage.block * columns + x / stage.block] +=
          truth.at(window.left + x, window.top + y);
    }
  }
  CHECK(std::ranges::equal(frame.chances, squares, [](double shown, long double chance) {
    return shown == Near{chance, 1e-9, 2e-14};
  }));
}

TEST_CASE("scene: frames in any order show the true spread and the simulation's own walkers") {
  Dice dice(13);
  for (int round = 0; round < 60; ++round) {
    const Sketch sketch = random_sketch(dice, 12, dice.one_in(4) ? endless : dice.from(20, 300));
    INFO(sketch.text());
    const Island island = sketch.checked();
    Scene scene(island, {}, set_stage(island).run(), {round, 3}, 4);
    CHECK(scene.stage().last_step >= 20);
    CHECK(scene.stage().last_step <= island.steps);
    for (const int step : {0, 7, 8, 20, 3}) {
      const Frame frame = scene.frame(step).run();
      check_frame(sketch, scene.stage(), frame);
      std::vector<int> walkers;
      for (int trial = 3; trial < 7; ++trial) {
        const Walk record = walk(island, {round, trial}, step).run();
        const Waypoint end = record.path.back();
        walkers.insert(walkers.end(), {end.x, end.y, static_cast<int>(record.ground)});
      }
      CHECK(frame.walkers == walkers);
    }
  }
}

TEST_CASE("scene: large islands are drawn from the modes, in a window, or in blocks") {
  Rows with_lake = all_land(300, 5);
  with_lake[2][140] = '~';
  for (const Sketch& sketch :
       {Sketch{all_land(70, 61), 8, 30, 120}, Sketch{all_land(400, 9), 150, 2, 2000},
        Sketch{all_land(200, 7), 190, 3, 100, knight_moves()}, Sketch{with_lake, 150, 2, 100}}) {
    INFO(sketch.width(), " x ", sketch.height());
    const Island island = sketch.checked();
    Scene scene(island, {}, set_stage(island).run(), {0, 0}, 0);
    for (const int step : {0, 1, 2, 11, 100}) {
      check_frame(sketch, scene.stage(), scene.frame(step).run());
    }
  }
}

TEST_CASE("scene: the picture of the largest island holds nearly all of the walkers left") {
  const Island island = rectangle(1'000'000, 1'000'000, 400'000, 20'000, 1e15);
  Scene scene(island, {}, set_stage(island).run(), {0, 0}, 0);
  CHECK(solve(with_steps(island, scene.stage().last_step)).run().survival <= 1e-3);
  for (const std::int64_t step : {std::int64_t{5}, scene.stage().last_step / 3}) {
    const Frame frame = scene.frame(step).run();
    CHECK(frame.chances.size() <= 128 * 128);
    CHECK(std::accumulate(frame.chances.begin(), frame.chances.end(), 0.0) ==
          Near{frame.walking, 1e-6});
  }
}

long double table_entry(const Sketch& sketch, bool forward, int step, int x, int y) {
  if (!forward) {
    if (sketch.at(x, y) != '.') return sketch.at(x, y) == '~' ? 1 : 0;
    return Spread({sketch.map, x, y, 0, sketch.moves}, step).death;
  }
  if (step == 0) return x == sketch.x && y == sketch.y ? 1 : 0;
  const Spread before(sketch, step - 1);
  long double arriving = 0;
  for (int index = 0; index < std::ssize(before.cells); ++index) {
    for (const RawMove& move : sketch.moves) {
      const Landing to = land_on(sketch, index % sketch.width(), index / sketch.width(), move);
      if (to.x == x && to.y == y) arriving += before.cells[index] * *move.weight;
    }
  }
  const long double kept = sketch.at(x, y) == '.' ? 0 : table_entry(sketch, true, step - 1, x, y);
  return kept + arriving / total_weight(sketch);
}

TEST_CASE("table page: cells are the true layers, and the terms add up to the chosen one") {
  Dice dice(14);
  for (int round = 0; round < 200; ++round) {
    const Sketch sketch = random_sketch(dice, round % 4 == 0 ? 24 : 6, 6, round % 3 == 0);
    const bool forward = dice.one_in(2);
    const int step = dice.from(0, 6);
    const Cell chosen{dice.from(-1, sketch.width()), dice.from(-1, sketch.height())};
    INFO(sketch.text(), " forward ", forward, " step ", step, " at ", chosen.x, ",", chosen.y);
    const TablePage page = table_page(sketch.checked(), {forward, step, chosen}).run();
    REQUIRE(page.step == step);
    CHECK(page.forward_answer.value == Near{Spread(sketch, step).death});
    CHECK(page.backward_answer.value == Near{page.forward_answer.value});
    CHECK(page.backward_answer.rest == Near{page.forward_answer.rest});
    CHECK(page.earlier_death.value == Near{Spread(sketch, std::max(step - 1, 0)).death});
    CHECK(page.earlier_death.value + page.added_death.value == Near{page.forward_answer.value});
    CHECK(page.backward_answer.exact == page.forward_answer.exact);

    const Window window = page.window;
    for (int index = round % 5; index < window.cells(); index += 5) {
      const int x = window.left + index % window.width;
      const int y = window.top + index / window.width;
      const StatedChance& shown = page.after[index];
      CHECK(page.terrain[index] == sketch.at(x, y));
      CHECK(shown.value == Near{table_entry(sketch, forward, step, x, y)});
      if (page.terrain[index] != '#') CHECK(shown.value + shown.rest == Near{1});
      CHECK(shown.sure == (shown.value == 0 || shown.rest == 0));
      if (shown.exact) CHECK(shown.value == near(*shown.exact));
      if (step == 0) continue;
      CHECK(page.before[index].value == Near{table_entry(sketch, forward, step - 1, x, y)});
    }
    if (step == 0 || (!forward && sketch.at(chosen.x, chosen.y) != '.')) continue;
    const bool keeps = sketch.at(chosen.x, chosen.y) != '.';
    long double sum = keeps ? table_entry(sketch, true, step - 1, chosen.x, chosen.y) : 0;
    for (const Term& term : page.terms) {
      CHECK(term.amount.value == Near{table_entry(sketch, forward, step - 1, term.x, term.y)});
      sum += term.chance.value * term.amount.value;
    }
    CHECK(static_cast<double>(sum) == Near{table_entry(sketch, forward, step, chosen.x, chosen.y)});
  }
}

TEST_CASE("table page: a huge island shows the corner that was asked for") {
  const Island island = rectangle(1'000'000, 1'000'000, 500'000, 500'000, 1e15);
  const TablePage page = table_page(island, {false, 1, {999'999, 999'999}}).run();
  CHECK(page.last_step > 20);
  CHECK(page.after[9 * 11 + 9].exact == Fraction{1, 2});
}

TEST_CASE("path tree: branches add up, one by one or grouped, to the true counts and chances") {
  Dice dice(15);
  int grouped = 0;
  for (int round = 0; round < 200; ++round) {
    const Sketch sketch = random_sketch(dice, 8, dice.from(0, 6));
    INFO(sketch.text());
    const EveryPath truth(sketch);
    const PathTree tree = path_tree(sketch.checked(), 99).run();
    grouped += tree.grouped ? 1 : 0;
    CHECK(tree.step == sketch.steps);
    CHECK(tree.exits == truth.exits);
    CHECK(tree.inside == truth.inside);
    CHECK(tree.rescued == harbour_paths(sketch, sketch.x, sketch.y, 0));
    CHECK(is_reduced(*tree.truth.exact, truth.death, truth.whole));
    CHECK(tree.ratio.value == Near{path_ratio_of(sketch, sketch.steps)});

    std::vector<double> handed_on(tree.branches.size());
    double drowned = 0;
    double drowned_by_count = 0;
    for (const Branch& branch : std::span(tree.branches).subspan(1)) {
      handed_on[branch.parent] += branch.chance.value;
      if (branch.ground == Terrain::water) drowned += branch.chance.value;
      if (branch.ground == Terrain::water) drowned_by_count += branch.counted_share.value;
    }
    CHECK(drowned == Near{tree.truth.value});
    CHECK(drowned_by_count == Near{tree.ratio.value});
    CHECK(std::ranges::equal(tree.branches, handed_on, [&](const Branch& branch, double chance) {
      const bool goes_on = branch.ground == Terrain::land && branch.step < tree.step;
      return chance == Near{goes_on ? branch.chance.value : 0};
    }));
  }
  CHECK(grouped > 5);
}

TEST_CASE("island curve and slips: each point is the answer for its own step limit") {
  Dice dice(16);
  for (int round = 0; round < 80; ++round) {
    const Sketch sketch = random_sketch(dice, 6, dice.from(0, 5));
    INFO(sketch.text());
    const Island island = sketch.checked();
    const Curve points = curve(island).run();
    REQUIRE(std::ssize(points.steps) == island.steps + 1);
    REQUIRE(points.ratio.size() == points.steps.size());
    for (int step = 0; step <= island.steps; ++step) {
      CHECK(points.asked[step].value == Near{Spread(sketch, step).death});
      CHECK(points.ratio[step].value == Near{path_ratio_of(sketch, step)});
    }
    const Slips found = slips(island).run();
    const long double death = Spread(sketch, sketch.steps).death;
    CHECK(found.path_ratios.front().value == Near{path_ratio_of(sketch, sketch.steps)});
    if (island.steps == 0) continue;
    CHECK(*found.last_step == Near{death - Spread(sketch, sketch.steps - 1).death, 1e-9, 1e-15});
  }
}

TEST_CASE("island curve: a long or endless walk is sampled until it is nearly over") {
  for (const Island& island : {rectangle(9, 9, 4, 4, endless, king_moves()),
                               rectangle(100'000, 100'000, 50'000, 50'000, 1e15)}) {
    const Curve points = curve(island).run();
    CHECK(points.asked.back().value > 0.999);
    for (const std::size_t point : {1, 17, 90}) {
      const Island limited = with_steps(island, static_cast<std::int64_t>(points.steps[point]));
      CHECK(points.asked[point].value == Near{solve(limited).run().death});
    }
  }
}

TEST_CASE("island views: a 0 or a 1 is sure only when it is not an underflow") {
  // From the middle of 61 × 61 the sea is 31 steps away.
  const Curve wide = curve(rectangle(61, 61, 30, 30, 31)).run();
  CHECK(wide.asked[30].sure);
  CHECK(wide.ratio[30].sure);
  CHECK_FALSE(wide.asked[31].sure);

  // On two cells the walker survives n steps with chance 4⁻ⁿ, which no double holds for n = 1000.
  const Island pair = rectangle(2, 1, 0, 0, 1000);
  CHECK_FALSE(curve(pair).run().asked.back().sure);
  CHECK_FALSE(solve_endings(pair).run().death.sure);
  const TablePage page = table_page(pair, {false, 1000, {0, 0}}).run();
  REQUIRE(page.step == 1000);
  CHECK_FALSE(page.forward_answer.sure);
  CHECK_FALSE(page.backward_answer.sure);

  const Curve single = curve(rectangle(1, 1, 0, 0, 40)).run();
  CHECK(single.asked.back().sure);
  CHECK(single.asked.back().rest == 0);
}

}  // namespace
}  // namespace brink::island
