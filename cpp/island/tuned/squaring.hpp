#pragma once

#include "common/job.hpp"
#include "island/chain.hpp"

namespace brink::island {

/// Very many steps on few cells: the matrix of 2k steps is the square of the matrix of k.
/// O(states³ × log steps) time, two matrices of memory.
Job<Outcome> by_squaring(const Chain& chain, std::int64_t steps);

}  // namespace brink::island
