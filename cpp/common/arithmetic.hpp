#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace brink {

/// `part / whole` as a double, where C++ would round a division of integers down.
template <class Part, class Whole>
double divide(Part part, Whole whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

/// For estimates of work. `std::log2` would add its own tables to the page.
inline double binary_log(double number) { return std::log(number) / std::numbers::ln2; }

/// The largest number from 0 to `most` that `fits`, by binary search. 0 must fit, and so must
/// every number below one that fits.
template <class Fits>
std::int64_t largest_that_fits(std::int64_t most, Fits fits) {
  std::int64_t fitting = 0;
  while (fitting < most) {
    const std::int64_t middle = most - (most - fitting) / 2;
    if (fits(middle)) {
      fitting = middle;
    } else {
      most = middle - 1;
    }
  }
  return fitting;
}

/// A running sum that also adds up the rounding error of each addition (Knuth's two-sum), so that
/// millions of terms can be added and taken away again without losing the small ones.
class CompensatedSum {
 public:
  void add(double term) {
    const double rounded = sum_ + term;
    const double absorbed = rounded - sum_;
    lost_ += (sum_ - (rounded - absorbed)) + (term - absorbed);
    sum_ = rounded;
  }
  [[nodiscard]] double value() const { return sum_ + lost_; }

 private:
  double sum_ = 0;
  double lost_ = 0;
};

/// Makes two complementary chances sum to 1, by setting the larger to 1 − the smaller. The other
/// way round would lose digits: as a double, 1 − 1e-20 is 1, and 1 minus that is 0.
inline void settle_complements(double& one, double& other) {
  double& smaller = one < other ? one : other;
  double& larger = one < other ? other : one;
  smaller = std::max(smaller, 0.0);
  larger = 1 - smaller;
}

}  // namespace brink
