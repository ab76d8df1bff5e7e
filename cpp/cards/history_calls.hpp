#pragma once

#include <map>

#include "cards/game.hpp"
#include "common/fraction.hpp"
#include "common/job.hpp"

namespace brink::cards {

/// A count, or a lower bound where even counting would take too long.
struct CallCount {
  BigInt calls = 1;
  bool exact = true;
};

/// How many calls recursion makes from each hand of a game that `needs_history`: calls(hand) = 1 +
/// Σ calls(next hand). It is a depth-first search with a memo, and stops after a fixed amount of
/// work.
class HistoryCalls {
 public:
  /// `game` must outlive the result.
  static Job<HistoryCalls> fill(const Game& game);

  [[nodiscard]] CallCount from(Hand hand) const;
  /// The calls from the start, if each hand is solved only once.
  [[nodiscard]] CallCount with_memo() const { return {memo_calls_, is_complete_}; }

 private:
  explicit HistoryCalls(const Game& game) : game_(&game) {}

  const Game* game_;
  /// By `state_index`.
  std::map<std::int64_t, CallCount> counts_;
  std::int64_t memo_calls_ = 1;
  bool is_complete_ = true;
};

}  // namespace brink::cards
