#pragma once

#ifdef __wasm__
// Wasm cannot multiply to 128 bits, and emulating that is slow. Without this macro, Boost stores
// big integers in 32-bit digits ("limbs"), whose products fit in 64 bits.
#include <boost/config.hpp>
#undef BOOST_HAS_INT128
#endif

#include <boost/multiprecision/cpp_int.hpp>
#include <cstdint>
#include <optional>

namespace brink {

using BigInt = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                             boost::multiprecision::et_off>;

/// Always in lowest terms when made by `lowest_terms`.
struct Fraction {
  BigInt numerator = 0;
  BigInt denominator = 1;
  bool operator==(const Fraction&) const = default;
};

/// A number for a learner to read: a decimal and, while it is short, the same as a fraction.
struct Amount {
  double value = 0;
  std::optional<Fraction> exact;
};

Fraction lowest_terms(const BigInt& numerator, const BigInt& denominator);

/// The same for a denominator that is a power of `base`, and far quicker: only the factors of
/// `base` can be common.
Fraction lowest_terms(BigInt numerator, BigInt power, const BigInt& base);

/// 1 − `chance`, which is in lowest terms if `chance` is.
Fraction complement(const Fraction& chance);

/// The nearest double to `part / whole`, which must be from 0 to 2^60; 0 if both are 0.
double ratio_of(const BigInt& part, const BigInt& whole);

Amount exact_amount(const BigInt& part, const BigInt& whole);

/// `to += from * factor`, for the algorithms that run on doubles and on big integers alike.
void add_product(BigInt& to, const BigInt& from, std::uint64_t factor);
inline void add_product(double& to, double from, double factor) { to += from * factor; }

/// The cost of one operation on `number`, in the units of `Pace`.
inline std::uint64_t cost_of(const BigInt& number) {
  return 16 + number.backend().size() * sizeof(*number.backend().limbs()) / 2;
}
inline std::uint64_t cost_of(double /*number*/) { return 16; }

}  // namespace brink
