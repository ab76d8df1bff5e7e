#pragma once

#include <cstdint>

#include "island/island.hpp"

/// The chance of death on an all-land rectangle with four equal moves, by a formula instead of a
/// table, so the size hardly matters. docs/maths.md derives it.
namespace brink::island {

struct DeathAndSurvival {
  double death = 0;
  double survival = 1;
};

/// One coordinate of the walk: how many steps it is to the water on either side.
struct Axis {
  std::int64_t before;
  std::int64_t after;

  [[nodiscard]] std::int64_t length() const { return before + after; }
  /// The same axis with each shore at most 9√steps away. A walk gets that far with chance under
  /// 1e-18, so the answer is the same, and a shorter line has fewer modes to sum.
  [[nodiscard]] Axis trimmed(std::int64_t steps) const;
};

inline Axis x_axis_of(const Island& island) {
  return {island.start.x + 1, island.width - island.start.x};
}
inline Axis y_axis_of(const Island& island) {
  return {island.start.y + 1, island.height - island.start.y};
}

/// A fair walk of `steps` along one axis. Both chances are accurate relative to themselves.
DeathAndSurvival walk_on_line(Axis axis, std::int64_t steps);

/// At most a few thousand calls of `walk_on_line`, whatever the size and the steps.
DeathAndSurvival closed_form(const Island& island);

}  // namespace brink::island
