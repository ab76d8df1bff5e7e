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
};

/// Two neighbouring layers of the dynamic-programming table, around one cell.
struct TablePage {
  /// Up to 11 × 11 cells of the island and the sea that borders it.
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
  /// Death within `step` moves, by each direction.
  StatedChance forward_death;
  StatedChance backward_death;
  /// The two parts of `forward_death`: what the sea held a step ago, and what this step added.
  StatedChance earlier_death;
  StatedChance added_death;
};

/// `chosen` may be in the bordering sea. A `step` past `last_step` shows the last.
Job<TablePage> table_page(const Island& island, bool forward, std::int64_t step, Cell chosen);

}  // namespace brink::island
