#include <numbers>

#include "island/solve.hpp"
#include "island/tuned/closed_form.hpp"
#include "island/tuned/modes.hpp"
#include "island/tuned/sweep.hpp"
#include "island_problems.hpp"

namespace brink::island {
namespace {

using namespace test;

/// Sweeps once, and compares the closed forms with it at each of `limits`, which must rise.
void check_against_sweep(const Island& island, const std::vector<int>& limits) {
  INFO(island.width, " x ", island.height, " from ", island.start.x, ", ", island.start.y);
  Sweep sweep(island);
  for (const int steps : limits) {
    CAPTURE(steps);
    sweep_until(sweep, steps).run();
    const Outcome truth = sweep.outcome();
    const Island limited = with_steps(island, steps);
    const DeathAndSurvival split = closed_form(limited);
    CHECK(split.death == Near{truth.death, 1e-11});
    CHECK(split.survival == Near{truth.walking, 1e-11});
    CHECK(classic_mean_steps(limited).run() == Near{truth.mean_steps, 1e-10});
  }
}

TEST_CASE("closed form: a walk on a line matches a sweep on both sides of each switch-over") {
  // Reflection gives way to modes at (near / 2.5)² steps, and trimming ends at (far / 9)².
  for (const Axis axis : {Axis{1, 1}, Axis{1, 2}, Axis{2, 2}, Axis{1, 150}, Axis{7, 8},
                          Axis{25, 25}, Axis{40, 31}, Axis{50, 200}, Axis{300, 301}}) {
    const Island line = rectangle(static_cast<int>(axis.length()) - 1, 1,
                                  static_cast<int>(axis.before) - 1, 0, 0, {{-1, 0, 1}, {1, 0, 1}});
    Sweep sweep(line);
    for (int steps = 0; steps <= 900; ++steps, sweep.step()) {
      INFO(axis.before, " and ", axis.after, ", steps ", steps);
      const DeathAndSurvival split = walk_on_line(axis, steps);
      const Outcome truth = sweep.outcome();
      CHECK(split.death == Near{truth.death, 1e-11});
      CHECK(split.survival == Near{truth.walking, 1e-11});
    }
  }
}

TEST_CASE("closed form: random rectangles match the sweep, also where terms start to be skipped") {
  Dice dice(7);
  for (int round = 0; round < 24; ++round) {
    const int width = dice.from(1, 70);
    const int height = dice.from(1, round % 2 == 0 ? 4 : 30);
    const int x = dice.from(0, width - 1);
    check_against_sweep(rectangle(width, height, x, dice.from(0, height - 1), 0),
                        {1, 2, 3, 10, 37, 91, 92, 93, 300, 1023, 1024, 1025, 4095, 4096});
  }
}

TEST_CASE("closed form: thin islands keep a survival down to 1e-300") {
  check_against_sweep(rectangle(500, 1, 250, 0, 0), {900, 995});
  check_against_sweep(rectangle(500, 2, 3, 1, 0), {1024, 2001, 2380});
  check_against_sweep(rectangle(3, 400, 1, 200, 0), {1024, 4096, 4301});
  check_against_sweep(rectangle(7, 7, 0, 0, 0), {8000, 8601});
}

/// Death where only one shore is within reach. One coordinate after K steps is distributed as
/// Binomial(2K, ½) − K, and by reflection touching d is P(end ≥ d) + P(end > d).
long double chance_to_touch(int distance, int steps) {
  long double total = 0;
  for (int end = distance; end <= steps; ++end) {
    const long double log_mass = std::lgamma(2.0L * steps + 1) - std::lgamma(steps + end + 1.0L) -
                                 std::lgamma(steps - end + 1.0L) -
                                 2 * steps * std::numbers::ln2_v<long double>;
    const long double term = (end == distance ? 1 : 2) * std::exp(log_mass);
    total += term;
    if (term < total * 1e-16L) break;
  }
  return total;
}

TEST_CASE("closed form: a far shore keeps a death down to 1e-300") {
  for (const int steps : {500, 1024, 1025, 5000, 40'001, 300'000}) {
    for (const double deviations : {0.1, 1.0, 2.4, 2.5, 2.6, 6.0, 15.0, 30.0, 36.0}) {
      const int distance = std::min(steps, static_cast<int>(deviations * std::sqrt(steps / 2)) + 1);
      INFO(steps, " steps, shore at ", distance);
      const Island island = rectangle(1'000'000, 1'000'000, distance - 1, 500'000, steps);
      CHECK(closed_form(island).death == Near{chance_to_touch(distance, steps)});
    }
  }
}

TEST_CASE("closed form: after very many steps only the slowest mode and its twin are left") {
  for (const int side : {999, 31'623, 1'000'000}) {
    for (const double decay : {40, 680}) {
      const long double angle = std::numbers::pi_v<long double> / (side + 1);
      const long double log_rate = std::log1p(-2 * std::pow(std::sin(angle / 2), 2));
      const auto steps = static_cast<double>(std::floor(-decay / log_rate / 2) * 2);
      INFO(side, " wide, ", steps, " steps");
      const long double wave = 2 * std::sin(angle * 6) / (side + 1);
      const long double twin = side % 2 == 1 ? std::pow(std::tan(angle / 2), 2) : 0;
      const long double truth =
          wave * wave * (std::pow(std::tan(angle / 2), -2) + twin) * std::exp(steps * log_rate);
      CHECK(closed_form(rectangle(side, side, 5, 5, steps)).survival == Near{truth});
    }
  }
}

TEST_CASE("closed form: auto agrees with the sweep on both sides of its switch-over") {
  for (const int steps : {312, 313}) {
    const Island island = rectangle(40, 40, 11, 20, steps);
    const Answer answer = solve(island).run();
    const Outcome truth = sweep_forward(island).run();
    CHECK(answer.method == (steps == 312 ? "forward" : "closed-form"));
    CHECK(answer.death == Near{truth.death});
    CHECK(mean_steps(island).run() == Near{truth.mean_steps});
  }
}

TEST_CASE("closed form: mean steps on huge islands") {
  // Far from its ends, a strip of w rows is left after 2 (y + 1)(w − y) steps on average.
  for (const double steps : {1e15, endless}) {
    CHECK(mean_steps(rectangle(1'000'000, 1, 500'000, 0, steps)).run() == Near{2});
    CHECK(mean_steps(rectangle(1'000'000, 20'000, 500'000, 0, steps)).run() == Near{40'000});
    CHECK(mean_steps(rectangle(999, 1'000'000, 499, 400'000, steps)).run() == Near{500'000});
  }
  CHECK(mean_steps(rectangle(1'000'000, 1'000'000, 500'000, 500'000, 1e8)).run() == Near{1e8});
}

}  // namespace
}  // namespace brink::island
