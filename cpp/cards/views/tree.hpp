#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cards/calls.hpp"
#include "common/chance.hpp"

namespace brink::cards {

enum class CallKind : std::uint8_t {
  /// Makes calls of its own. An open call shows them, and a closed one hides them.
  open,
  closed,
  win,
  lose,
  /// Answered from the memo.
  remembered,
  /// The window recursion's base case, one short of `a`.
  last_draw,
  /// Stands for the rest of a long list of cards.
  more,
};

struct Call {
  /// The way here from the root, such as "0.2.1". It names the same call whatever else is open.
  std::string id;
  /// Index of the caller; −1 for the root.
  int parent = -1;
  CallKind kind = CallKind::closed;
  /// What was added to the caller's sum; for `more`, the first card left out.
  int card = 0;
  std::int64_t total = 0;
  bool soft = false;
  /// If the game `needs_history`: how many cards the hand has drawn and, while it draws from a real
  /// deck, their values.
  int drawn = 0;
  std::vector<int> cards;
  Chance asked;
  /// Calls made from here, this one included.
  CallCount count;
};

struct CallTree {
  /// In the order in which they are made.
  std::vector<Call> calls;
  CallCounts totals;
};

/// Which tree to show. Calls are opened in the order in which they are made until about `budget`
/// are on show. Those whose ids are in `opened` are opened as well.
struct TreeRequest {
  Recursion method = Recursion::plain;
  int budget = 0;
  std::vector<std::string> opened;
};

Job<CallTree> call_tree(const Game& game, TreeRequest request);

}  // namespace brink::cards
