#pragma once

#include "common/fraction.hpp"
#include "island/island.hpp"

namespace brink::island {

/// No method that counts could afford a denominator with more bits than this.
inline constexpr unsigned longest_step_denominator = 4096;

/// A common denominator D for the chances of all single steps. The chance of any k steps is then an
/// integer over D^k, so fractions need only keep their numerators.
///
/// It is the total weight of the moves, unless blocked moves are drawn again. Then each cell has
/// its own total, and D is their least common multiple: 24 for a knight, which has 2, 3, 4, 6 or 8
/// moves. That takes O(cells × moves), and gives up once D has more than `longest_step_denominator`
/// bits.
BigInt step_denominator(const Island& island);

}  // namespace brink::island
