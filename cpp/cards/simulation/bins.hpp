#pragma once

#include "cards/game.hpp"

namespace brink::cards {

/// Final sums grouped for a histogram. The bins are equally wide, and placed so that none holds
/// both winning and losing sums.
struct Bins {
  std::int64_t first = 0;
  std::int64_t width = 1;
  int count = 1;

  explicit Bins(const Game& game);
  [[nodiscard]] std::size_t of(std::int64_t sum) const {
    return static_cast<std::size_t>(width == 1 ? sum - first : (sum - first) / width);
  }
};

}  // namespace brink::cards
