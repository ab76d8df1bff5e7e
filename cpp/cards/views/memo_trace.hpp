#pragma once

#include <vector>

#include "cards/calls.hpp"

namespace brink::cards {

/// Tracks which hands the memo holds as the recursion runs, so that the Tree view can mark the
/// calls that are answered from it.
class MemoTrace {
 public:
  /// `game` must outlive the trace.
  explicit MemoTrace(const Game& game);

  [[nodiscard]] bool knows(Hand hand) const;
  void enter(Hand hand);

  /// Counts the calls that `hand` makes from the `first` kind of card on, and notes the hands that
  /// they solve. For a branch that the tree does not show.
  CallCount skip(Hand hand, int first);

 private:
  [[nodiscard]] std::size_t place_of(Hand hand) const;

  const Game& game_;
  /// How many sums from the start are tracked: far more than a reader would open, yet quick.
  std::int64_t sums_followed_;
  std::vector<bool> seen_;
  /// False once a skipped branch has gone past the sums that are tracked.
  bool complete_ = true;
};

}  // namespace brink::cards
