#pragma once

#include "island/island.hpp"

namespace brink::island {

/// The chance of death, by asking how risky every start is with 0 steps left, then 1, and so on:
///
///     risk(k, water) = 1,   risk(k, harbour) = 0,   risk(0, land) = 0
///     risk(k, land)  = Σ over the moves of chance × risk(k − 1, where the move lands)
///
/// O(steps × cells × moves) time, two layers of memory.
double by_backward(const Island& island);

}  // namespace brink::island
