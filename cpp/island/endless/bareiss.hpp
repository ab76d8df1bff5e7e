#pragma once

#include "island/counting/exact_forward.hpp"

namespace brink::island {

/// The exact endings of a walk with no step limit. Bareiss's algorithm is Gaussian elimination
/// arranged so that every division leaves no remainder, so it needs only integers. The start must
/// have a way out. O(states³) products of big integers.
Job<Numerators> by_bareiss(const Island& island);

}  // namespace brink::island
