#pragma once

#include <vector>

#include "island/island.hpp"

namespace brink::island {

/// How a `Sweep` stores an island: with a border, and row after row in one array, whose entries are
/// called slots. A move is then a fixed offset, and the inner loop needs no bounds checks.
///
///     ~ ~ ~ ~
///     ~ . . .      rows of 4 slots: right is +1, and down is +4
///     ~ . . .      (with sea all round, one column serves both sides)
///     ~ ~ ~ ~
///
/// If every move changes the colour of a chessboard square, the walker can be on only one colour at
/// each step. A layer then stores only that colour, which halves the work.
class PaddedGrid {
 public:
  explicit PaddedGrid(const Island& island);

  /// How many cells wide the border is, at the sides and at the top and bottom.
  [[nodiscard]] Cell border() const { return border_; }
  /// Whether a layer holds only one colour.
  [[nodiscard]] bool has_colours() const { return colour_bits_ == 1; }
  /// 0 or 1; always 0 if a layer holds every cell.
  [[nodiscard]] int colour(Cell cell) const { return position(cell) & colour_bits_; }
  /// A cell's place in the layer of its colour.
  [[nodiscard]] int slot(Cell cell) const { return position(cell) >> colour_bits_; }
  [[nodiscard]] int slots() const { return slots_; }

  /// What to add to a slot of `colour` to make `island.moves[move]`; or to undo it, if `direction`
  /// is −1.
  [[nodiscard]] int offset(std::size_t move, int colour, int direction) const {
    return (colour + direction * (shifts_[move].y * row_length_ + shifts_[move].x)) >> colour_bits_;
  }

 private:
  [[nodiscard]] int position(Cell cell) const { return origin_ + cell.y * row_length_ + cell.x; }

  std::vector<Cell> shifts_;
  Cell border_;
  int row_length_ = 0;
  int origin_ = 0;
  int slots_ = 0;
  int colour_bits_ = 0;
};

}  // namespace brink::island
