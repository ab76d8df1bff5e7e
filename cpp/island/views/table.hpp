#pragma once

#include <string>
#include <vector>

#include "common/fraction.hpp"
#include "common/job.hpp"
#include "island/island.hpp"
#include "island/stated_chance.hpp"

namespace brink::island {

/// One term of the sum that makes a cell: `chance` times `amount`, the earlier value at (x, y).
struct Term {
  int x = 0;
  int y = 0;
  Amount chance;
  StatedChance amount;
  /// Their product: the share that flows from there. Its `rest` is `chance` times the amount's.
  StatedChance share;
};

/// Two neighbouring layers of the dynamic-programming table, around one cell.
struct TablePage {
  /// All the cells that can be chosen: the island, and what borders it.
  Window bounds;
  /// The one of them nearest to the cell that was asked for, and up to 11 × 11 around it.
  Cell chosen;
  Window window;
  /// Row by row, as map characters.
  std::string terrain;
  std::int64_t step = 0;
  /// The last layer that is quick enough to show.
  std::int64_t last_step = 0;
  /// Layers `step` − 1 (empty at step 0) and `step`, row by row. Going forward, a water or
  /// harbour cell holds all that has arrived so far.
  std::vector<StatedChance> before;
  std::vector<StatedChance> after;
  /// What the chosen cell was made from; for water or a harbour, what this step added to it.
  std::vector<Term> terms;
  /// The answer to the question for `step` moves, by each direction.
  StatedChance forward_answer;
  StatedChance backward_answer;
  /// All that is in the sea, and its two parts: what it held a step ago, and what this step added.
  StatedChance death;
  StatedChance earlier_death;
  StatedChance added_death;
  /// In a table of counts, in place of those: the paths that have ended in water and in a harbour,
  /// and those still on land.
  BigInt fallen_paths;
  BigInt rescued_paths;
  BigInt land_paths;
};

struct TableRequest {
  bool forward = true;
  /// One past `last_step` shows the last.
  std::int64_t step = 0;
  Cell chosen;
  Question question;
  /// Whether a forward table counts paths. Each count is then the numerator of an `exact` amount.
  bool counts_paths = false;
};

Job<TablePage> table_page(const Island& island, TableRequest request);

}  // namespace brink::island
