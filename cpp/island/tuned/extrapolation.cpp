#include "island/tuned/extrapolation.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "island/tuned/sweep.hpp"

namespace brink::island {
namespace {

/// The least and the greatest ratio of what the cells hold to what was predicted for them.
struct Ratios {
  double least = 1 - 2 * unit_roundoff;
  double most = 1 + 2 * unit_roundoff;

  void add(double held, double predicted) {
    // Values near `stored_floor` are not accurate, and are far too small to matter.
    constexpr double negligible = stored_floor * 0x1p70;
    if (std::max(held, predicted) < negligible) return;
    least = std::min(least, held / predicted);
    most = std::max(most, held / predicted);
  }
};

/// How much of each of the two shapes there is.
using Mixture = std::array<double, 2>;

Outcome mixed(const std::array<Period, 2>& periods, Mixture amounts) {
  const auto mix = [&](double Outcome::* part) {
    return amounts[0] * periods[0].outcome.*part + amounts[1] * periods[1].outcome.*part;
  };
  return {mix(&Outcome::death), mix(&Outcome::rescued), mix(&Outcome::walking),
          mix(&Outcome::mean_steps)};
}

/// The mixture of the two `before` layers that matches `layer` in two totals: over the cells where
/// the first shape is the larger, and over the others.
Mixture mixture_like(const std::vector<double>& layer, const std::array<Period, 2>& periods) {
  const auto totals = [&](const std::vector<double>& cells) {
    std::array<CompensatedSum, 2> sums;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      sums[periods[0].before[cell] > periods[1].before[cell] ? 0 : 1].add(cells[cell]);
    }
    return Mixture{Sweep::unscaled(sums[0].value()), Sweep::unscaled(sums[1].value())};
  };
  const auto cross = [](Mixture one, Mixture other) {
    return one[0] * other[1] - one[1] * other[0];
  };
  // Cramer's rule. Rounding can make an amount of 0 negative, for which the bounds would not hold.
  const Mixture first = totals(periods[0].before);
  const Mixture second = totals(periods[1].before);
  const Mixture wanted = totals(layer);
  return {std::max(0.0, cross(wanted, second) / cross(first, second)),
          std::max(0.0, cross(first, wanted) / cross(first, second))};
}

/// `ending_with(factor)` is the result if each later period keeps `factor` times the chance that is
/// predicted. This gives it for a factor of 1, if the bounds on the factor make no difference.
template <class Ending>
std::optional<Outcome> if_bounds_agree(Ratios ratios, Ending ending_with) {
  const Outcome low = ending_with(ratios.least);
  const Outcome high = ending_with(ratios.most);
  const auto is_close = [&](double Outcome::* part) {
    return high.*part - low.*part <= settling_tolerance * std::max(low.*part, 1e-300);
  };
  const bool agree = is_close(&Outcome::death) && is_close(&Outcome::rescued) &&
                     is_close(&Outcome::walking) && is_close(&Outcome::mean_steps);
  return agree ? std::optional(ending_with(1)) : std::nullopt;
}

}  // namespace

Outcome followed_by(const Outcome& earlier, const Outcome& later) {
  return {earlier.death + later.death, earlier.rescued + later.rescued, later.walking,
          earlier.mean_steps + later.mean_steps};
}

std::optional<Outcome> extrapolate_one_shape(const Outcome& so_far, const Period& period,
                                             std::int64_t count) {
  const auto& [before, after, last] = period;
  const double held = Sweep::unscaled(std::accumulate(before.begin(), before.end(), 0.0));
  const double kept = last.walking / held;
  // A small loss is taken from what flowed out, since 1 − kept would lose its digits.
  const double lost = (last.death + last.rescued) / held;
  const double log_kept = lost < 0.5 ? std::log1p(-lost) : std::log(kept);
  Ratios ratios;
  for (std::size_t cell = 0; cell < before.size(); ++cell) {
    ratios.add(after[cell], kept * before[cell]);
  }
  const auto periods = static_cast<double>(count);
  return if_bounds_agree(ratios, [&](double factor) {
    const double rate = log_kept + std::log(factor);
    const double series =
        rate == 0 ? periods : std::exp(rate) * std::expm1(periods * rate) / std::expm1(rate);
    return followed_by(so_far, {last.death * series, last.rescued * series,
                                last.walking * std::exp(periods * rate), last.mean_steps * series});
  });
}

std::optional<Outcome> extrapolate_two_shapes(const Outcome& so_far,
                                              const std::array<Period, 2>& periods,
                                              std::int64_t count) {
  // The periods are added one by one. After this many, rounding would use up the tolerance.
  constexpr std::int64_t most_periods = 20'000;
  if (count > most_periods) return std::nullopt;
  std::array<Mixture, 2> becomes{};
  Ratios ratios;
  for (std::size_t shape = 0; shape < 2; ++shape) {
    const std::vector<double>& after = periods[shape].after;
    const auto [first, second] = becomes[shape] = mixture_like(after, periods);
    for (std::size_t cell = 0; cell < after.size(); ++cell) {
      ratios.add(after[cell], first * periods[0].before[cell] + second * periods[1].before[cell]);
    }
  }
  return if_bounds_agree(ratios, [&](double factor) {
    Outcome total = so_far;
    Mixture now{0, 1};
    for (std::int64_t period = 0; period < count; ++period) {
      now = {factor * (now[0] * becomes[0][0] + now[1] * becomes[1][0]),
             factor * (now[0] * becomes[0][1] + now[1] * becomes[1][1])};
      total = followed_by(total, mixed(periods, now));
    }
    return total;
  });
}

}  // namespace brink::island
