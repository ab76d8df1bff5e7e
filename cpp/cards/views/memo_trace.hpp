#pragma once

#include <vector>

#include "cards/calls.hpp"

namespace brink::cards {

/// Follows the memoised recursion far enough to tell which calls find their answer waiting.
class MemoTrace {
 public:
  /// `game` must outlive the trace.
  explicit MemoTrace(const Game& game);

  [[nodiscard]] bool knows(Hand hand) const;
  void enter(Hand hand);

  /// Runs the calls of `hand` from the `first` kind of card on without showing them, and counts
  /// them.
  CallCount skip(Hand hand, int first);

 private:
  [[nodiscard]] std::size_t place_of(Hand hand) const;

  const Game& game_;
  /// How many sums are followed: far more than anyone opens by hand, yet quick.
  std::int64_t span_;
  std::vector<bool> seen_;
  /// False once a skipped branch has gone beyond the span.
  bool complete_ = true;
};

}  // namespace brink::cards
