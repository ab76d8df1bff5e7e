#include "island/tuned/closed_form.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "common/arithmetic.hpp"
#include "common/binomial.hpp"

namespace brink::island {
namespace {

constexpr double negligible = 1e-18;
/// A fair walk gets d away with chance about e^(−d² / 2·steps): negligible at 9 deviations.
constexpr double negligible_deviations = 9;
/// With the shore further than this, death is the small chance and has to be found directly.
constexpr double far_shore_deviations = 2.5;
/// An image is e^−45 of the nearest shore once d² exceeds that shore's by this many times `steps`.
constexpr double negligible_image = 90;

/// The chance that a fair walk ever gets `distance` to the right. By reflection, as many paths
/// touch that point and end short of it as end beyond it.
double chance_to_reach(double distance, double steps) {
  if (distance > steps) return 0;
  const double heads = (steps + distance) / 2;
  const double ends_there =
      heads == std::floor(heads) ? std::exp(log_binomial_mass(heads, steps, 0.5)) : 0;
  return ends_there + 2 * fair_coin_tail(std::floor(heads) + 1, steps);
}

/// For far shores: each shore's chance, corrected by its mirror images in the other.
double death_by_reflection(double near, double far, double steps) {
  double death = 0;
  for (const double shore : {near, far}) {
    for (int image = 0;; ++image) {
      const double distance = shore + image * (near + far);
      if (distance * distance - near * near > negligible_image * steps) break;
      death += (image % 2 == 0 ? 1 : -1) * chance_to_reach(distance, steps);
    }
  }
  return death;
}

/// For a near shore: the sum over the sine modes of the line, each shrunk by cos(angle) a step.
/// A mode is taken together with its twin at π − angle, which shrinks as fast but alternates.
double survival_by_modes(Axis axis, std::int64_t steps) {
  const std::int64_t length = axis.length();
  const std::int64_t near = std::min(axis.before, axis.after);
  const double twin_sign = (near + steps) % 2 == 0 ? -1 : 1;
  double sum = 0;
  double slowest = 0;
  for (std::int64_t mode = 1; 2 * mode < length; ++mode) {
    const double angle = std::numbers::pi * static_cast<double>(mode) / static_cast<double>(length);
    const double tangent = std::tan(angle / 2);
    const double one_minus_cosine = 2 * tangent * tangent / (1 + tangent * tangent);
    const double left = std::exp(static_cast<double>(steps) * std::log1p(-one_minus_cosine));
    if (mode == 1) slowest = left;
    if (left <= negligible * slowest) break;
    const double mass =
        (mode % 2 == 1 ? 1 / tangent : 0) + ((length - mode) % 2 == 1 ? twin_sign * tangent : 0);
    sum += mass * std::sin(angle * static_cast<double>(near)) * left;
  }
  return 2 * sum / static_cast<double>(length);
}

}  // namespace

Axis Axis::trimmed(std::int64_t steps) const {
  const auto reach =
      static_cast<std::int64_t>(negligible_deviations * std::sqrt(static_cast<double>(steps))) + 1;
  return {std::min(before, reach), std::min(after, reach)};
}

Split walk_on_line(Axis axis, std::int64_t steps) {
  const auto near = static_cast<double>(std::min(axis.before, axis.after));
  const auto far = static_cast<double>(std::max(axis.before, axis.after));
  const auto count = static_cast<double>(steps);
  if (count < near) return {};
  if (near > far_shore_deviations * std::sqrt(count)) {
    const double death = death_by_reflection(near, far, count);
    return {death, 1 - death};
  }
  const double survival = survival_by_modes(axis.trimmed(steps), steps);
  return {1 - survival, survival};
}

// Given how many of the steps go sideways, the two coordinates are independent walks on lines.
// The sum over that number is of a smooth bell, so every `stride`-th term gives the whole of it
// to double precision: about eight to a deviation, which is √steps / 2. The stride is odd because
// terms of odd and even number differ.
Split closed_form(const Island& island) {
  if (island.is_endless()) return {1, 0};
  const auto steps = static_cast<double>(island.steps);
  const std::int64_t stride = static_cast<std::int64_t>(std::sqrt(steps) / 32) * 2 + 1;
  Split sum{0, 0};
  // Scaling by the peak keeps terms that matter clear of the denormal range.
  const double log_peak = log_binomial_mass(std::floor(steps / 2), steps, 0.5);
  const auto add_term = [&](std::int64_t sideways) {
    if (sideways < 0 || sideways > island.steps) return false;
    const double weight =
        std::exp(log_binomial_mass(static_cast<double>(sideways), steps, 0.5) - log_peak);
    const Split x = walk_on_line(across(island), sideways);
    const Split y = walk_on_line(down(island), island.steps - sideways);
    sum.death += weight * (x.death + x.survival * y.death);
    sum.survival += weight * x.survival * y.survival;
    return weight > negligible * std::min(sum.death, sum.survival);
  };
  std::int64_t above = island.steps / 2;
  std::int64_t below = above - stride;
  for (bool more = true; more; above += stride, below -= stride) {
    const bool more_above = add_term(above);
    more = add_term(below) || more_above;
  }
  const double total = sum.death + sum.survival;
  Split split{sum.death / total, sum.survival / total};
  settle_complements(split.death, split.survival);
  return split;
}

}  // namespace brink::island
