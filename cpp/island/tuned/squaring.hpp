#pragma once

#include "common/job.hpp"
#include "island/chain.hpp"

namespace brink::island {

/// For very many steps on few cells: raises the transition matrix to the power `steps` by repeated
/// squaring. O(states³ × log steps) time, two matrices of memory.
Job<Outcome> by_squaring(const Chain& chain, std::int64_t steps);

}  // namespace brink::island
