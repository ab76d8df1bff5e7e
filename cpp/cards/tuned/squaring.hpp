#pragma once

#include "cards/tuned/crossing.hpp"

namespace brink::cards {

/// For any deck and any distance. Like a far Fibonacci number, the answer is a far term of a linear
/// recurrence, so it can be read from a power of z modulo the recurrence's characteristic
/// polynomial. That power is found by repeated squaring; docs/maths.md has an example. Nothing is
/// subtracted, so tiny chances keep their digits. O(top² × log distance).
Job<Crossing> crossing_by_squaring(const Game& game, std::int64_t line);

}  // namespace brink::cards
