#pragma once

#include <optional>

#include "cards/solve.hpp"
#include "common/chance.hpp"
#include "common/fraction.hpp"
#include "common/job.hpp"

/// The chance or the mean that `game.ask` asks for, from `game.start`. A mean counts only the cards
/// still to come.
namespace brink::cards {

Job<Chance> asked_value(const Game& game);
Job<Fraction> asked_fraction(const Game& game);

/// About how many additions the time of `asked_value` equals.
double asked_work(const Game& game);

/// Whether a `RingTable` holds the asked chance from every hand.
inline bool has_ring_table(const Game& game) {
  return game.ask == Ask::win && !game.is_real_deck();
}

/// The `chances` that some method found for `game`, as a view states them: adding up to 1, and
/// with a 0 that is impossible told apart from one that has underflowed.
Job<Chance> win_chance(const Game& game, Chances chances);

/// The answer of `solve`, and what is asked.
struct AskedAnswer {
  Answer answer;
  Chance asked;
};

Job<AskedAnswer> solve_asked(const Game& game);

/// The same game, asking only whether the hand wins.
inline Game without_question(Game game) {
  game.ask = Ask::win;
  return game;
}

}  // namespace brink::cards
