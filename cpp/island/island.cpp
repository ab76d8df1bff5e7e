#include "island/island.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/limits.hpp"

namespace brink::island {

bool Island::has_four_equal_moves() const {
  return moves.size() == 4 && std::ranges::all_of(moves, [](const Move& move) {
           return move.weight == 1 && std::abs(move.dx) + std::abs(move.dy) == 1;
         });
}

Window reach_window(const Island& island, Cell from, std::int64_t steps) {
  steps = std::min(steps, limits::side);
  std::int64_t left = from.x;
  std::int64_t right = from.x;
  std::int64_t top = from.y;
  std::int64_t bottom = from.y;
  for (const Move& move : island.moves) {
    left = std::min(left, from.x + steps * move.dx);
    right = std::max(right, from.x + steps * move.dx);
    top = std::min(top, from.y + steps * move.dy);
    bottom = std::max(bottom, from.y + steps * move.dy);
  }
  const auto clip = [](std::int64_t position, int size) {
    return static_cast<int>(std::clamp<std::int64_t>(position, 0, size - 1));
  };
  const Cell corner{clip(left, island.width), clip(top, island.height)};
  return {corner.x, corner.y, clip(right, island.width) - corner.x + 1,
          clip(bottom, island.height) - corner.y + 1};
}

Island crop(const Island& island, Window window) {
  Island part{window.width,
              window.height,
              {},
              {island.start.x - window.left, island.start.y - window.top},
              island.steps,
              island.moves,
              island.total_weight,
              island.move_choice};
  const bool inside =
      island.contains({window.left, window.top}) &&
      island.contains({window.left + window.width - 1, window.top + window.height - 1});
  if (inside && window.cells() == island.cells()) return island;
  if (inside && island.map.empty()) return part;
  part.map.reserve(static_cast<std::size_t>(window.cells()));
  for (int y = 0; y < window.height; ++y) {
    for (int x = 0; x < window.width; ++x) {
      part.map.push_back(island.at({window.left + x, window.top + y}));
    }
  }
  return part;
}

}  // namespace brink::island
