#pragma once

#include <cstdint>

#include "island/island.hpp"

namespace brink::island {

/// A budget of cells × steps² that a view can spend on big integers without a noticeable wait.
inline constexpr std::int64_t quick_counting_budget = 30'000'000;

/// The most steps for which cells within reach × steps² stays within `budget`. The steps are
/// squared because each one also makes the numbers longer.
std::int64_t countable_steps(const Island& island, std::int64_t budget);

/// `reachable_part(island)`. Refuses a walk that is past the limits on fractions and path counts.
Island part_to_count(const Island& island);

}  // namespace brink::island
