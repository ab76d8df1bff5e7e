#include "island/tuned/closed_form.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "common/arithmetic.hpp"
#include "common/binomial.hpp"

namespace brink::island {
namespace {

constexpr double negligible = 1e-18;
/// A fair walk ends d from its start with chance about e^(−d² / (2 × steps)). One standard
/// deviation is √steps, and at 9 of them that chance is negligible.
constexpr double negligible_deviations = 9;
/// If the nearer shore is more than this many standard deviations away, death is the smaller
/// chance. It must then be computed directly, since 1 − survival would lose its digits.
constexpr double far_shore_deviations = 2.5;
/// In `death_by_reflection`, the term for distance d is about e^(−(d² − near²) / (2 × steps)) times
/// the first term, where `near` is the distance to the nearer shore. So it is negligible, at e^−45,
/// once d² − near² is over this many times `steps`.
constexpr double negligible_image = 90;

/// The chance that a fair walk ever gets `distance` to the right. By the reflection principle, as
/// many paths touch that point and end short of it as end beyond it, so
///
///     P(touch d) = P(end = d) + 2 × P(end > d)
double chance_to_reach(double distance, double steps) {
  if (distance > steps) return 0;
  const double heads = (steps + distance) / 2;
  const double ends_there =
      heads == std::floor(heads) ? std::exp(log_binomial_mass(heads, steps, 0.5)) : 0;
  return ends_there + 2 * fair_coin_tail(std::floor(heads) + 1, steps);
}

/// The method of images, for far shores. Adding the chances of touching each shore counts twice the
/// walks that touch both. Inclusion and exclusion corrects that: its terms are the chances of
/// reaching the shores' mirror images, each one island's length further away, with alternating
/// signs.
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

/// For a near shore. Any distribution on a line of length L is a sum of sine waves, or modes, and a
/// step multiplies mode j by cos(πj / L). So after k steps from position p,
///
///     survival = (2 / L) Σ over odd j of cot(πj / 2L) × sin(πjp / L) × cos(πj / L)^k
///
/// Modes j and L − j shrink equally fast, so the loop takes them together.
double survival_by_modes(Axis axis, std::int64_t steps) {
  const std::int64_t length = axis.length();
  const std::int64_t near = std::min(axis.before, axis.after);
  const double mirror_sign = (near + steps) % 2 == 0 ? -1 : 1;
  double sum = 0;
  double slowest = 0;
  for (std::int64_t mode = 1; 2 * mode < length; ++mode) {
    const double angle = std::numbers::pi * static_cast<double>(mode) / static_cast<double>(length);
    const double tangent = std::tan(angle / 2);
    const double one_minus_cosine = 2 * tangent * tangent / (1 + tangent * tangent);
    const double remaining = std::exp(static_cast<double>(steps) * std::log1p(-one_minus_cosine));
    if (mode == 1) slowest = remaining;
    if (remaining <= negligible * slowest) break;
    const double mass =
        (mode % 2 == 1 ? 1 / tangent : 0) + ((length - mode) % 2 == 1 ? mirror_sign * tangent : 0);
    sum += mass * std::sin(angle * static_cast<double>(near)) * remaining;
  }
  return 2 * sum / static_cast<double>(length);
}

}  // namespace

Axis Axis::trimmed(std::int64_t steps) const {
  const auto reach =
      static_cast<std::int64_t>(negligible_deviations * std::sqrt(static_cast<double>(steps))) + 1;
  return {std::min(before, reach), std::min(after, reach)};
}

DeathAndSurvival walk_on_line(Axis axis, std::int64_t steps) {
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

// If m of the K steps go sideways, the two coordinates are independent walks on lines:
//
//     survival = Σ over m of C(K, m) / 2^K × survival in x after m × survival in y after K − m
//
// The terms form a smooth bell curve with standard deviation √K / 2, so about eight evenly spaced
// terms per deviation give the sum to double precision. The spacing is odd so that odd and even m,
// whose terms differ, are sampled equally.
DeathAndSurvival closed_form(const Island& island) {
  if (island.is_endless()) return {1, 0};
  const auto steps = static_cast<double>(island.steps);
  const std::int64_t spacing = static_cast<std::int64_t>(std::sqrt(steps) / 32) * 2 + 1;
  DeathAndSurvival sum{0, 0};
  // Weights are taken relative to the largest, so that the terms that matter do not underflow.
  const double log_peak = log_binomial_mass(std::floor(steps / 2), steps, 0.5);
  const auto add_term = [&](std::int64_t sideways) {
    if (sideways < 0 || sideways > island.steps) return false;
    const double weight =
        std::exp(log_binomial_mass(static_cast<double>(sideways), steps, 0.5) - log_peak);
    const DeathAndSurvival x = walk_on_line(x_axis_of(island), sideways);
    const DeathAndSurvival y = walk_on_line(y_axis_of(island), island.steps - sideways);
    sum.death += weight * (x.death + x.survival * y.death);
    sum.survival += weight * x.survival * y.survival;
    return weight > negligible * std::min(sum.death, sum.survival);
  };
  std::int64_t above = island.steps / 2;
  std::int64_t below = above - spacing;
  for (bool more = true; more; above += spacing, below -= spacing) {
    const bool more_above = add_term(above);
    more = add_term(below) || more_above;
  }
  const double total = sum.death + sum.survival;
  DeathAndSurvival chances{sum.death / total, sum.survival / total};
  settle_complements(chances.death, chances.survival);
  return chances;
}

}  // namespace brink::island
