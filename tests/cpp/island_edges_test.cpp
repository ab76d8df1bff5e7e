// Edges, redrawn moves, a start in a harbour, and every question, against a twin that follows each
// cell in a map.
#include <doctest/doctest.h>

#include <array>
#include <map>

#include "island/classic/backward.hpp"
#include "island/classic/forward.hpp"
#include "island/classic/weighted_counts.hpp"
#include "island/distributions.hpp"
#include "island/exact.hpp"
#include "island/reach.hpp"
#include "island/simulation/simulate.hpp"
#include "island/solve.hpp"
#include "island/tuned/settling.hpp"
#include "island/tuned/sweep.hpp"
#include "island/views/curve.hpp"
#include "island/views/ends.hpp"
#include "island/views/paths.hpp"
#include "island/views/scene.hpp"
#include "island/views/table.hpp"
#include "island_problems.hpp"

namespace brink::test::edges {
namespace {

using namespace island;

/// Row, and then column, so that a map of them is in reading order.
using Place = std::pair<int, int>;
using Chances = std::map<Place, long double>;

struct World {
  Sketch sketch;
  /// Left, right, top and bottom.
  std::array<std::string, 4> edges{"water", "water", "water", "water"};
  std::string blocked = "stay";

  [[nodiscard]] Island checked() const {
    return check({.map = sketch.map,
                  .x = sketch.x,
                  .y = sketch.y,
                  .steps = sketch.steps,
                  .moves = sketch.moves,
                  .edges = {edges[0], edges[1], edges[2], edges[3]},
                  .blocked = blocked});
  }
  [[nodiscard]] std::string text() const {
    return sketch.text() + " " + edges[0] + " " + edges[1] + " " + edges[2] + " " + edges[3] + " " +
           blocked;
  }
  [[nodiscard]] Place moved(Place from, const RawMove& move) const {
    int x = from.second + static_cast<int>(*move.dx);
    int y = from.first + static_cast<int>(*move.dy);
    if (edges[0] == "wrap") x = (x + 100 * sketch.width()) % sketch.width();
    if (edges[2] == "wrap") y = (y + 100 * sketch.height()) % sketch.height();
    return {y, x};
  }
  [[nodiscard]] char at(Place place) const {
    const auto [y, x] = place;
    const std::string beyond = (x < 0 ? edges[0] : "") + (x >= sketch.width() ? edges[1] : "") +
                               (y < 0 ? edges[2] : "") + (y >= sketch.height() ? edges[3] : "");
    if (beyond.empty()) return sketch.map[y][x];
    if (beyond.find("wall") != std::string::npos) return '#';
    return beyond.find("water") != std::string::npos ? '~' : '.';
  }
};

struct Followed {
  Chances walking;
  Chances ended;
  std::vector<long double> deaths;
  std::vector<long double> rescues;
  long double mean = 0;

  Followed(const World& world, double steps) : walking{{{world.sketch.y, world.sketch.x}, 1}} {
    for (int made = 0; made < steps; ++made) step(world);
  }

  void step(const World& world) {
    deaths.push_back(0);
    rescues.push_back(0);
    for (const auto& [from, chance] : std::exchange(walking, {})) {
      mean += chance;
      std::vector<std::pair<Place, long double>> options;
      long double total = 0;
      for (const RawMove& move : world.sketch.moves) {
        const bool is_blocked = world.at(world.moved(from, move)) == '#';
        if (is_blocked && world.blocked == "redraw") continue;
        options.emplace_back(is_blocked ? from : world.moved(from, move), *move.weight);
        total += *move.weight;
      }
      if (options.empty()) options.emplace_back(from, total = 1);
      for (const auto& [to, weight] : options) {
        (world.at(to) == '.' ? walking : ended)[to] += chance * weight / total;
        if (world.at(to) == '~') deaths.back() += chance * weight / total;
        if (world.at(to) == '*') rescues.back() += chance * weight / total;
      }
    }
  }

