#pragma once

#include <cstdint>
#include <vector>

namespace brink {

/// The SplitMix64 random number generator. Each trial has a stream of its own, so any trial can
/// be replayed alone and a sample does not depend on how it was cut into batches.
class Random {
 public:
  Random(std::int64_t seed, std::int64_t trial)
      : state_(scramble(scramble(static_cast<std::uint64_t>(seed) + stride) +
                        static_cast<std::uint64_t>(trial) * stride)) {}

  std::uint64_t bits() { return scramble(state_ += stride); }

  /// Strictly between 0 and 1.
  double unit() { return (static_cast<double>(bits() >> 12) + 0.5) * 0x1p-52; }

  /// Every whole number below `bound` with exactly the same chance.
  std::uint64_t below(std::uint64_t bound);

 private:
  static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15;

  static std::uint64_t scramble(std::uint64_t word) {
    word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
    word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
    return word ^ (word >> 31);
  }

  std::uint64_t state_;
};

/// Picks an index with chance in proportion to its weight.
class WeightedChoice {
 public:
  void add(std::uint64_t weight) { ends_.push_back(weight + (ends_.empty() ? 0 : ends_.back())); }
  std::size_t pick(Random& random) const;

 private:
  /// Running totals of the weights: 2, 1, 4 are stored as 2, 3, 7.
  std::vector<std::uint64_t> ends_;
};

/// The number of successes in `tries`, each with chance `weight / total`. O(1) on average.
std::int64_t draw_binomial(Random& random, std::int64_t tries, std::uint64_t weight,
                           std::uint64_t total);

}  // namespace brink
