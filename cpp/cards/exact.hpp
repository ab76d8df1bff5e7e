#pragma once

#include "cards/game.hpp"
#include "common/fraction.hpp"
#include "common/job.hpp"

namespace brink::cards {

struct ExactAnswer {
  Fraction win;
  Fraction lose;
};

/// The answer as fractions in lowest terms. A hand d short of `a` draws at most d cards, so its
/// chance is an integer over (total weight)^d, and the table needs to hold only those numerators.
Job<ExactAnswer> exact(const Game& game);

}  // namespace brink::cards
