#include "island/reach.hpp"

#include <algorithm>
#include <set>

#include "common/limits.hpp"
#include "island/part.hpp"
#include "island/rule.hpp"

namespace brink::island {
namespace {

/// Calls `visit` with the index of each land cell that one move from `index` lands on.
template <class Visit>
void for_each_next(const Island& island, int index, Visit visit) {
  for (const Transition step : Transitions(island, island.cell(index))) {
    if (step.ground == Terrain::land) visit(island.index(step.to));
  }
}

/// Sets `can_leave` for every cell from which some moves lead to one of `exits`, by a search that
/// follows the moves backward.
void mark_ways_out(const Island& island, std::vector<int> exits, std::vector<bool>& can_leave) {
  while (!exits.empty()) {
    const Cell to = island.cell(exits.back());
    exits.pop_back();
    for_each_arrival(island, to, [&](Cell from, const Transition& /*step*/) {
      if (!island.contains(from) || can_leave[island.index(from)]) return;
      can_leave[island.index(from)] = true;
      exits.push_back(island.index(from));
    });
  }
}

/// The most moves that a walk can make on land; `no_step_limit` if it can go round in circles. This
/// is Kahn's topological sort: each round removes the cells that no remaining cell leads to. Cells
/// that are never removed lie on a cycle, or after one.
std::int64_t longest_walk(const Island& island, const Reach& reach) {
  std::vector<int> ways_in(reach.can_leave.size());
  for (const int index : reach.cells) for_each_next(island, index, [&](int to) { ++ways_in[to]; });
  std::vector<int> ready;
  if (ways_in[reach.cells.front()] == 0) ready.push_back(reach.cells.front());
  std::size_t removed = 0;
  std::int64_t rounds = 0;
  for (; !ready.empty(); ++rounds) {
    removed += ready.size();
    std::vector<int> next;
    for (const int index : ready) {
      for_each_next(island, index, [&](int to) {
        if (--ways_in[to] == 0) next.push_back(to);
      });
    }
    ready = std::move(next);
  }
  return removed < reach.cells.size() ? no_step_limit : rounds - 1;
}

/// For a plain island, which may be too large to search. The quickest way to a shore is to
/// repeat the move that goes furthest toward it, so it is enough to try repeating each move.
Possible possible_without_grid(const Island& island) {
  const Cell start = island.start;
  const auto leaves = [&](int position, int shift, int size) {
    const std::int64_t end = position + std::min(island.steps, limits::side) * shift;
    return end < 0 || end >= size;
  };
  const bool death = std::ranges::any_of(island.moves, [&](const Move& move) {
    return leaves(start.x, move.dx, island.width) || leaves(start.y, move.dy, island.height);
  });
  const bool walking = !death || (!island.is_endless() && island.cells() > 1);
  return {death, walking, false, walking};
}

}  // namespace

double Reach::least_chance(const Outcome& outcome) const {
  return std::min({to_water == no_way ? 1 : outcome.death,
                   to_harbour == no_way ? 1 : outcome.rescued, has_trap ? outcome.walking : 1});
}

Reach explore(const Island& island) {
  require_grid_fits(island.cells());
  const auto cells = static_cast<std::size_t>(island.cells());
  Reach reach{{island.index(island.start)}, std::vector<bool>(cells)};
  std::vector<int> distance(cells, -1);
  distance[reach.cells.front()] = 0;
  std::vector<int> exits;
  for (std::size_t next = 0; next < reach.cells.size(); ++next) {
    const int index = reach.cells[next];
    for (const Transition step : Transitions(island, island.cell(index))) {
      if (step.ground != Terrain::land) {
        std::int64_t& nearest = step.ground == Terrain::water ? reach.to_water : reach.to_harbour;
        nearest = std::min<std::int64_t>(nearest, distance[index] + 1);
        reach.can_leave[index] = true;
      } else if (const int to = island.index(step.to); distance[to] < 0) {
        distance[to] = distance[index] + 1;
        reach.cells.push_back(to);
      }
    }
    if (reach.can_leave[index]) exits.push_back(index);
  }
  mark_ways_out(island, std::move(exits), reach.can_leave);
  reach.has_trap =
      !std::ranges::all_of(reach.cells, [&](int index) { return reach.can_leave[index]; });
  return reach;
}

std::vector<Cell> ending_cells(const Island& island, const Reach& reach) {
  std::set<Cell> cells;
  for (const int index : reach.cells) {
    for (const Transition step : Transitions(island, island.cell(index))) {
      if (step.ground != Terrain::land) cells.insert(step.to);
    }
  }
  return {cells.begin(), cells.end()};
}

Possible possible(const Island& island) {
  if (island.is_classic() || (island.is_plain() && island.is_endless())) {
    return possible_without_grid(island);
  }
  const Island part = reachable_part(island);
  const Reach reach = explore(part);
  const auto in_time = [&](std::int64_t moves) { return moves != no_way && moves <= island.steps; };
  const bool walking =
      island.is_endless() ? reach.has_trap : longest_walk(part, reach) >= island.steps;
  const bool rescued = in_time(reach.to_harbour);
  return {in_time(reach.to_water), walking || rescued, rescued, walking};
}

}  // namespace brink::island
