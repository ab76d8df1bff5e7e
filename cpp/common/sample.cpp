#include "common/sample.hpp"

#include <cmath>

#include "common/arithmetic.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"

namespace brink {
namespace {

/// 95% of a normal distribution lies within this many standard deviations of its mean.
constexpr double z = 1.959963984540054;

struct Interval {
  double low;
  double high;
};

Interval wilson_interval(std::int64_t trials, std::int64_t hits) {
  const auto n = static_cast<double>(trials);
  const auto k = static_cast<double>(hits);
  const double centre = k + z * z / 2;
  const double margin = z * std::sqrt(k * (n - k) / n + z * z / 4);
  return {hits == 0 ? 0 : (centre - margin) / (n + z * z),
          hits == trials ? 1 : (centre + margin) / (n + z * z)};
}

}  // namespace

Sample wilson_sample(std::int64_t trials, std::int64_t hits) {
  const Interval of_hits = wilson_interval(trials, hits);
  const Interval of_misses = wilson_interval(trials, trials - hits);
  return {trials,
          hits,
          of_hits.low,
          of_hits.high,
          of_misses.low,
          of_misses.high,
          trials == 0 ? 0 : divide(hits, trials)};
}

Trials::Trials(const RawTrials& raw)
    : end_(whole_to_limit(raw.trials, "trials", 1, limits::trials)),
      seed_(whole_within(raw.seed, "seed", 0, limits::seed)),
      first_(whole_within(raw.earlier_trials.value_or(0), {"from", "from.trials"}, 0, end_)),
      next_(first_),
      hits_(whole_within(raw.earlier_hits.value_or(0), {"from", "from.hits"}, 0, first_)),
      mean_(raw.earlier_mean),
      squares_(raw.earlier_squares) {}

// Welford's update. A plain sum of squares would lose the spread of scores such as 10^15 ± 10^7.
void Trials::count_score(double score) {
  count(false);
  const double deviation = score - mean_;
  mean_ += divide(deviation, next_);
  squares_ += deviation * (score - mean_);
}

Sample Trials::sample_of_mean() const {
  const double variance = divide(squares_, std::max<std::int64_t>(next_ - 1, 1));
  const double margin = z * std::sqrt(divide(variance, next_));
  return {.trials = next_,
          .low = std::max(mean_ - margin, 0.0),
          .high = mean_ + margin,
          .mean = mean_,
          .squares = squares_};
}

void refuse_long_trial(const char* length_field) {
  refuse_too_large(length_field, "longTrial",
                   {{"limit", limits::trial_work}, {"field", length_field}});
}

double Trials::pause(const char* length_field) {
  constexpr std::int64_t work_between_pauses = 1 << 17;
  constexpr std::int64_t work_before_judging = 1 << 22;
  pause_at_ = work_ + work_between_pauses;
  if (trial_work_ > limits::trial_work) refuse_long_trial(length_field);
  // The total cost is estimated from the early trials, and only then. A later refusal would throw
  // away a great deal of work.
  const bool judging = work_ > work_before_judging && work_ <= limits::trial_work;
  const auto trials_in_budget = [&](std::int64_t trials_so_far) {
    return static_cast<std::int64_t>(
        divide(limits::simulation_work * static_cast<double>(trials_so_far), work_));
  };
  const std::int64_t ended = next_ - first_;
  if (judging && trials_in_budget(ended + 1) < end_ - first_) {
    const std::int64_t fitting =
        first_ + std::max(trials_in_budget(ended), limits::simulation_work / limits::trial_work);
    refuse_too_large("trials", "longSimulation",
                     {{"limit", limits::simulation_work}, {"fitting", fitting}});
  }
  return divide(next_ - first_, end_ - first_ + 1);
}

TrialId check_trial(RawNumber seed, RawNumber trial) {
  return {whole_within(seed, "seed", 0, limits::seed),
          whole_within(trial.value_or(0), "trial", 0, limits::trials)};
}

}  // namespace brink
