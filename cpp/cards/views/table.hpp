#pragma once

#include <optional>
#include <vector>

#include "cards/game.hpp"
#include "common/chance.hpp"
#include "common/fraction.hpp"
#include "common/job.hpp"

namespace brink::cards {

/// One card that a hand can draw.
struct TableTerm {
  /// The index of the entry that it leads to.
  int source = 0;
  Amount chance;
};

struct TableEntry {
  std::int64_t sum = 0;
  bool has_ace = false;
  /// If the game `needs_history`: how many cards the hand has drawn and, while it draws from a real
  /// deck, their values.
  int drawn = 0;
  std::vector<int> cards;
  bool draws = false;
  bool wins = false;
  Chance asked;
  /// The same and its opposite as fractions. Only near `a`, where they are short.
  std::optional<Fraction> exact;
  std::optional<Fraction> exact_rest;
  /// For a hand that draws, one for each kind of card.
  std::vector<TableTerm> terms;
};

/// The table as a learner fills it.
struct TableSheet {
  /// The hands that can occur, from the highest sum down, so each entry comes after its sources. If
  /// `whole` is true, the last is the start.
  std::vector<TableEntry> entries;
  /// False if there are too many hands, and only some near `a` are here.
  bool whole = true;
  /// Whether the window recurrence applies.
  bool slides = false;
  /// What one row of terms adds to a mean: 1, or more if it stands for some cards worth 0 as well.
  Amount cards_per_draw;
};

/// Refuses a deck with a card above `limits::table_view_card`: the picture would be too wide.
Job<TableSheet> table_sheet(const Game& game);

}  // namespace brink::cards
