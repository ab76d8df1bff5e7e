#pragma once

#include <algorithm>
#include <type_traits>
#include <vector>

#include "common/fraction.hpp"
#include "island/counting/denominator.hpp"
#include "island/rule.hpp"

namespace brink::island {

/// What a step multiplies by in a table of `Number`s. Doubles hold chances. Big integers hold the
/// numerators of chances, whose denominator grows with each step: with four equal moves, 1/4
/// becomes 4/16. Either can count paths instead.
template <class Number>
class Weighing {
 public:
  static Weighing by_chance(const Island& island) {
    Weighing weighing;
    weighing.counts_paths_ = false;
    if constexpr (is_exact) weighing.denominator_ = step_denominator(island);
    return weighing;
  }
  /// Every move counts once, whatever its weight.
  static Weighing counting_paths(const Island& /*island*/) { return {}; }

  [[nodiscard]] auto of(const Transition& step) const {
    if constexpr (is_exact) {
      return counts_paths_ ? 1 : step.weight;
    } else {
      return counts_paths_ ? 1 : step.chance;
    }
  }

  [[nodiscard]] const Number& denominator() const { return denominator_; }

  /// Turns an amount into the same amount, as the next layer holds it.
  void carry(Number& amount) const {
    if (denominator_ != 1) amount *= denominator_;
  }

  /// Puts a cell's weights over the common denominator, where they have a smaller one of their own.
  void adjust(Number& amount, const Transitions& steps) const {
    if constexpr (is_exact) {
      if (!counts_paths_ && denominator_ != steps.total_weight()) {
        amount *= denominator_ / steps.total_weight();
      }
    }
  }

  /// Raises tiny doubles to a floor that no move's chance (at least 2⁻⁶⁴) can multiply down to 0.
  /// So a 0 in a table means impossible. The floor is below the 1e-300 that the solver promises.
  static void prevent_underflow(std::vector<Number>& amounts) {
    if constexpr (!is_exact) {
      for (double& amount : amounts) {
        if (amount > 0) amount = std::max(amount, 1e-303);
      }
    }
  }

 private:
  static constexpr bool is_exact = std::is_same_v<Number, BigInt>;

  bool counts_paths_ = true;
  Number denominator_ = 1;
};

}  // namespace brink::island
