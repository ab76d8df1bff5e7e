#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "common/input.hpp"
#include "island/island.hpp"

namespace brink::island {

struct RawMove {
  RawNumber dx;
  RawNumber dy;
  RawNumber weight;
};

/// A problem as a caller gave it. A `map` that was not a list of text arrives with no rows.
struct RawIsland {
  RawNumber size;
  RawNumber width;
  RawNumber height;
  std::optional<std::vector<std::string>> map;
  RawNumber x;
  RawNumber y;
  RawNumber steps;
  RawName moves_name;
  std::optional<std::vector<RawMove>> moves;
  /// Left, right, top and bottom.
  std::array<RawName, 4> edges;
  RawName blocked;
};

/// Throws an `Error` for the first field that is wrong.
Island check(const RawIsland& raw);

}  // namespace brink::island
