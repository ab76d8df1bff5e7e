#pragma once

#include <cstdint>

/// Numbers with about 79 significant bits, for tables so long that the 53 of a double run out.
/// `Real` is a double or a SIMD pair of them. All of it relies on `-ffp-contract=off`.
namespace brink {

/// The most that one rounding changes a double, relative to itself.
inline constexpr double unit_roundoff = 0x1p-53;

/// `high + low`, where `high` has only 26 bits, so that the product of two highs is exact.
template <class Real>
struct SplitNumber {
  Real high{};
  Real low{};
  [[nodiscard]] Real value() const { return high + low; }
};

/// Veltkamp's splitting: `high` gets the leading 26 bits and `low` the rest, with no rounding.
template <class Real>
SplitNumber<Real> split_number(Real value) {
  const Real magnified = value * (0x1p27 + 1);
  const Real high = magnified - (magnified - value);
  return {high, value - high};
}

/// `weight / total`, for whole numbers that may be too long for a double.
inline SplitNumber<double> split_chance(std::uint64_t weight, std::uint64_t total) {
  const auto split_integer = [](std::uint64_t integer) {
    const double high = split_number(static_cast<double>(integer)).high;
    const auto low = static_cast<std::int64_t>(integer - static_cast<std::uint64_t>(high));
    return SplitNumber<double>{high, static_cast<double>(low)};
  };
  const SplitNumber<double> top = split_integer(weight);
  const SplitNumber<double> bottom = split_integer(total);
  const double high = split_number(top.value() / bottom.value()).high;
  const double remainder = (top.high - high * bottom.high) + (top.low - high * bottom.low);
  return {high, remainder / bottom.value()};
}

/// A sum of positive products. The highs are multiplied exactly and added by Knuth's two-sum, so
/// only terms 2^-26 the size of the sum are ever rounded.
template <class Real>
class SplitSum {
 public:
  SplitSum() = default;
  explicit SplitSum(SplitNumber<Real> first) : large_(first.high), small_(first.low) {}

  void add_product(SplitNumber<double> chance, SplitNumber<Real> number) {
    const Real term = chance.high * number.high;
    const Real rounded = large_ + term;
    const Real absorbed = rounded - large_;
    const Real lost = (large_ - (rounded - absorbed)) + (term - absorbed);
    small_ += lost + (chance.low * number.high + chance.value() * number.low);
    large_ = rounded;
  }

  [[nodiscard]] SplitNumber<Real> total() const {
    const Real high = split_number(large_ + small_).high;
    return {high, (large_ - high) + small_};
  }

 private:
  Real large_{};
  Real small_{};
};

}  // namespace brink
