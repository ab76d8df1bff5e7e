#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "common/random.hpp"

namespace brink::island {

/// The values are the characters of a map.
enum class Terrain : char { land = '.', water = '~', rock = '#', harbour = '*' };

/// What lies beyond one side of the grid: water, rock, the opposite side, or endless land.
enum class Edge : std::uint8_t { water, wall, wrap, open };

/// The two ends of an axis: left and right, or top and bottom. If one wraps, both do.
struct EdgePair {
  Edge low = Edge::water;
  Edge high = Edge::water;

  [[nodiscard]] bool has(Edge edge) const { return low == edge || high == edge; }
  [[nodiscard]] bool wraps() const { return low == Edge::wrap; }
  bool operator==(const EdgePair&) const = default;
};

/// `position` modulo `size`, from 0 to `size` − 1.
inline int wrap_around(int position, int size) { return (position % size + size) % size; }

struct Cell {
  int x = 0;
  int y = 0;
  bool operator==(const Cell&) const = default;
  /// Reading order: by row, and then by column.
  bool operator<(Cell other) const { return y < other.y || (y == other.y && x < other.x); }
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
  EdgePair x_edges;
  EdgePair y_edges;
  /// Whether a move onto rock or wall is drawn again, and not spent standing still. False if there
  /// is neither.
  bool redraws = false;

  [[nodiscard]] std::int64_t cells() const { return std::int64_t{width} * height; }
  [[nodiscard]] bool is_endless() const { return steps == no_step_limit; }
  [[nodiscard]] bool has_four_equal_moves() const;
  [[nodiscard]] bool has_edge(Edge edge) const { return x_edges.has(edge) || y_edges.has(edge); }
  [[nodiscard]] bool has_sea_all_round() const {
    return x_edges == EdgePair{} && y_edges == EdgePair{};
  }
  /// Whether there is rock or a wall.
  [[nodiscard]] bool can_block() const;
  /// An all-land rectangle in the sea.
  [[nodiscard]] bool is_plain() const { return map.empty() && has_sea_all_round(); }
  /// A plain island with four equal moves: the case that has a closed form.
  [[nodiscard]] bool is_classic() const { return is_plain() && has_four_equal_moves(); }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
  }
  [[nodiscard]] int index(Cell cell) const { return cell.y * width + cell.x; }
  [[nodiscard]] Cell cell(int index) const { return {index % width, index / width}; }

  /// The same place, with each coordinate that wraps brought back into the grid.
  [[nodiscard]] Cell wrapped(Cell cell) const {
    return {x_edges.wraps() ? wrap_around(cell.x, width) : cell.x,
            y_edges.wraps() ? wrap_around(cell.y, height) : cell.y};
  }

  /// The terrain anywhere, in the grid or beyond it. A wall counts as rock.
  [[nodiscard]] Terrain at(Cell cell) const {
    if (!contains(cell)) return beyond_grid(cell);
    return map.empty() ? Terrain::land : map[index(cell)];
  }
  [[nodiscard]] Terrain beyond_grid(Cell cell) const;

  /// Whether a walk can go on from `cell`: it is land, or it is the start, which may be a harbour.
  [[nodiscard]] bool can_walk_from(Cell cell) const {
    return cell == start || at(cell) == Terrain::land;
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

inline Island with_steps(Island island, std::int64_t steps) {
  island.steps = steps;
  return island;
}

}  // namespace brink::island
