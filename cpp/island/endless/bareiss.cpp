#include "island/endless/bareiss.hpp"

#include "common/arithmetic.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"
#include "island/chain.hpp"
#include "island/reach.hpp"

namespace brink::island {

// The start is numbered last. Once all the other states are eliminated, its row reads
//
//     determinant × chance of an ending = that ending's column
//
// so those columns are the numerators, and no back-substitution is needed.
Job<ExactEndings> by_bareiss(const Island& island, std::vector<Cell> named) {
  const Reach reach = explore(island);
  std::vector<int> cells(reach.cells.rbegin(), reach.cells.rend());
  std::erase_if(cells, [&](int index) { return !reach.can_leave[index]; });
  Chain chain(island, std::move(cells));
  chain.name_endings(std::move(named));
  const int size = chain.size();
  if (size > limits::endless_fraction_cells) {
    refuse_too_large("steps", "endlessFractions",
                     {{"limit", limits::endless_fraction_cells}, {"cells", size}});
  }
  ExactEndings endings{std::vector<BigInt>(chain.endings()), 0, 1};
  if (size == 0) {
    endings.chances[Chain::trap] = 1;
    co_return endings;
  }
  // One equation for each state s, with p for the chance of an ending:
  //
  //     total weight × p(s) − Σ weight × p(next state) = weight of the moves into that ending
  //
  // The mean number of steps obeys the same equation, with the total weight on the right.
  const int ending_columns = chain.endings() + 1;
  std::vector rows(size, std::vector<BigInt>(size + ending_columns));
  for (int state = 0; state < size; ++state) {
    rows[state][state] = rows[state].back() = chain.from(state).total_weight();
    for (const Transition step : chain.from(state)) {
      const int next = chain.next(step);
      if (next >= 0) rows[state][next] -= step.weight;
      if (next < 0) rows[state][size + Chain::ending_of(next)] += step.weight;
    }
  }
  BigInt previous_pivot = 1;
  Pace pace;
  for (int pivot = 0; pivot + 1 < size; ++pivot) {
    const std::vector<BigInt> pivot_row = std::move(rows[pivot]);
    for (int below = pivot + 1; below < size; ++below) {
      std::vector<BigInt>& row = rows[below];
      for (int column = pivot + 1; column < size + ending_columns; ++column) {
        if (row[column] == 0 && (row[pivot] == 0 || pivot_row[column] == 0)) continue;
        row[column] =
            (row[column] * pivot_row[pivot] - row[pivot] * pivot_row[column]) / previous_pivot;
      }
      row[pivot] = 0;
      if (pace.due(row.size() * cost_of(previous_pivot) * cost_of(previous_pivot) / 16)) {
        co_yield divide(pivot, size);
      }
    }
    previous_pivot = pivot_row[pivot];
  }
  const std::vector<BigInt>& start = rows.back();
  endings.chances.assign(start.begin() + size, start.end() - 1);
  endings.mean_steps = start.back();
  endings.denominator = start[size - 1];
  co_return endings;
}

}  // namespace brink::island
