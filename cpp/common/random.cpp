#include "common/random.hpp"

#include <bit>
#include <cmath>

#include "common/arithmetic.hpp"
#include "common/binomial.hpp"

namespace brink {
namespace {

/// Inverse transform sampling: adds up P(0), P(1), … until the total passes a uniform draw. That
/// takes about `tries * chance` terms, so it suits a small mean.
double binomial_by_inversion(Random& random, double tries, double chance) {
  double left = random.unit();
  double mass = std::exp(tries * std::log1p(-chance));
  double successes = 0;
  while (left > mass && mass > 0 && successes < tries) {
    left -= mass;
    mass *= (tries - successes) / (successes + 1) * chance / (1 - chance);
    successes += 1;
  }
  return successes;
}

/// Rejection sampling by Stadlober's ratio-of-uniforms method, for a mean of at least 1. The "hat"
/// is the curve above the distribution from which candidates are drawn; the constants are his.
double binomial_by_rejection(Random& random, double tries, double chance) {
  const double mean = tries * chance;
  const double hat_width = 1.7155277699214135 * std::sqrt(mean * (1 - chance) + 0.5) + 0.8989161621;
  const double peak = log_binomial_mass(std::floor((tries + 1) * chance), tries, chance);
  while (true) {
    const double height = random.unit();
    const double successes = std::floor(mean + 0.5 + hat_width * (random.unit() - 0.5) / height);
    if (successes < 0 || successes > tries) continue;
    if (2 * std::log(height) <= log_binomial_mass(successes, tries, chance) - peak) {
      return successes;
    }
  }
}

}  // namespace

std::uint64_t Random::below(std::uint64_t bound) {
  if (bound >> 32 == 0) {
    // Lemire's method: (32 random bits × bound) / 2^32 is below bound, with no division. The
    // 2^32 mod bound products that would make some results likelier than others are drawn again.
    const auto narrow = static_cast<std::uint32_t>(bound);
    while (true) {
      const std::uint64_t product = (bits() >> 32) * narrow;
      const auto low = static_cast<std::uint32_t>(product);
      if (low >= narrow || low >= -narrow % narrow) return product >> 32;
    }
  }
  while (true) {
    const std::uint64_t draw = bits() >> std::countl_zero(bound - 1);
    if (draw < bound) return draw;
  }
}

std::size_t WeightedChoice::pick(Random& random) const {
  const std::uint64_t ticket = random.below(ends_.back());
  // A binary search with no branch on the ticket, which a processor could not predict.
  std::size_t first = 0;
  for (std::size_t count = ends_.size(); count > 1; count -= count / 2) {
    first += static_cast<std::size_t>(ends_[first + count / 2 - 1] <= ticket) * (count / 2);
  }
  return first;
}

std::int64_t draw_binomial(Random& random, std::int64_t tries, std::uint64_t weight,
                           std::uint64_t total) {
  const bool count_failures = weight > total - weight;
  const double chance = divide(count_failures ? total - weight : weight, total);
  const auto many = static_cast<double>(tries);
  const auto count =
      static_cast<std::int64_t>(many * chance < 16 ? binomial_by_inversion(random, many, chance)
                                                   : binomial_by_rejection(random, many, chance));
  return count_failures ? tries - count : count;
}

}  // namespace brink
