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

/// O(steps² × cells) time; with no step limit, O(cells³) products of big integers.
Job<ExactAnswer> exact(const Island& island);

}  // namespace brink::island
