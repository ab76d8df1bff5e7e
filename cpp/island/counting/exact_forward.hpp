#pragma once

#include "common/fraction.hpp"
#include "common/job.hpp"
#include "island/island.hpp"

namespace brink::island {

/// The chances of the three endings, as numerators. Their sum is the denominator.
struct Numerators {
  BigInt death;
  BigInt rescued;
  BigInt walking;

  [[nodiscard]] BigInt total() const { return death + rescued + walking; }
};

/// classic/weighted_counts.cpp for all three endings, as a job that can pause and that stores only
/// the cells within reach. O(steps² × cells × moves) time, since the numbers grow with each step.
Job<Numerators> exact_forward(const Island& island);

}  // namespace brink::island
