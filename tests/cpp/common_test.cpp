#include <memory>
#include <vector>

#include "common/arithmetic.hpp"
#include "common/binomial.hpp"
#include "common/job.hpp"
#include "common/limits.hpp"
#include "common/random.hpp"
#include "common/sample.hpp"
#include "common/wide_float.hpp"
#include "support.hpp"

namespace brink {
namespace {

using namespace test;

TEST_CASE("binomial: masses and tails match Pascal's triangle") {
  std::vector<long double> row{1};
  for (int tosses = 1; tosses <= 990; ++tosses) {
    row.push_back(0);
    for (int heads = tosses; heads >= 0; --heads) {
      row[heads] = (row[heads] + (heads > 0 ? row[heads - 1] : 0)) / 2;
    }
    if (tosses > 40 && tosses % 110 != 0) continue;
    long double tail = 0;
    for (int heads = tosses; 2 * heads > tosses; --heads) {
      INFO(heads, " of ", tosses);
      tail += row[heads];
      CHECK(std::exp(log_binomial_mass(heads, tosses, 0.5)) == Near{row[heads], 1e-12});
      CHECK(fair_coin_tail(heads, tosses) == Near{tail, 1e-12});
    }
  }
}

TEST_CASE("binomial: with 10^15 tosses the tail is the normal one") {
  constexpr double tosses = 1e15;
  for (const double past : {4e7, 1e8, 5e8}) {
    const long double deviations = (past - 0.5L) / std::sqrt(tosses / 4.0L);
    CHECK(fair_coin_tail(tosses / 2 + past, tosses) ==
          Near{std::erfc(deviations / std::sqrt(2.0L)) / 2});
  }
}

TEST_CASE("random: the binomial sampler has the binomial distribution") {
  constexpr int draws = 20'000;
  Random random(1, 0);
  // Both sides of the change of method at a mean of 16, and of the flip at a chance of 1/2.
  for (const auto& [tries, weight] : {std::pair{1, 500},
                                      {31, 500},
                                      {32, 500},
                                      {33, 500},
                                      {90, 999},
                                      {5000, 3},
                                      {5000, 4},
                                      {400, 710}}) {
    std::vector<int> counts(tries + 1);
    for (int draw = 0; draw < draws; ++draw) {
      ++counts.at(draw_binomial(random, tries, weight, 1000));
    }
    const long double chance = weight / 1000.0L;
    long double mass = std::pow(1 - chance, tries);
    long double gap = 0;
    long double widest = 0;
    for (int successes = 0; successes <= tries; ++successes) {
      gap += mass - counts[successes] / static_cast<long double>(draws);
      widest = std::max(widest, std::abs(gap));
      mass *= (tries - successes) * chance / ((successes + 1) * (1 - chance));
    }
    // Kolmogorov's distance passes this with chance under 1e-4.
    CHECK(widest < 2.3 / std::sqrt(draws));
  }
  CHECK(draw_binomial(random, 1'000'000'000'000'000, 0, 7) == 0);
  CHECK(draw_binomial(random, 1'000'000'000'000'000, 7, 7) == 1'000'000'000'000'000);
}

TEST_CASE("random: bounded draws are even where a plain remainder would not be") {
  Random random(2, 0);
  for (const std::uint64_t third : {1ULL, 1ULL << 30, 1ULL << 62}) {
    int low = 0;
    int multiples = 0;
    for (int draw = 0; draw < 9000; ++draw) {
      const std::uint64_t number = random.below(3 * third);
      REQUIRE(number < 3 * third);
      low += number < third ? 1 : 0;
      multiples += number % 3 == 0 ? 1 : 0;
    }
    CHECK(is_plausible(low, 9000, 1.0 / 3));
    CHECK(is_plausible(multiples, 9000, 1.0 / 3));
  }
}

TEST_CASE("sample: each end of a Wilson interval is 1.96 of its own deviations from the estimate") {
  for (const auto& [trials, hits] : {std::pair{10, 3}, {1, 1}, {263, 0}, {1'000'000'000, 1}}) {
    const Sample sample = wilson_sample(trials, hits);
    CHECK((sample.low == 0) == (hits == 0));
    CHECK((sample.high == 1) == (hits == trials));
    for (const double end : {sample.low, sample.high}) {
      if (end == 0 || end == 1) continue;
      const double deviations =
          std::abs(divide(hits, trials) - end) / std::sqrt(end * (1 - end) / trials);
      CHECK(std::erf(deviations / std::sqrt(2)) == Near{0.95});
    }
  }
}

TEST_CASE("sample: the interval of the misses mirrors that of the hits, and keeps its digits") {
  const Sample even = wilson_sample(10, 3);
  CHECK(even.miss_low == Near{1 - even.high});
  CHECK(even.miss_high == Near{1 - even.low});
  // With no miss in n trials, the interval runs from 0 to z^2 / (n + z^2).
  const double z_squared = 3.841458820694124;
  const Sample all_hits = wilson_sample(1'000'000'000, 1'000'000'000);
  CHECK(all_hits.miss_low == 0);
  CHECK(all_hits.miss_high == Near{z_squared / (1e9 + z_squared)});
}

TEST_CASE("sample: a simulation is refused once it shows that it cannot finish") {
  const auto fault = [](double count, std::int64_t draws) {
    Trials trials({count, 0});
    trials.spend(draws);
    return fault_of([&] { return trials.pause("steps"); });
  };
  CHECK(fault(1000, 10'000'000) == "none ");
  CHECK(fault(1e9, 10'000'000) == "too-large trials");
  CHECK(fault(1, limits::trial_work) == "none ");
  CHECK(fault(1, limits::trial_work + 1) == "too-large steps");
}

TEST_CASE("sample: simulation_work is allowed just under and at its value, and refused just over") {
  constexpr std::int64_t draws = 10'000;
  const auto fault = [](double count) {
    Trials trials({count, 0});
    return fault_of([&] {
      for (; trials.next() * draws < 2 * limits::trial_work; trials.count(false)) {
        if (trials.spend(draws)) trials.pause("steps");
      }
    });
  };
  const double fitting = divide(limits::simulation_work, draws);
  CHECK(fault(fitting - 1) == "none ");
  CHECK(fault(fitting) == "none ");
  CHECK(fault(fitting + 1) == "too-large trials");
}

TEST_CASE("sample: a simulation that is well under way is never refused for its length") {
  Trials trials({limits::trials, 0});
  trials.spend(limits::trial_work + 1);
  trials.count(2, 1);
  CHECK(fault_of([&] { return trials.pause("steps"); }) == "none ");
}

TEST_CASE("fraction: a ratio of big integers is the correctly rounded double") {
  Dice dice(3);
  for (int round = 0; round < 500; ++round) {
    const int whole = dice.from(1, 1'000'000'000);
    const int part = dice.from(0, whole);
    const BigInt factor = pow(BigInt(7), dice.from(0, 900));
    CHECK(ratio_of(factor * part, factor * whole) == divide(part, whole));
  }
  CHECK(ratio_of(1, BigInt(1) << 1000) == 0x1p-1000);
  CHECK(ratio_of(1, BigInt(1) << 5000) == 0);
}

TEST_CASE("fraction: reducing over a power matches reducing by Euclid") {
  Dice dice(4);
  for (int round = 0; round < 500; ++round) {
    const int base = dice.from(1, 60);
    const BigInt power = pow(BigInt(base), dice.from(0, 80));
    const BigInt part = pow(BigInt(dice.from(1, 12)), dice.from(0, 200)) * dice.from(0, 99);
    CHECK(is_reduced(lowest_terms(part, power, base), part, power));
  }
}

TEST_CASE("wide float: sums and ratios survive far beyond a double's range") {
  WideFloat tiny = 3;
  for (int factor = 0; factor < 50; ++factor) tiny = tiny * 1e-100;
  WideFloat sum = 0;
  for (const double factor : {1e-300, 0.25, 1e-10, 1.0}) sum += tiny * factor;
  CHECK(static_cast<double>(tiny) == 0);
  CHECK(static_cast<double>(sum / tiny) == Near{1.25 + 1e-10, 1e-15});
}

/// Pauses `pauses` times, holding `token` until it ends or is stopped.
Job<int> count_pauses(int pauses, std::shared_ptr<int> token) {
  for (int pause = 1; pause <= pauses; ++pause) co_yield divide(pause, pauses);
  if (pauses == 0) reject("pauses", "noPauses");
  co_return pauses + *token;
}

Job<int> in_two_stages(int first, int second, std::shared_ptr<int> token) {
  const int so_far = co_await count_pauses(first, token);
  co_return so_far + co_await count_pauses(second, token);
}

TEST_CASE("job: pauses, progress, errors and stopping pass through nested jobs") {
  const auto token = std::make_shared<int>(0);
  Job<int> job = in_two_stages(2, 4, token);
  std::vector<double> shares;
  while (!job.advance()) shares.push_back(job.progress());
  CHECK(shares == std::vector{0.5, 1.0, 0.25, 0.5, 0.75, 1.0});
  CHECK(job.run() == 6);
  CHECK(fault_of([&] { return in_two_stages(2, 0, token).run(); }) == "invalid pauses");

  const long holders = token.use_count();
  CHECK_FALSE(in_two_stages(5, 5, token).advance());
  CHECK(fault_of([&] { return in_two_stages(0, 1, token).run(); }) == "invalid pauses");
  CHECK(token.use_count() == holders);
}

}  // namespace
}  // namespace brink
