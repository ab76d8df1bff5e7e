#pragma once

#include <cstdint>

#include "island/island.hpp"

/// How many steps the methods on big integers can afford.
namespace brink::island {

/// A budget of cells × steps² that a view can spend on big integers without a noticeable wait.
inline constexpr std::int64_t quick_counting_budget = 30'000'000;

/// The most steps for which cells within reach × steps² stays within `budget`. The steps are
/// squared because each one also makes the numbers longer.
std::int64_t countable_steps(const Island& island, std::int64_t budget);

/// The same for a measure that also counts the moves and the digits: cells × moves × steps² × b ×
/// ⌈b / 64⌉, where `step_denominator` has b bits.
std::int64_t weighable_steps(const Island& island, std::int64_t budget);

/// Refuses a walk past `limits::fraction_cell_steps_squared`.
void require_countable(const Island& island);

/// Refuses a walk past `limits::weighted_fraction_work`.
void require_weighable(const Island& island);

}  // namespace brink::island
