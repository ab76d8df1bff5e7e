#include "island/tuned/modes.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "common/arithmetic.hpp"
#include "common/simd.hpp"
#include "island/tuned/closed_form.hpp"

namespace brink::island {
namespace {

/// sin(π × numerator / denominator). The angle is reduced in integers first, so that a large one
/// loses no digits.
double sin_pi(std::int64_t numerator, std::int64_t denominator) {
  const double sign = numerator / denominator % 2 == 0 ? 1 : -1;
  numerator %= denominator;
  return sign * std::sin(std::numbers::pi *
                         divide(std::min(numerator, denominator - numerator), denominator));
}

/// The wave sin(π · number · position / length) on an axis.
struct Mode {
  std::int64_t number;
  std::int64_t length;
  /// The coefficient of this wave in the distribution of a walker who is on the start.
  double amplitude;
  /// A step along the axis multiplies the wave by sign · (1 − loss).
  double sign;
  double loss;

  Mode(Axis axis, std::int64_t mode_number)
      : number(mode_number),
        length(axis.length()),
        amplitude(sin_pi(number * axis.before, length) * divide(2, length)),
        sign(2 * number <= length ? 1 : -1),
        loss(2 * std::pow(sin_pi(std::min(number, length - number), 2 * length), 2)) {}

  /// amplitude × the wave, summed over the land positions from `first` to `last`.
  [[nodiscard]] double mass(std::int64_t first, std::int64_t last) const {
    first = std::max<std::int64_t>(first, 1);
    last = std::min(last, length - 1);
    if (first > last) return 0;
    return amplitude * sin_pi(number * (first + last), 2 * length) *
           sin_pi(number * (last - first + 1), 2 * length) / sin_pi(number, 2 * length);
  }
  [[nodiscard]] double total_mass() const { return mass(1, length); }
};

/// The modes that keep more than e^−46 of their size after `steps`. They are the lowest numbers,
/// which change slowly, and the highest, which mostly just change sign on each step.
std::vector<Mode> lasting_modes(Axis axis, std::int64_t steps) {
  // Half the steps are along this axis, so a mode shrinks by about e^(−loss × steps / 2). Below
  // e^−46 it is negligible.
  constexpr double most_loss = 2 * 46;
  std::vector<Mode> modes;
  for (std::int64_t number = 1; 2 * number <= axis.length(); ++number) {
    const Mode mode(axis, number);
    if (mode.loss * static_cast<double>(steps) > most_loss) break;
    modes.push_back(mode);
    if (2 * number < axis.length()) modes.emplace_back(axis, axis.length() - number);
  }
  return modes;
}

/// A mode of the grid is a mode in x times a mode in y. A step multiplies it by λ, the mean of
/// their two factors. This is 1 − λ, found without subtracting nearly equal numbers.
double loss_per_step(const Mode& x, const Mode& y) {
  return 1 - (x.sign + y.sign) / 2 + (x.sign * x.loss + y.sign * y.loss) / 2;
}

/// λ to the power `steps`.
double left_after(const Mode& x, const Mode& y, std::int64_t steps) {
  const auto count = static_cast<double>(steps);
  if (x.sign != y.sign || steps == 0) return std::pow(1 - loss_per_step(x, y), count);
  const double loss = std::min((x.loss + y.loss) / 2, 1.0);
  return (steps % 2 == 0 ? 1 : x.sign) * std::exp(count * std::log1p(-loss));
}

/// The mean number of moves with no step limit. It satisfies mean(cell) = 1 + the average of mean
/// over the four neighbours, and is 0 in the water. Separating the variables gives a sum of sine
/// modes along the shorter axis, each times a sum of two exponentials along the longer.
Job<double> endless_mean(Axis shorter, Axis longer) {
  if (shorter.length() > longer.length()) std::swap(shorter, longer);
  CompensatedSum mean;
  Pace pace;
  for (std::int64_t number = 1; number < shorter.length(); number += 2) {
    const double half_sine = sin_pi(number, 2 * shorter.length());
    const double rate = -2 * std::asinh(half_sine);
    const double profile = std::expm1(rate * static_cast<double>(longer.before)) *
                           std::expm1(rate * static_cast<double>(longer.after)) /
                           (1 + std::exp(rate * static_cast<double>(longer.length())));
    mean.add(Mode(shorter, number).total_mass() * profile / (half_sine * half_sine));
    if (pace.due(256)) co_yield divide(number, shorter.length());
  }
  co_return mean.value();
}

}  // namespace

Job<double> classic_mean_steps(const Island& island) {
  const Axis x_axis = x_axis_of(island).trimmed(island.steps);
  const Axis y_axis = y_axis_of(island).trimmed(island.steps);
  double mean = co_await endless_mean(x_axis, y_axis);
  if (island.is_endless()) co_return mean;
  // Subtract the moves that would have come after the limit. For each mode they are a geometric
  // series, λ^steps / (1 − λ).
  const std::vector<Mode> y_modes = lasting_modes(y_axis, island.steps);
  for (const Mode& x : lasting_modes(x_axis, island.steps)) {
    for (const Mode& y : y_modes) {
      mean -=
          x.total_mass() * y.total_mass() * left_after(x, y, island.steps) / loss_per_step(x, y);
    }
  }
  co_return std::clamp(mean, 0.0, static_cast<double>(island.steps));
}

std::vector<double> classic_spread(const Island& island, std::int64_t step, Window window,
                                   int block) {
  const auto masses = [block](const Mode& mode, std::int64_t first, int size) {
    std::vector<double> blocks;
    for (int offset = 0; offset < size; offset += block) {
      blocks.push_back(mode.mass(first + offset, first + std::min(offset + block, size) - 1));
    }
    return blocks;
  };
  const Axis x_axis = x_axis_of(island).trimmed(step);
  const Axis y_axis = y_axis_of(island).trimmed(step);
  const std::vector<Mode> x_modes = lasting_modes(x_axis, step);
  std::vector<std::vector<double>> x_masses;
  x_masses.reserve(x_modes.size());
  for (const Mode& x : x_modes) {
    x_masses.push_back(masses(x, x_axis.before + window.left - island.start.x, window.width));
  }
  const std::size_t columns = (window.width + block - 1) / block;
  const std::size_t rows = (window.height + block - 1) / block;
  std::vector<double> spread(columns * rows);
  for (const Mode& y : lasting_modes(y_axis, step)) {
    std::vector<double> profile(columns);
    for (std::size_t x = 0; x < x_modes.size(); ++x) {
      add_scaled(profile.data(), x_masses[x], left_after(x_modes[x], y, step));
    }
    const auto y_masses = masses(y, y_axis.before + window.top - island.start.y, window.height);
    for (std::size_t row = 0; row < rows; ++row) {
      add_scaled(&spread[row * columns], profile, y_masses[row]);
    }
  }
  // Rounding leaves tiny values, some negative, where the walker cannot be.
  for (double& chance : spread) chance = chance < 1e-14 ? 0 : chance;
  return spread;
}

}  // namespace brink::island
