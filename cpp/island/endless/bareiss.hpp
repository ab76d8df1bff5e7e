#pragma once

#include <vector>

#include "common/fraction.hpp"
#include "common/job.hpp"
#include "island/island.hpp"

namespace brink::island {

/// The end of a walk with no step limit, as numerators over `denominator`.
struct ExactEndings {
  /// In the order of `Chain::Ending`.
  std::vector<BigInt> chances;
  /// Right only if the walker cannot be trapped.
  BigInt mean_steps;
  BigInt denominator;
};

/// Bareiss's algorithm is Gaussian elimination arranged so that every division leaves no remainder,
/// so it needs only integers. `named` is for `Chain::name_endings`. O(states² × (states + endings))
/// products of big integers.
Job<ExactEndings> by_bareiss(const Island& island, std::vector<Cell> named = {});

}  // namespace brink::island
