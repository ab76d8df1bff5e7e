#pragma once

#include <optional>
#include <vector>

#include "cards/exact.hpp"
#include "cards/game.hpp"
#include "common/chance.hpp"
#include "common/fraction.hpp"
#include "common/job.hpp"

namespace brink::cards {

struct TableEntry {
  std::int64_t sum = 0;
  bool has_ace = false;
  bool draws = false;
  Chance win;
  /// Only near `a`, where the fractions are short.
  std::optional<ExactAnswer> exact;
  /// For a hand that draws, the index of the entry that each kind of card leads to.
  std::vector<int> sources;
};

struct CardChance {
  int value = 0;
  Amount chance;
};

/// The table as a learner fills it.
struct TableSheet {
  /// The hands that can occur, from the highest sum down, so each entry comes after its sources. If
  /// `whole` is true, the last is the start.
  std::vector<TableEntry> entries;
  std::vector<CardChance> deck;
  /// False if there are too many sums, and only the ones nearest `a` are here.
  bool whole = true;
  /// Whether the window recurrence applies.
  bool slides = false;
};

/// Refuses a deck with a card above `limits::table_view_card`: the picture would be too wide.
Job<TableSheet> table_sheet(const Game& game);

}  // namespace brink::cards
