#include "common/fraction.hpp"

#include <cmath>

namespace brink {

Fraction lowest_terms(const BigInt& numerator, const BigInt& denominator) {
  if (numerator == 0) return {};
  const BigInt common = gcd(numerator, denominator);
  return {numerator / common, denominator / common};
}

Fraction lowest_terms(BigInt numerator, BigInt power, const BigInt& base) {
  if (numerator == 0) return {};
  // Each round cancels what both have in common with `divisor`, and then squares it. So a common
  // factor of 2^1000 goes in about ten rounds, as 2, 4, 16, 256, … and not in a thousand.
  for (BigInt divisor = base;; divisor *= divisor) {
    divisor = gcd(gcd(numerator % divisor, divisor), power % divisor);
    if (divisor == 1) return {std::move(numerator), std::move(power)};
    numerator /= divisor;
    power /= divisor;
  }
}

Fraction complement(const Fraction& chance) {
  return {chance.denominator - chance.numerator, chance.denominator};
}

double ratio_of(const BigInt& part, const BigInt& whole) {
  if (part == 0) return 0;
  // Scaled so that the quotient has 62 or 63 bits, more than the 53 that a double keeps.
  const auto shift = static_cast<int>(62 + msb(whole) - msb(part));
  BigInt quotient;
  BigInt remainder;
  divide_qr(part << shift, whole, quotient, remainder);
  // The last bit records that something was left over (a "sticky bit"). Without it, a quotient
  // just above halfway between two doubles would look exactly halfway, and might be rounded down.
  const std::uint64_t digits = static_cast<std::uint64_t>(quotient) | (remainder == 0 ? 0U : 1U);
  return std::ldexp(static_cast<double>(digits), -shift);
}

Amount exact_amount(const BigInt& part, const BigInt& whole) {
  return {ratio_of(part, whole), lowest_terms(part, whole)};
}

void add_product(BigInt& to, const BigInt& from, std::uint64_t factor) {
  if (factor == 1) {
    to += from;
  } else if (factor != 0) {
    to += from * factor;
  }
}

}  // namespace brink
