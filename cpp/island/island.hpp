#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "common/random.hpp"

namespace brink::island {

/// The values are the characters of a map.
enum class Terrain : char { land = '.', water = '~', rock = '#', harbour = '*' };

struct Cell {
  int x = 0;
  int y = 0;
  bool operator==(const Cell&) const = default;
};

struct Move {
  int dx = 0;
  int dy = 0;
  std::uint64_t weight = 1;
  double chance = 0;
};

/// A rectangle of cells.
struct Window {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  [[nodiscard]] std::int64_t cells() const { return std::int64_t{width} * height; }
};

inline constexpr std::int64_t no_step_limit = std::numeric_limits<std::int64_t>::max();

/// A problem that has passed `check`. Its moves are distinct and sorted by (dy, dx), and their
/// weights are positive with no common factor. rule.hpp says what a move does.
struct Island {
  int width = 0;
  int height = 0;
  /// Row by row. Empty for an island that is all land, which may be too large to store.
  std::vector<Terrain> map;
  Cell start;
  std::int64_t steps = 0;
  std::vector<Move> moves;
  std::uint64_t total_weight = 0;
  /// Picks an index into `moves` at random, by weight.
  WeightedChoice move_choice;

  [[nodiscard]] std::int64_t cells() const { return std::int64_t{width} * height; }
  [[nodiscard]] bool is_endless() const { return steps == no_step_limit; }
  [[nodiscard]] bool has_four_equal_moves() const;
  /// An all-land rectangle with four equal moves: the case that has a closed form.
  [[nodiscard]] bool is_classic() const { return map.empty() && has_four_equal_moves(); }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
  }
  [[nodiscard]] int index(Cell cell) const { return cell.y * width + cell.x; }
  [[nodiscard]] Cell cell(int index) const { return {index % width, index / width}; }

  [[nodiscard]] Terrain at(Cell cell) const {
    if (!contains(cell)) return Terrain::water;
    return map.empty() ? Terrain::land : map[index(cell)];
  }
};

/// The chance of each way that the walk can end, which sum to 1, and its mean length.
struct Outcome {
  double death = 0;
  double rescued = 0;
  /// Still on land, because the steps ran out or, with no step limit, because there is no way out.
  double walking = 0;
  double mean_steps = 0;
};

/// A rectangle that holds every cell of the island within `steps` moves of `from`. It ignores
/// terrain, so the walker may not be able to reach all of it.
Window reach_window(const Island& island, Cell from, std::int64_t steps);

/// The same problem with everything outside `window` turned to water and (0, 0) at its corner.
/// `window` may stick out into the sea.
Island crop(const Island& island, Window window);

/// The island cut down to what the walker can reach in its steps. The answer is the same, and a
/// short walk on a huge island then needs little memory.
inline Island reachable_part(const Island& island) {
  return crop(island, reach_window(island, island.start, island.steps));
}

inline Island with_steps(Island island, std::int64_t steps) {
  island.steps = steps;
  return island;
}

}  // namespace brink::island
