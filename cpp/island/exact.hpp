#pragma once

#include <optional>

#include "common/fraction.hpp"
#include "common/job.hpp"
#include "island/island.hpp"
#include "island/question.hpp"

/// Answers as fractions in lowest terms. O(steps² × cells × moves) time; with no step limit,
/// O(cells³) products of big integers. Longer weights make every number longer.
namespace brink::island {

struct ExactAnswer {
  Fraction death;
  Fraction survival;
  Fraction rescued;
};

Job<ExactAnswer> exact(const Island& island);

/// The chance or the mean that `question` asks for. An infinite mean has no fraction.
Job<std::optional<Fraction>> asked_fraction(const Island& island, Question question);

}  // namespace brink::island
