#include "island/part.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/error.hpp"
#include "common/limits.hpp"

namespace brink::island {
namespace {

/// The columns, or the rows, from `first` to `last`.
struct Range {
  std::int64_t first;
  std::int64_t last;
};

Range clipped(Range range, EdgePair edges, int size) {
  if (edges.wraps()) return range.last - range.first + 1 >= size ? Range{0, size - 1} : range;
  // This much open land is already more than any grid may hold, and it keeps coordinates within an
  // int.
  constexpr std::int64_t open_land = 2 * limits::grid_cells;
  return {std::max(range.first, edges.low == Edge::open ? -open_land : 0),
          std::min(range.last, size - 1 + (edges.high == Edge::open ? open_land : 0))};
}

Window window_of(const Island& island, Range columns, Range rows) {
  columns = clipped(columns, island.x_edges, island.width);
  rows = clipped(rows, island.y_edges, island.height);
  return {static_cast<int>(columns.first), static_cast<int>(rows.first),
          static_cast<int>(columns.last - columns.first + 1),
          static_cast<int>(rows.last - rows.first + 1)};
}

/// The edges of `length` cells from `first`, cut from an axis of `size` cells.
EdgePair cropped_edges(EdgePair edges, int size, int first, int length) {
  if (edges.wraps()) return length == size ? edges : EdgePair{};
  const auto kept = [](Edge edge, bool touches) {
    return touches && edge == Edge::wall ? edge : Edge::water;
  };
  return {kept(edges.low, first == 0), kept(edges.high, first + length == size)};
}

int within_period(int position, int period) {
  return period == 0 ? position : wrap_around(position, period);
}

}  // namespace

Window surroundings(const Island& island, Window window, std::int64_t steps) {
  std::int64_t reach = 0;
  for (const Move& move : island.moves) {
    reach = std::max({reach, steps * std::abs(move.dx), steps * std::abs(move.dy)});
  }
  return window_of(island, {window.left - reach, window.left + window.width - 1 + reach},
                   {window.top - reach, window.top + window.height - 1 + reach});
}

Window reach_window(const Island& island, Cell from, std::int64_t steps) {
  steps = std::min(steps, limits::side);
  Range columns{from.x, from.x};
  Range rows{from.y, from.y};
  const auto extend = [](Range& range, std::int64_t position) {
    range = {std::min(range.first, position), std::max(range.last, position)};
  };
  for (const Move& move : island.moves) {
    extend(columns, from.x + steps * move.dx);
    extend(rows, from.y + steps * move.dy);
  }
  return window_of(island, columns, rows);
}

void require_grid_fits(std::int64_t cells) {
  if (cells > limits::grid_cells) {
    refuse_too_large("steps", "gridWithinReach", {{"cells", cells}, {"limit", limits::grid_cells}});
  }
}

Part::Part(const Island& whole, Window window)
    : island(whole),
      corner_{window.left, window.top},
      periods_{whole.x_edges.wraps() ? whole.width : 0, whole.y_edges.wraps() ? whole.height : 0} {
  island.width = window.width;
  island.height = window.height;
  island.start = local(whole.start);
  island.x_edges = cropped_edges(whole.x_edges, whole.width, window.left, window.width);
  island.y_edges = cropped_edges(whole.y_edges, whole.height, window.top, window.height);
  const bool is_whole =
      corner_ == Cell{} && window.width == whole.width && window.height == whole.height;
  if (whole.map.empty() || is_whole) return;
  require_grid_fits(window.cells());
  island.map.resize(static_cast<std::size_t>(window.cells()));
  for (int index = 0; index < window.cells(); ++index) {
    island.map[index] = whole.at(global(island.cell(index)));
  }
}

Cell Part::local(Cell cell) const {
  return {within_period(cell.x - corner_.x, periods_.x),
          within_period(cell.y - corner_.y, periods_.y)};
}

Cell Part::global(Cell cell) const {
  return {within_period(cell.x + corner_.x, periods_.x),
          within_period(cell.y + corner_.y, periods_.y)};
}

}  // namespace brink::island
