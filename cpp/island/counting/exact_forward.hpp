#pragma once

#include "common/fraction.hpp"
#include "common/job.hpp"
#include "island/island.hpp"

namespace brink::island {

/// Whole numbers in the proportions of an `Outcome`'s three endings.
struct WholeOutcome {
  BigInt death;
  BigInt rescued;
  BigInt walking;
};

enum class Weights : std::uint8_t { used, ignored };

/// The forward method on big integers: the chances times (total weight)^steps or, ignoring the
/// weights, the number of paths to each ending. O(steps² × cells) time.
Job<WholeOutcome> forward_in_wholes(const Island& island, Weights weights);

/// The most steps for which cells within reach × steps² stays within `budget`.
std::int64_t countable_steps(const Island& island, std::int64_t budget);

}  // namespace brink::island
