#pragma once

#include <cstdint>

#include "common/sample.hpp"
#include "island/island.hpp"

/// Four moves at a time on a classic island, by looking up a byte of random bits. Two bits choose
/// among the moves as `Island` sorts them: up, left, right, down.
namespace brink::island {

inline constexpr int moves_per_word = 32;

/// Makes up to `most` of the moves in `bits`, in fours, stopping before any four that touch the
/// sea. Returns how many it made.
int stride_on_land(const Island& island, Cell& cell, std::uint64_t& bits, int most);

/// Runs trials until it is time to pause; quicker still, since it need not find out on which step a
/// walker fell in. For step limits that fit an int. A call of its own, so that browsers optimise
/// it.
[[gnu::noinline]] void run_trials_in_strides(const Island& island, Trials& trials);

}  // namespace brink::island
