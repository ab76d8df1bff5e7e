#pragma once

#include <optional>

#include "island/island.hpp"

/// Cutting an island down to the cells that matter, so that a short walk on a huge or open one
/// needs little memory.
namespace brink::island {

/// `window`, made to reach `steps` moves further in every direction. It stops at water and walls,
/// and goes on into open land. It may stick out past a side that wraps, but never so far as to hold
/// a cell twice.
Window surroundings(const Island& island, Window window, std::int64_t steps);

/// A rectangle that holds every cell within `steps` moves of `from`, under the same rules. It
/// ignores terrain, so the walker may not be able to reach all of it.
Window reach_window(const Island& island, Cell from, std::int64_t steps);

/// Refuses a grid of more than `limits::grid_cells`.
void require_grid_fits(std::int64_t cells);

/// One of those windows as an island of its own, with (0, 0) at its corner. Wherever the whole
/// island goes on, the part has water.
class Part {
 public:
  Part(const Island& whole, Window window);
  /// All that the walker can reach in its steps, so the answer is the same as on the whole.
  explicit Part(const Island& whole) : Part(whole, reach_window(whole, whole.start, whole.steps)) {}

  /// Convert a cell of the whole island to the part's coordinates, and back.
  [[nodiscard]] Cell local(Cell cell) const;
  [[nodiscard]] Cell global(Cell cell) const;
  [[nodiscard]] std::optional<Cell> local(std::optional<Cell> cell) const {
    return cell ? std::optional(local(*cell)) : std::nullopt;
  }

  Island island;

 private:
  Cell corner_;
  /// The width and height of the whole; 0 for an axis that does not wrap.
  Cell periods_;
};

inline Island reachable_part(const Island& island) { return Part(island).island; }

}  // namespace brink::island
