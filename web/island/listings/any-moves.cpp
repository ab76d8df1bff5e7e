#include <array>
#include <map>
#include <vector>

template <class Blocked>
auto any_moves(std::vector<std::array<int, 3>> moves, int wrap_x, int wrap_y, Blocked is_blocked, bool redraw) {
  using Cell = std::array<int, 2>;
  auto wrap = [](int x, int n) { return n ? (x % n + n) % n : x; };
  return [=](Cell cell) {
    std::map<Cell, double> found;
    for (auto [dx, dy, weight] : moves) {
      int x = wrap(cell[0] + dx, wrap_x);
      int y = wrap(cell[1] + dy, wrap_y);
      if (!is_blocked(x, y))
        found[{x, y}] += weight;
      else if (!redraw)
        found[cell] += weight;
    }
    double total = 0;
    for (auto [to, weight] : found) total += weight;
    if (total == 0) return decltype(found){{cell, 1}};
    for (auto& [to, weight] : found) weight /= total;
    return found;
  };
}
