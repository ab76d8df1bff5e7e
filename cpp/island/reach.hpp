#pragma once

#include <vector>

#include "island/island.hpp"

namespace brink::island {

inline constexpr std::int64_t no_way = no_step_limit;

/// Where the walker can get to, whatever the chances. O(cells × moves).
struct Reach {
  /// Indices of the start and of the land cells that can be reached, nearest first.
  std::vector<int> cells;
  /// By cell index: whether some way leads from this land cell to water or a harbour.
  std::vector<bool> can_leave;
  /// The fewest moves to each; `no_way` if there is none.
  std::int64_t to_water = no_way;
  std::int64_t to_harbour = no_way;
  /// Whether the walker can reach a cell with no way out.
  bool has_trap = false;

  /// The smallest chance in `outcome`, among the endings that a walk with no step limit can have.
  /// An absolute error of ε × this is a relative error of at most ε in every result.
  [[nodiscard]] double least_chance(const Outcome& outcome) const;
};

/// A breadth-first search from the start. Refuses an island of more than `limits::grid_cells`. An
/// island with an open side must be cropped first, as `reachable_part` does.
Reach explore(const Island& island);

/// The water and harbour cells in which a walk with no step limit can end, in reading order.
std::vector<Cell> ending_cells(const Island& island, const Reach& reach);

/// Which endings have any chance at all, however small.
struct Possible {
  bool death = false;
  bool survival = false;
  bool rescued = false;
  /// Still on land at the end.
  bool walking = false;
};

Possible possible(const Island& island);

}  // namespace brink::island
