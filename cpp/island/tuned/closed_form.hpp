#pragma once

#include <cstdint>

#include "island/island.hpp"

/// Death on a classic island of any size, without a table. docs/maths.md derives it.
namespace brink::island {

struct Split {
  double death = 0;
  double survival = 1;
};

/// One coordinate of the walk: how many steps it is to the water on either side.
struct Axis {
  std::int64_t before;
  std::int64_t after;

  [[nodiscard]] std::int64_t length() const { return before + after; }
  /// The same axis with shores that `steps` reach with chance under 1e-18 brought in to there.
  [[nodiscard]] Axis trimmed(std::int64_t steps) const;
};

inline Axis across(const Island& island) {
  return {island.start.x + 1, island.width - island.start.x};
}
inline Axis down(const Island& island) {
  return {island.start.y + 1, island.height - island.start.y};
}

/// A fair walk of `steps` along one axis. Both chances are accurate relative to themselves.
Split walk_on_line(Axis axis, std::int64_t steps);

/// At most a few thousand calls of `walk_on_line`, whatever the size and the steps.
Split closed_form(const Island& island);

}  // namespace brink::island
