#pragma once

#include <optional>
#include <vector>

#include "cards/game.hpp"
#include "common/input.hpp"

namespace brink::cards {

struct RawCard {
  RawNumber value;
  RawNumber weight;
};

/// A problem as a caller gave it. A `deck` or `hand` that was not a list has one empty entry.
struct RawGame {
  RawNumber n;
  std::optional<std::vector<RawCard>> deck;
  RawNumber a;
  RawNumber b;
  std::vector<RawNumber> hand;
  RawName ace;
  RawNumber ace_high;
  /// "true" or "false".
  RawName replace;
};

/// Throws an `Error` for the first field that is wrong.
Game check(const RawGame& raw);

/// Sets what is asked, or throws an `Error`.
void check_question(Game& game, const RawName& ask, RawNumber target);

}  // namespace brink::cards
