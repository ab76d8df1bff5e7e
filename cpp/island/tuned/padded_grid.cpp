#include "island/tuned/padded_grid.hpp"

#include <algorithm>
#include <cstdlib>

namespace brink::island {
namespace {

int shortest_along(int shift, EdgePair edges, int size) {
  if (!edges.wraps()) return std::clamp(shift, -size, size);
  return wrap_around(shift + size / 2, size) - size / 2;
}

/// The shortest move that does the same as `move` from every cell. It keeps the border small.
Cell shortest_like(const Island& island, const Move& move) {
  const bool always_leaves =
      std::abs(move.dx) >= island.width || std::abs(move.dy) >= island.height;
  if (always_leaves && island.has_sea_all_round()) return {island.width, 0};
  return {shortest_along(move.dx, island.x_edges, island.width),
          shortest_along(move.dy, island.y_edges, island.height)};
}

}  // namespace

PaddedGrid::PaddedGrid(const Island& island) {
  // Standing still keeps the colour, and so does wrapping round an odd side.
  const bool wraps_odd_side = (island.x_edges.wraps() && island.width % 2 == 1) ||
                              (island.y_edges.wraps() && island.height % 2 == 1);
  bool changes_colour = !island.can_block() && !wraps_odd_side;
  for (const Move& move : island.moves) {
    const Cell shift = shortest_like(island, move);
    border_ = {std::max(border_.x, std::abs(shift.x)), std::max(border_.y, std::abs(shift.y))};
    changes_colour = changes_colour && (shift.x + shift.y) % 2 != 0;
    shifts_.push_back(shift);
  }
  colour_bits_ = changes_colour ? 1 : 0;
  // With an odd row length, the colours alternate all through the array, so a cell's colour is the
  // last bit of its position.
  row_length_ = (island.width + (island.has_sea_all_round() ? 1 : 2) * border_.x) | colour_bits_;
  origin_ = border_.y * row_length_ + border_.x;
  slots_ = ((2 * origin_ + island.height * row_length_) >> colour_bits_) + 1;
}

}  // namespace brink::island
