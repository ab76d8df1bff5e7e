#pragma once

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

}  // namespace brink
