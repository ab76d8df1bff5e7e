#pragma once

#include "common/arithmetic.hpp"

namespace brink {

/// The chance of an event, with what a page needs in order to state it or its opposite truthfully.
struct Chance {
  double value = 0;
  /// The chance of the opposite. It is summed by itself, since 1 − value loses a tiny one's digits.
  double rest = 1;
  /// Whether the event is impossible or certain. A `value` of 0 does not prove that: it may be a
  /// chance too small for a double.
  bool sure = false;
};

/// The amounts for an event and for its opposite, where 0 means impossible: one that is merely too
/// small for a double must be given as a tiny positive number.
inline Chance chance_of(double yes, double no) {
  constexpr double negligible = 1e-310;
  Chance chance{yes < negligible ? 0 : yes, no < negligible ? 0 : no, yes == 0 || no == 0};
  settle_complements(chance.value, chance.rest);
  return chance;
}

/// The page can ask for a mean wherever it can ask for a chance. So a mean travels as a `Chance`,
/// of which only `value` is used.
inline Chance as_chance(double mean) { return {mean, 0, false}; }

}  // namespace brink
