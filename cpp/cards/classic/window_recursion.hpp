#pragma once

#include "cards/game.hpp"

namespace brink::cards {

/// The chances from `sum`, for cards 1..n with plain aces. p(s) is the mean of p over a window of
/// the next n sums, and the windows of s and s + 1 differ only at their ends. With n = 3:
///
///     p(s)     = (p(s + 1) + p(s + 2) + p(s + 3)           ) / 3
///     p(s + 1) = (           p(s + 2) + p(s + 3) + p(s + 4)) / 3
///
/// So p(s) = p(s + 1) + (p(s + 1) − p(s + 1 + n)) / n, provided that s + 1 also draws. Two calls
/// replace n, but the time is still exponential.
Chances by_window_recursion(const Game& game, std::int64_t sum);

}  // namespace brink::cards
