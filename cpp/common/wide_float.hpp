#pragma once

#include <algorithm>
#include <cmath>
#include <span>

namespace brink {

/// A non-negative number with a double's precision and a far larger exponent, so that a chance
/// such as 1e-5000 does not underflow to 0.
class WideFloat {
 public:
  WideFloat(double value = 0) : WideFloat(value, 0) {}

  explicit operator double() const { return std::ldexp(digits_, std::clamp(scale_, -4, 4) * bits); }

  friend WideFloat operator*(WideFloat a, WideFloat b) {
    return {a.digits_ * b.digits_, a.scale_ + b.scale_};
  }
  friend WideFloat operator/(WideFloat a, WideFloat b) {
    return {a.digits_ / b.digits_, a.scale_ - b.scale_};
  }
  WideFloat& operator+=(WideFloat other) {
    if (other.scale_ > scale_) std::swap(*this, other);
    if (other.scale_ == scale_) return *this = {digits_ + other.digits_, scale_};
    if (other.scale_ == scale_ - 1) return *this = {digits_ + other.digits_ / unit, scale_};
    return *this;
  }

  friend void add_scaled(WideFloat* to, std::span<const WideFloat> from, WideFloat factor) {
    if (factor.digits_ == 0) return;
    for (const WideFloat term : from) *to++ += factor * term;
  }

 private:
  static constexpr int bits = 400;
  static constexpr double unit = 0x1p400;
  static constexpr int scale_of_zero = -(1 << 29);

  /// The value is `digits * unit^scale`, with `digits` kept from 2^-200 to 2^200.
  WideFloat(double digits, int scale)
      : digits_(digits), scale_(digits == 0 ? scale_of_zero : scale) {
    for (; digits_ > 0x1p200; ++scale_) digits_ /= unit;
    for (; digits_ != 0 && digits_ < 0x1p-200; --scale_) digits_ *= unit;
  }

  double digits_;
  int scale_;
};

}  // namespace brink
