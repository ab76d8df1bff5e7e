#pragma once

#include <algorithm>
#include <cstdint>

#include "common/input.hpp"

namespace brink {

/// The result of a simulation, with a 95% interval: Wilson's for a chance, and the normal one for a
/// mean.
struct Sample {
  std::int64_t trials = 0;
  std::int64_t hits = 0;
  double low = 0;
  double high = 1;
  /// The same interval for the opposite event, worked out from the misses.
  double miss_low = 0;
  double miss_high = 1;
  /// The estimate: `hits / trials`, or the mean of the trials' scores.
  double mean = 0;
  /// For a mean: Σ (score − mean)².
  double squares = 0;
};

Sample wilson_sample(std::int64_t trials, std::int64_t hits);

/// The `earlier_` fields continue a sample that was drawn with the same seed.
struct RawTrials {
  RawNumber trials;
  RawNumber seed;
  RawNumber earlier_trials;
  RawNumber earlier_hits;
  double earlier_mean = 0;
  double earlier_squares = 0;
};

/// The state of a running simulation: which trial is next, the hits so far, and whether it can
/// finish.
class Trials {
 public:
  explicit Trials(const RawTrials& raw);
  /// For replaying one trial, which must pause and be refused as it would in a simulation.
  static Trials single() { return Trials({.trials = 1, .seed = 0}); }

  [[nodiscard]] std::int64_t seed() const { return seed_; }
  [[nodiscard]] std::int64_t next() const { return next_; }
  [[nodiscard]] std::int64_t left() const { return end_ - next_; }
  [[nodiscard]] bool finished() const { return next_ == end_; }
  [[nodiscard]] Sample sample() const { return wilson_sample(next_, hits_); }
  /// For trials that were counted by `count_score`.
  [[nodiscard]] Sample sample_of_mean() const;

  void count(std::int64_t trials, std::int64_t hits) {
    next_ += trials;
    hits_ += hits;
    trial_work_ = 0;
  }
  void count(bool hit) { count(1, hit ? 1 : 0); }
  /// Counts a trial whose result is a number, such as its length.
  void count_score(double score);

  /// Notes `work` random draws; a trial that makes none counts as one. True when it is time to
  /// pause.
  bool spend(std::int64_t work) {
    work = std::max<std::int64_t>(work, 1);
    trial_work_ += work;
    work_ += work;
    return work_ >= pause_at_;
  }

  /// Returns the fraction of the trials that are done. The length of a trial is known only by
  /// running some, so this is also where a simulation that would take too long is refused.
  /// `length_field` is the input that makes trials long: "steps" or "a".
  double pause(const char* length_field);

 private:
  std::int64_t end_;
  std::int64_t seed_;
  std::int64_t first_;
  std::int64_t next_;
  std::int64_t hits_;
  double mean_;
  double squares_;
  std::int64_t work_ = 0;
  std::int64_t trial_work_ = 0;
  std::int64_t pause_at_ = 0;
};

[[noreturn]] void refuse_long_trial(const char* length_field);

/// One trial of a seeded simulation, counted from 0.
struct TrialId {
  std::int64_t seed;
  std::int64_t trial;
};

TrialId check_trial(RawNumber seed, RawNumber trial);

}  // namespace brink
