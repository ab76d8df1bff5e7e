#include <functional>
#include <map>

template <class Cell, class Moves, class Ends, class Score>
double any_backward(Cell start, int steps, Moves moves_from, Ends ends_walk, Score score) {
  std::map<std::pair<Cell, int>, double> known;
  std::function<double(Cell, int)> value = [&](Cell cell, int step) -> double {
    if (step == steps) return score(cell, step);  // @start
    if (known.count({cell, step})) return known[{cell, step}];
    double total = 0;
    for (auto [to, q] : moves_from(cell))
      if (ends_walk(to))
        total += q * score(to, step + 1);  // @water
      else
        total += q * value(to, step + 1);  // @land
    return known[{cell, step}] = total;
  };
  return value(start, 0);  // @answer
}
