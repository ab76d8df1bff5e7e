#pragma once

#include <array>
#include <optional>
#include <vector>

#include "cards/game.hpp"
#include "cards/history_calls.hpp"
#include "common/fraction.hpp"
#include "common/job.hpp"

/// How many calls the recursive methods make, leaves included, found without making them.
namespace brink::cards {

enum class Recursion : std::uint8_t { plain, window, memo };
inline constexpr std::array recursion_names{"recursion", "window-recursion", "memo"};

/// How many calls plain or window recursion makes from each hand. It is itself a
/// dynamic-programming table, filled from `a` down: calls(hand) = 1 + Σ calls(next hand).
class CallTable {
 public:
  /// Counts as far back from `a` as a fixed budget allows, or until a count passes `enough`.
  static Job<CallTable> fill(const Game& game, Recursion method, std::optional<BigInt> enough = {});

  [[nodiscard]] CallCount from(Hand hand) const;

 private:
  CallTable(const Game& game, Recursion method) : game_(&game), method_(method) {}
  [[nodiscard]] const BigInt& known(Hand hand) const;

  const Game* game_;
  Recursion method_;
  /// Two entries for each sum, from a − 1 down: without and with an ace.
  std::vector<BigInt> calls_;
  BigInt one_ = 1;
};

/// The calls of a whole game, by each method that applies.
struct CallCounts {
  CallCount recursion;
  std::optional<CallCount> window_recursion;
  CallCount memo;
};

/// The tables from which `CallCounts` is read. The Tree view needs them for other hands than the
/// start.
struct CallTables {
  /// The first is for a game that `needs_history`, and the other two are for any other.
  std::optional<HistoryCalls> history;
  std::optional<CallTable> plain;
  std::optional<CallTable> window;

  static Job<CallTables> fill(const Game& game);
  /// For plain or window recursion.
  [[nodiscard]] CallCount from(Hand hand, Recursion method) const;
  [[nodiscard]] CallCounts totals(const Game& game) const;
};

Job<CallCounts> count_calls(const Game& game);

/// Rejects a game to which the window recurrence does not apply.
void require_window(const Game& game);

/// Refuses a game on which `method` does not apply, makes too many calls or goes too deep.
Job<Done> require_recursion_fits(const Game& game, Recursion method);

}  // namespace brink::cards
