#pragma once

#include "common/fraction.hpp"
#include "island/island.hpp"

namespace brink::island {

/// The exact chance of death, by mending the path ratio: each path counts as much as it is likely.
/// With four equal moves a path of k steps has chance 4⁻ᵏ, so
///
///     death = Σ (paths that fall in at step k) / 4ᵏ
///
/// O(steps × cells × moves) additions of big integers.
Fraction by_weighted_counts(const Island& island);

}  // namespace brink::island
