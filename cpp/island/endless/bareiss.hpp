#pragma once

#include "island/counting/exact_forward.hpp"

namespace brink::island {

/// The endings of a walk with no step limit, in whole numbers, by Bareiss's elimination: its
/// divisions are all exact. The start must have a way out. O(states³) products of big integers.
Job<Numerators> by_bareiss(const Island& island);

}  // namespace brink::island
