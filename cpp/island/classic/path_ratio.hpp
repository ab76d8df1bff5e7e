#pragma once

#include "island/island.hpp"

namespace brink::island {

/// Paths that fall in, divided by those plus the paths still on land after the last step.
///
/// WRONG on purpose as a chance of death: a path that ends early is more likely than a long one,
/// and this counts them alike. From the centre of 3 × 3 with 3 steps it gives 20/52, not 1/2.
/// O(steps × cells × moves) additions of big integers.
double by_path_ratio(const Island& island);

}  // namespace brink::island