  [[nodiscard]] long double death() const {
    return std::accumulate(deaths.begin(), deaths.end(), 0.0L);
  }
  [[nodiscard]] long double rescued() const {
    return std::accumulate(rescues.begin(), rescues.end(), 0.0L);
  }
  [[nodiscard]] long double on_land() const {
    long double total = 0;
    for (const auto& entry : walking) total += entry.second;
    return total;
  }
  [[nodiscard]] long double asked(const Question& question) {
    if (question.ask == Ask::death) return death();
    if (question.ask == Ask::rescue) return rescued();
    if (question.ask == Ask::exactly) return deaths.empty() ? 0 : deaths.back();
    if (!question.target) return mean;
    const Place place{question.target->y, question.target->x};
    return (walking.contains(place) ? walking[place] : 0) +
           (ended.contains(place) ? ended[place] : 0);
  }
};

World random_world(Dice& dice, int longest_side, double steps, bool may_be_open = true,
                   bool wild = false) {
  World world{random_sketch(dice, longest_side, steps, wild)};
  for (const std::size_t side : {0, 2}) {
    const std::array kinds{"water", "wall", "open"};
    const bool wraps = dice.one_in(3);
    for (const std::size_t end : {side, side + 1}) {
      world.edges.at(end) = wraps ? "wrap" : kinds.at(dice.from(0, may_be_open ? 2 : 1));
    }
  }
  if (dice.one_in(2)) world.blocked = "redraw";
  if (dice.one_in(4)) world.sketch.map[world.sketch.y][world.sketch.x] = '*';
  return world;
}

Question random_question(Dice& dice, const Island& island) {
  const std::array asks{"death", "rescue", "at", "at", "exactly", "mean"};
  return check_question(island, asks.at(dice.from(0, 5)), island.start.x + dice.from(-2, 2),
                        island.start.y + dice.from(-1, 1));
}

template <class Number>
void check_cells(const std::vector<CellChance<Number>>& found, const Chances& truth,
                 long double slack = 0) {
  REQUIRE(found.size() == truth.size());
  auto expected = truth.begin();
  for (const auto& [x, y, chance] : found) {
    CHECK(Place{y, x} == expected->first);
    if constexpr (std::is_same_v<Number, double>) {
      CHECK(chance == Near{expected++->second, 1e-9, slack});
    } else {
      CHECK(ratio_of(chance.numerator, chance.denominator) ==
            Near{expected++->second, 1e-9, slack});
    }
  }
}

TEST_CASE("island: every method follows the edges and the rule for blocked moves") {
  Dice dice(301);
  for (int round = 0; round < 300; ++round) {
    const World world =
        random_world(dice, round % 10 == 0 ? 24 : 6, dice.from(0, 7), true, round % 3 == 0);
    INFO(world.text());
    const Island island = world.checked();
    const Followed truth(world, world.sketch.steps);
    const Island part = reachable_part(island);
    for (const char* method : {"auto", "forward", "backward", "squaring"}) {
      if (method == std::string("squaring") && part.cells() > 60) continue;
      INFO(method);
      const Answer answer = solve(island, method).run();
      CHECK(answer.death == Near{truth.death()});
      CHECK(answer.rescued == Near{truth.rescued()});
      CHECK(answer.survival == Near{truth.rescued() + truth.on_land()});
    }
    Sweep split(part);
    split.prepare_for(no_step_limit);
    sweep_until(split, island.steps).run();
    CHECK(split.outcome().death == Near{truth.death()});
    CHECK(split.outcome().walking == Near{truth.on_land()});
    const Possible can = possible(island);
    CHECK(can.death == (truth.death() > 0));
    CHECK(can.rescued == (truth.rescued() > 0));
    CHECK(can.walking == !truth.walking.empty());
    if (part.cells() > 400) continue;
    CHECK(by_forward(part) == Near{truth.death()});
    CHECK(by_backward(part) == Near{truth.death()});
    CHECK(by_weighted_counts(part) == exact(island).run().death);
  }
}

TEST_CASE("island: positions, endings and durations, as doubles and as fractions") {
  Dice dice(302);
  for (int round = 0; round < 200; ++round) {
    const World world = random_world(dice, 6, dice.from(0, 6));
    INFO(world.text());
    const Island island = world.checked();
    const Followed truth(world, world.sketch.steps);
    check_cells(positions(island).run(), truth.walking);
    check_cells(exact_positions(island).run(), truth.walking);
    check_cells(endings(island).run(), truth.ended);
    check_cells(exact_endings(island).run(), truth.ended);
    const auto rounded = durations(island).run();
    const auto fractions = exact_durations(island).run();
    REQUIRE(rounded.size() == truth.deaths.size());
    for (std::size_t step = 0; step < rounded.size(); ++step) {
      CHECK(rounded[step].death == Near{truth.deaths[step]});
      CHECK(rounded[step].rescued == Near{truth.rescues[step]});
      CHECK(rounded[step].death == near(fractions.at(step).death));
      CHECK(rounded[step].rescued == near(fractions.at(step).rescued));
    }
  }
}

TEST_CASE(
    "island: a cell too unlikely for a double is still listed, and an impossible one is not") {
  World line{{{"."}, 0, 0, 1200, {{1, 0, 1}, {-1, 0, 1}}}, {"open", "open", "water", "water"}};
  const auto found = positions(line.checked()).run();
  REQUIRE(found.size() == 1201);
  CHECK(found.front().x == -1200);
  CHECK(found.front().chance == 0);
  CHECK(found[1].x == -1198);
  const auto at = [&](int x) {
    return solve_endings(line.checked(), {Ask::at, Cell{x, 0}}).run().asked;
  };
  CHECK_FALSE(at(1200).sure);
  CHECK(at(1199).sure);
}

TEST_CASE("island: with no step limit, the edges give what a long walk tends to") {
  Dice dice(303);
  for (int round = 0; round < 120; ++round) {
    const World world = random_world(dice, 4, endless, false);
    INFO(world.text());
    const Island island = world.checked();
    const Followed truth(world, 600);
    const Possible can = possible(island);
    const Answer answer = solve(island).run();
    CHECK(answer.death == near(exact(island).run().death));
    const auto mean = asked_fraction(island, {Ask::mean}).run();
    CHECK(mean.has_value() == !can.walking);
    if (mean) CHECK(mean_steps(island).run() == near(*mean));
    if (truth.on_land() > 1e-14) continue;
    CHECK(answer.death == Near{truth.death(), 1e-9, 1e-14});
    CHECK(mean_steps(island).run() == Near{truth.mean});
    check_cells(endings(island).run(), truth.ended, 1e-14);
    check_cells(exact_endings(island).run(), truth.ended, 1e-14);
  }
}

TEST_CASE("island: every view states what is asked") {
  Dice dice(304);
  for (int round = 0; round < 200; ++round) {
    const World world = random_world(dice, 5, dice.from(0, 5));
    const Island island = world.checked();
    const Question question = random_question(dice, island);
    INFO(world.text(), " ask ", static_cast<int>(question.ask));
    Followed followed(world, world.sketch.steps);
    const Near truth{followed.asked(question)};
    const Chance asked = solve_endings(island, question).run().asked;
    const Fraction fraction = asked_fraction(island, question).run().value_or(Fraction{-1});
    CHECK(asked.value == truth);
    CHECK(asked.value == near(fraction));
    if (question.ask != Ask::mean) CHECK(asked.sure == (fraction.denominator == 1));
    CHECK(curve(island, question).run().asked.back().value == truth);
    CHECK(path_tree(island, island.steps, question).run().truth.value == truth);
    Scene scene(island, question, set_stage(island, question).run(), {1, 0}, 50);
    const Frame frame = scene.frame(island.steps).run();
    CHECK(frame.asked.value == truth);
    const Sample first = simulate(island, Trials({50, 1}), question).run();
    CHECK(first.mean == Near{question.ask == Ask::mean ? frame.mean_steps : frame.hits / 50.0});

    for (const bool forward : {true, false}) {
      const TablePage page =
          table_page(island, {forward, island.steps, island.start, question}).run();
      if (page.step < island.steps) continue;
      CHECK(page.forward_answer.value == truth);
      CHECK(page.backward_answer.value == truth);
      if (page.step == 0 || (forward && island.at(island.start) == Terrain::harbour)) continue;
      double sum = !forward && question.ask == Ask::mean ? 1 : 0;
      for (const Term& term : page.terms) sum += term.chance.value * term.amount.value;
      const Window window = page.window;
      CHECK(sum == Near{page.after
                            .at((island.start.y - window.top) * window.width + island.start.x -
                                window.left)
                            .value});
    }
    const Sample sample = simulate(island, Trials({2000, round}), question).run();
    if (question.ask == Ask::mean) {
      CHECK(std::abs(sample.mean - asked.value) <= 1.3 * (sample.high - sample.low) + 0.02);
    } else {
      CHECK(is_plausible(static_cast<double>(sample.hits), 2000, asked.value));
    }
    const Ends shown = ends(island).run();
    CHECK(shown.chances.size() == followed.ended.size());
    for (std::size_t bar = 0; bar < shown.deaths.size(); ++bar) {
      CHECK(shown.deaths[bar].value == Near{followed.deaths[bar]});
    }
  }
}

TEST_CASE("island: a sweep that stops early agrees with squaring, at any length") {
  Dice dice(305);
  int settled = 0;
  for (int round = 0; round < 60; ++round) {
    const World world = random_world(
        dice, 7,
        std::round(std::pow(10, dice.from(35, round % 2 == 0 ? 55 : 150) / 10.0)) - dice.from(0, 3),
        false);
    INFO(world.text());
    const Island island = world.checked();
    const Island part = reachable_part(island);
    const std::optional<Outcome> found = by_settling(part, 3e6).run();
    if (!found) continue;
    ++settled;
    const Answer truth = solve(island, "squaring").run();
    CHECK(found->death == Near{truth.death});
    CHECK(found->rescued == Near{truth.rescued});
    CHECK(found->walking == Near{truth.walking, 1e-9, 1e-300});
  }
  CHECK(settled > 50);
}

TEST_CASE("island: a slow leak is followed through a million steps without sweeping them") {
  World room{{all_land(12, 12),
              3,
              7,
              1e6,
              {{1, 0, 100'000}, {-1, 0, 100'000}, {0, 1, 100'000}, {0, -1, 100'000}, {20, 20, 1}}},
             {"wall", "water", "wall", "water"}};
  for (std::string& row : room.sketch.map) row.back() = '#';
  room.sketch.map.back() = std::string(12, '#');
  const Island island = room.checked();
  const std::optional<Outcome> found = by_settling(island, 2e7).run();
  REQUIRE(found);
  // Only the long move leads out, and it does so from every cell.
  const long double stays = std::exp(1e6L * std::log1p(-1.0L / 400'001));
  CHECK(found->walking == Near{stays});
  CHECK(found->death == Near{1 - stays});
  CHECK(found->mean_steps == Near{(1 - stays) * 400'001});
}

}  // namespace
}  // namespace brink::test::edges
