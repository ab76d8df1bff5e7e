#pragma once

#include <optional>

#include "common/fraction.hpp"
#include "island/question.hpp"

namespace brink::island {

/// A `Chance` for a learner to read: while they are short, both sides are given as fractions too.
struct StatedChance {
  double value = 0;
  double rest = 1;
  bool sure = false;
  std::optional<Fraction> exact;
  std::optional<Fraction> exact_rest;
};

/// `part / total`, where 0 ≤ part ≤ total and total > 0.
StatedChance exact_chance(const BigInt& part, const BigInt& total);

/// `part / (part + rest)`, for code that runs on big integers and on doubles alike.
StatedChance chance_from(const BigInt& part, const BigInt& rest);
StatedChance chance_from(double part, double rest);

/// What `ask` asks for, from `Fates::yes` and `Fates::no`. A mean has only a `value` and its
/// `exact` form.
StatedChance asked_from(Ask ask, const BigInt& yes, const BigInt& no);
StatedChance asked_from(Ask ask, double yes, double no);

template <class Number>
StatedChance asked_from(Ask ask, const Fates<Number>& fates) {
  return asked_from(ask, fates.yes(ask), fates.no(ask));
}

}  // namespace brink::island
