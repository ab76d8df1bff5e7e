#include "island/check.hpp"

#include <array>
#include <cmath>
#include <cstring>
#include <numeric>

#include "common/arithmetic.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"

namespace brink::island {
namespace {

int check_side(RawNumber raw, const char* field) {
  return static_cast<int>(whole_to_limit(raw, field, 1, limits::side));
}

void read_map(const std::vector<std::string>& rows, Island& island) {
  std::int64_t cells = 0;
  for (const std::string& row : rows) cells += std::ssize(row);
  if (cells > limits::grid_cells) {
    refuse_too_large("map", "mapCells", {{"limit", limits::grid_cells}});
  }
  if (cells == 0) reject("map", "emptyMap");
  island.width = static_cast<int>(rows.front().size());
  island.map.resize(static_cast<std::size_t>(cells));
  for (const std::string& row : rows) {
    ++island.height;
    if (const std::size_t first_invalid = std::strspn(row.c_str(), ".~#*");
        first_invalid < row.size()) {
      reject("map", "notTerrain",
             {{"column", static_cast<int>(first_invalid) + 1}, {"row", island.height}});
    }
    if (std::ssize(row) != island.width) {
      reject("map", "unevenRows",
             {{"width", island.width},
              {"row", island.height},
              {"length", static_cast<int>(row.size())}});
    }
    std::memcpy(&island.map[island.index({0, island.height - 1})], row.data(), row.size());
  }
  if (std::max(island.width, island.height) > limits::side) {
    refuse_too_large("map", "mapSide", {{"limit", limits::side}});
  }
  const auto is_land = [](const std::string& row) {
    return std::strspn(row.c_str(), ".") == row.size();
  };
  if (std::ranges::all_of(rows, is_land)) island.map.clear();
}

void read_shape(const RawIsland& raw, Island& island) {
  const bool has_sides = raw.width || raw.height;
  if ((raw.size && (has_sides || raw.map)) || (has_sides && raw.map)) {
    reject(raw.map ? "map" : "size", "twoShapes");
  }
  if (raw.map) {
    read_map(*raw.map, island);
  } else if (has_sides) {
    island.width = check_side(raw.width, "width");
    island.height = check_side(raw.height, "height");
  } else {
    island.width = island.height = check_side(raw.size, "size");
  }
}

int check_coordinate(RawNumber raw, const char* field, int size) {
  if (raw == size) {
    reject(field, "countsFromZero", {{"field", field}, {"most", size - 1}});
  }
  return static_cast<int>(whole_within(raw, field, 0, size - 1));
}

/// Each named set as equally likely moves, by row and then by column.
std::vector<Move> named_moves(const RawName& name) {
  static constexpr std::array names{"four", "king", "knight"};
  const auto sets = std::to_array<std::vector<Move>>({
      {{0, -1}, {-1, 0}, {1, 0}, {0, 1}},
      {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}},
      {{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}},
  });
  static_assert(std::tuple_size_v<decltype(sets)> == names.size());
  return sets.at(one_of(name, "moves", names));
}

/// Sorted by row, then column. A move listed twice is one move with both weights.
std::vector<Move> listed_moves(const std::vector<RawMove>& list) {
  if (std::ssize(list) > limits::moves) {
    refuse_too_large("moves", "manyMoves", {{"limit", limits::moves}});
  }
  const auto shift = [](RawNumber raw, const char* subject) {
    if (raw && std::isfinite(*raw) && std::abs(*raw) > limits::side) {
      refuse_too_large("moves", "longMove", {{"subject", subject}, {"limit", limits::side}});
    }
    return static_cast<int>(whole_within(raw, {"moves", subject}, -limits::side, limits::side));
  };
  std::vector<Move> moves;
  for (const RawMove& raw : list) {
    const Move move{shift(raw.dx, "moveDx"), shift(raw.dy, "moveDy"),
                    static_cast<std::uint64_t>(
                        whole_to_limit(raw.weight, {"moves", "moveWeight"}, 0, limits::weight))};
    if (move.weight == 0) continue;
    const auto place = std::ranges::find_if(moves, [&](const Move& other) {
      return std::pair(other.dy, other.dx) >= std::pair(move.dy, move.dx);
    });
    if (place != moves.end() && place->dx == move.dx && place->dy == move.dy) {
      place->weight += move.weight;
    } else {
      moves.insert(place, move);
    }
  }
  if (moves.empty()) reject("moves", "noMoves");
  return moves;
}

void set_move_chances(Island& island) {
  std::uint64_t common_factor = 0;
  for (const Move& move : island.moves) common_factor = std::gcd(common_factor, move.weight);
  for (Move& move : island.moves) island.total_weight += move.weight /= common_factor;
  CompensatedSum shortfall;
  shortfall.add(1);
  for (Move& move : island.moves) {
    move.chance = divide(move.weight, island.total_weight);
    shortfall.add(-move.chance);
    island.move_choice.add(move.weight);
  }
  // Rounded chances may not quite sum to 1, and a sweep would lose that much again on every step.
  // So the likeliest move makes up the difference.
  std::ranges::max_element(island.moves, {}, &Move::weight)->chance += shortfall.value();
}

void read_edges(const RawIsland& raw, Island& island) {
  static constexpr std::array edge_names{"water", "wall", "wrap", "open"};
  static constexpr std::array blocked_names{"stay", "redraw"};
  const auto edge = [&](std::size_t side) {
    return static_cast<Edge>(one_of(raw.edges.at(side), "edge", edge_names));
  };
  island.x_edges = {edge(0), edge(1)};
  island.y_edges = {edge(2), edge(3)};
  const auto is_half_wrapped = [](EdgePair pair) {
    return pair.has(Edge::wrap) && pair.low != pair.high;
  };
  if (is_half_wrapped(island.x_edges)) reject("edge", "halfWrapped", {{"axis", "x"}});
  if (is_half_wrapped(island.y_edges)) reject("edge", "halfWrapped", {{"axis", "y"}});
  island.redraws = one_of(raw.blocked, "blocked", blocked_names) == 1 && island.can_block();
}

/// Open land has no end, so only the step limit keeps the walker's coordinates in range.
void check_open_sides(const Island& island) {
  const auto outward = [](EdgePair pair, int shift) {
    return (shift < 0 ? pair.low : pair.high) == Edge::open ? std::abs(shift) : 0;
  };
  int longest = 0;
  for (const Move& move : island.moves) {
    longest =
        std::max({longest, outward(island.x_edges, move.dx), outward(island.y_edges, move.dy)});
  }
  if (longest == 0) return;
  if (island.is_endless()) refuse_too_large("steps", "openNeedsLimit");
  if (island.steps > limits::side / longest) {
    refuse_too_large("steps", "openTooFar",
                     {{"limit", limits::side}, {"fitting", limits::side / longest}});
  }
}

}  // namespace

Island check(const RawIsland& raw) {
  Island island;
  read_shape(raw, island);
  island.start = {check_coordinate(raw.x, "x", island.width),
                  check_coordinate(raw.y, "y", island.height)};
  if (const Terrain ground = island.at(island.start);
      ground == Terrain::water || ground == Terrain::rock) {
    reject("x", "startOffLand", {{"x", island.start.x}, {"y", island.start.y}});
  }
  const Source steps("steps", raw.steps ? "finiteSteps" : "steps");
  island.steps =
      raw.steps == HUGE_VAL ? no_step_limit : whole_to_limit(raw.steps, steps, 0, limits::steps);
  island.moves = raw.moves ? listed_moves(*raw.moves) : named_moves(raw.moves_name);
  set_move_chances(island);
  read_edges(raw, island);
  check_open_sides(island);
  return island;
}

}  // namespace brink::island
