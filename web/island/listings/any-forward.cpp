#include <map>

template <class Cell, class Moves, class Ends, class Score>
double any_forward(Cell start, int steps, Moves moves_from, Ends ends_walk, Score score) {
  std::map<Cell, double> chance{{start, 1}};  // @start
  double total = 0;
  for (int step = 1; step <= steps; ++step) {
    std::map<Cell, double> after;
    for (auto [cell, p] : chance)
      for (auto [to, q] : moves_from(cell))
        if (ends_walk(to))
          total += p * q * score(to, step);  // @water
        else
          after[to] += p * q;  // @land
    chance = after;
  }
  for (auto [cell, p] : chance) total += p * score(cell, steps);
  return total;  // @answer
}
