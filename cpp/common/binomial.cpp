#include "common/binomial.hpp"

#include <cmath>
#include <numbers>

namespace brink {
namespace {

constexpr double two_pi = 2 * std::numbers::pi;

/// log(n!) minus Stirling's approximation of it.
double stirling_error(double n) {
  if (n < 18) {
    double factorial = 1;
    for (int factor = 2; factor <= static_cast<int>(n); ++factor) factorial *= factor;
    return std::log(factorial / std::sqrt(two_pi * n)) - n * std::log(n) + n;
  }
  const double x = 1 / (n * n);
  return (1.0 / 12 - x * (1.0 / 360 - x * (1.0 / 1260 - x * (1.0 / 1680 - x / 1188)))) / n;
}

/// count·log(count/mean) + mean − count. When count is near mean those terms almost cancel, so a
/// series in (count − mean)/(count + mean) is summed instead.
double deviance(double count, double mean) {
  const double ratio = (count - mean) / (count + mean);
  if (std::abs(ratio) > 0.1) return count * std::log(count / mean) + mean - count;
  double sum = (count - mean) * ratio;
  double power = 2 * count * ratio;
  for (int odd = 3;; odd += 2) {
    power *= ratio * ratio;
    const double next = sum + power / odd;
    if (next == sum) return sum;
    sum = next;
  }
}

}  // namespace

double log_binomial_mass(double successes, double tries, double chance) {
  const double failures = tries - successes;
  if (successes == 0) return tries * std::log1p(-chance);
  if (failures == 0) return tries * std::log(chance);
  return stirling_error(tries) - stirling_error(successes) - stirling_error(failures) -
         deviance(successes, tries * chance) - deviance(failures, tries * (1 - chance)) +
         0.5 * std::log(tries / (two_pi * successes * failures));
}

// The tail is the incomplete beta function I(1/2; a, b). In this form of its continued fraction
// (DiDonato and Morris) every term is positive, so nothing cancels however large a and b are.
double fair_coin_tail(double heads, double tosses) {
  if (heads > tosses) return 0;
  const double a = heads;
  const double b = tosses - heads + 1;
  const double lead = (a - b) / 2 + 1;
  double fraction = a * lead / (a + 1);
  double upper = fraction;
  double lower = 0;
  for (int term = 1; term <= b; ++term) {
    const auto m = static_cast<double>(term);
    const double common = m * (b - m) / (2 * (a + 2 * m - 1));
    const double numerator = common * (a + m - 1) * (a + b + m - 1) / (2 * (a + 2 * m - 1));
    const double denominator = m + common + (a + m) * (lead + 1.5 * m) / (a + 2 * m + 1);
    upper = denominator + numerator / upper;
    lower = 1 / (denominator + numerator * lower);
    fraction *= upper * lower;
    if (std::abs(upper * lower - 1) < 1e-15) break;
  }
  return std::exp(log_binomial_mass(heads, tosses, 0.5) + std::log(a / (2 * fraction)));
}

}  // namespace brink
