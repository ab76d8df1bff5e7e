#pragma once

#include "island/island.hpp"

namespace brink::island {

/// The chance of death, by following where the walker is. On each step every cell shares out its
/// chance among the cells that its moves lead to, and what reaches the water is added up.
/// O(steps × cells × moves) time, two layers of memory.
double by_forward(const Island& island);

}  // namespace brink::island
