#include "island/views/example_routes.hpp"

#include "island/rule.hpp"

namespace brink::island {

ExampleRoutes::ExampleRoutes(const Island& island, std::optional<Cell> target)
    : part_(island), target_(target), to_cell_(static_cast<std::size_t>(part_.island.cells())) {
  offer(to_cell_[part_.island.index(part_.island.start)], {}, island.start);
}

void ExampleRoutes::step() {
  const Island& island = part_.island;
  std::vector<Example> next(to_cell_.size());
  endings_ = {};
  for (int index = 0; index < std::ssize(to_cell_); ++index) {
    const std::vector<int>& route = to_cell_[index].route;
    if (route.empty()) continue;
    for (const Transition move : Transitions(island, island.cell(index))) {
      const Cell cell = part_.global(move.to);
      offer(endings_[place_of(move.ground, cell == target_)], route, cell);
      if (move.ground == Terrain::land) offer(next[island.index(move.to)], route, cell);
    }
  }
  to_cell_.swap(next);
}

void ExampleRoutes::offer(Example& kept, const std::vector<int>& route, Cell next) {
  const double ticket = random_.unit();
  if (ticket < kept.ticket) return;
  kept = {route, ticket};
  kept.route.push_back(next.x);
  kept.route.push_back(next.y);
}

}  // namespace brink::island
