#include "island/island.hpp"

#include <algorithm>
#include <cstdlib>

namespace brink::island {

bool Island::has_four_equal_moves() const {
  return moves.size() == 4 && std::ranges::all_of(moves, [](const Move& move) {
           return move.weight == 1 && std::abs(move.dx) + std::abs(move.dy) == 1;
         });
}

bool Island::can_block() const {
  return has_edge(Edge::wall) || std::ranges::find(map, Terrain::rock) != map.end();
}

Terrain Island::beyond_grid(Cell cell) const {
  cell = wrapped(cell);
  if (contains(cell)) return at(cell);
  const auto is_past = [&](Edge edge) {
    return (cell.x < 0 && x_edges.low == edge) || (cell.x >= width && x_edges.high == edge) ||
           (cell.y < 0 && y_edges.low == edge) || (cell.y >= height && y_edges.high == edge);
  };
  // In a corner, beyond two sides, wall beats water and water beats open land.
  if (is_past(Edge::wall)) return Terrain::rock;
  return is_past(Edge::water) ? Terrain::water : Terrain::land;
}

}  // namespace brink::island
