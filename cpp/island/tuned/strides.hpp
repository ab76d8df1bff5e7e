#pragma once

#include <cstdint>

#include "common/sample.hpp"
#include "island/island.hpp"

/// Fast simulation on an all-land rectangle with four equal moves. Two random bits choose a move (0
/// up, 1 left, 2 right, 3 down), so a byte chooses four. A table of 256 entries then makes those
/// four moves in one go, which is called a stride.
namespace brink::island {

inline constexpr int moves_per_word = 32;

/// Makes up to `most` of the moves in `bits`, in fours, stopping before any four that touch the
/// sea. Returns how many it made.
int stride_on_land(const Island& island, Cell& cell, std::uint64_t& bits, int most);

/// Runs trials until it is time to pause. It is quicker than `stride_on_land`, since it need not
/// find out on which step a walker fell in. The step limit must fit an int. Kept out of line for
/// the reason given at `apply_stencil`.
[[gnu::noinline]] void run_trials_in_strides(const Island& island, Trials& trials);

}  // namespace brink::island
