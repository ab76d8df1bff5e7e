#pragma once

#include <cstdint>

/// Every limit on input and work. docs/limits.md explains them, and a test keeps the two in step.
namespace brink::limits {

inline constexpr std::int64_t weight = 1'000'000'000'000'000;
inline constexpr std::int64_t seed = 9'007'199'254'740'991;
inline constexpr std::int64_t trials = 1'000'000'000;
inline constexpr std::int64_t simulation_work = 1'000'000'000'000;
inline constexpr std::int64_t trial_work = 100'000'000;

inline constexpr std::int64_t side = 1'000'000;
inline constexpr std::int64_t steps = 1'000'000'000'000'000;
inline constexpr std::int64_t moves = 128;
inline constexpr std::int64_t grid_cells = 1'048'576;
inline constexpr std::int64_t sweep_cell_steps = 20'000'000'000;
inline constexpr std::int64_t sweep_steps = 10'000'000;
/// About a third of `sweep_steps`: the backward method may sweep for each of the three endings.
inline constexpr std::int64_t backward_steps = 3'000'000;
inline constexpr std::int64_t settling_cells = 65'536;
inline constexpr std::int64_t settling_work = 20'000'000'000;
inline constexpr std::int64_t duration_steps = 1'000'000;
inline constexpr std::int64_t squaring_cells = 1'024;
inline constexpr std::int64_t elimination_band = 2'500;
inline constexpr std::int64_t elimination_work = 100'000'000'000;
inline constexpr std::int64_t draining_cells = 16'384;
inline constexpr std::int64_t fraction_cells = 65'536;
inline constexpr std::int64_t fraction_cell_steps_squared = 1'000'000'000;
inline constexpr std::int64_t weighted_fraction_work = 50'000'000'000;
inline constexpr std::int64_t endless_fraction_cells = 225;
inline constexpr std::int64_t crowd = 100'000;

inline constexpr std::int64_t highest_card = 1'000'000;
inline constexpr std::int64_t deck_value = 1'000;
inline constexpr std::int64_t list_entries = 10'000;
inline constexpr std::int64_t sum = 1'000'000'000'000'000;
inline constexpr std::int64_t soft_sum = 1'000'000;
inline constexpr std::int64_t ace_high = 100;
inline constexpr std::int64_t real_deck_cards = 1'000'000;
inline constexpr std::int64_t real_deck_hands = 200'000;
inline constexpr std::int64_t draw_by_draw_work = 4'000'000'000;
inline constexpr std::int64_t draw_by_draw_bytes = 100'000'000;
inline constexpr std::int64_t recursion_calls = 200'000'000;
/// Browsers give WebAssembly a small call stack, and C++ cannot catch its overflow.
inline constexpr std::int64_t recursion_depth = 2'000;
inline constexpr std::int64_t table_work = 1'000'000'000;
inline constexpr std::int64_t table_view_card = 100;
inline constexpr std::int64_t run_fraction_sums = 10'000;
inline constexpr std::int64_t deck_fraction_sums = 2'000;

inline constexpr std::int64_t exercise_sum = 10'000;
inline constexpr std::int64_t students = 500;

}  // namespace brink::limits
