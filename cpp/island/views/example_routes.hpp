#pragma once

#include <array>
#include <optional>
#include <vector>

#include "island/part.hpp"

namespace brink::island {

/// One path for each way in which a step can end, for a picture that has no room for all paths. It
/// is the forward method, with a path to each cell in place of a chance. The choice among paths is
/// random, so that the examples look like walks, and is the same every time.
class ExampleRoutes {
 public:
  ExampleRoutes(const Island& island, std::optional<Cell> target);

  /// O(cells × (moves + steps so far)).
  void step();

  /// A path whose latest step landed on `ground`, on the target or off it, as x, y, x, y, … Empty
  /// if there is none.
  [[nodiscard]] const std::vector<int>& ending(Terrain ground, bool on_target) const {
    return endings_[place_of(ground, on_target)].route;
  }

 private:
  struct Example {
    std::vector<int> route;
    /// Each path that is offered draws a ticket, and the highest ticket is kept.
    double ticket = 0;
  };

  static int place_of(Terrain ground, bool on_target) {
    const int offset = on_target ? 3 : 0;
    if (ground == Terrain::land) return offset;
    return offset + (ground == Terrain::water ? 1 : 2);
  }
  void offer(Example& kept, const std::vector<int>& route, Cell next);

  Part part_;
  std::optional<Cell> target_;
  std::vector<Example> to_cell_;
  std::array<Example, 6> endings_;
  Random random_{0, 0};
};

}  // namespace brink::island
