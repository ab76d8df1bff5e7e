#pragma once

#include <doctest/doctest.h>

#include <cmath>
#include <cstdint>
#include <random>
#include <string>

#include "common/error.hpp"
#include "common/fraction.hpp"

namespace brink::test {

/// Compares equal to anything within the promised accuracy: 1e-9 of the truth, down to 1e-300.
struct Near {
  long double truth;
  long double tolerance = 1e-9L;
  long double slack = 0;

  friend bool operator==(double value, Near near) {
    if (value < 0 || std::isinf(near.truth)) return value == near.truth;
    if (near.truth > 0 && near.truth < 1e-300L && value < 1e-300) return true;
    return std::abs(value - near.truth) <= near.tolerance * near.truth + near.slack;
  }
};

inline doctest::String toString(Near near) { return doctest::toString(near.truth); }

inline long double decimal(const BigInt& part, const BigInt& whole) {
  const auto surplus = [](const BigInt& number) {
    return number == 0 ? 0 : std::max(static_cast<int>(msb(number)) - 62, 0);
  };
  const auto leading = [&](const BigInt& number) {
    return static_cast<long double>(static_cast<std::uint64_t>(number >> surplus(number)));
  };
  return std::ldexp(leading(part) / leading(whole), surplus(part) - surplus(whole));
}

inline Near near(const Fraction& truth) { return {decimal(truth.numerator, truth.denominator)}; }

/// Whether `fraction` is `part / whole`, in lowest terms.
inline bool is_reduced(const Fraction& fraction, const BigInt& part, const BigInt& whole) {
  return fraction.numerator * whole == part * fraction.denominator &&
         gcd(fraction.numerator, fraction.denominator) == 1;
}

/// Whether `hits` in `trials` is within five standard deviations of `chance`.
inline bool is_plausible(double hits, double trials, double chance) {
  return std::abs(hits - trials * chance) <= 5 * std::sqrt(trials * chance * (1 - chance)) + 1.5;
}

/// What `action` throws; its code is empty if it throws nothing.
template <class Action>
Error error_of(Action action) {
  try {
    static_cast<void>(action());
  } catch (const Error& error) {
    return error;
  }
  return {};
}

/// "code field", for comparing in one go; "none " if there is no error.
template <class Action>
std::string fault_of(Action action) {
  const Error error = error_of(action);
  return (error.code.empty() ? "none" : error.code) + " " + error.field;
}

/// Seeded choices that are the same with every standard library.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  int from(int least, int most) {
    return least + static_cast<int>(engine_() % static_cast<std::uint64_t>(most - least + 1));
  }
  bool one_in(int count) { return from(1, count) == 1; }
  /// Mostly small; if `wild`, as often anything up to 10^15.
  double weight(bool wild) {
    return wild && one_in(2) ? std::round(std::pow(10, from(1, 14))) * from(1, 9) : from(1, 5);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace brink::test
