#pragma once

#include "common/fraction.hpp"
#include "common/job.hpp"
#include "island/island.hpp"

namespace brink::island {

struct ExactAnswer {
  Fraction death;
  Fraction survival;
  Fraction rescued;
};

/// The answer as fractions in lowest terms. O(steps² × cells × moves) time; with no step limit,
/// O(cells³) products of big integers. Longer weights make every number longer.
Job<ExactAnswer> exact(const Island& island);

}  // namespace brink::island
