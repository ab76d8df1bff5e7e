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
// so the three columns are the numerators, and no back-substitution is needed.
Job<Numerators> by_bareiss(const Island& island) {
  const Island part = reachable_part(island);
  const Reach reach = explore(part);
  std::vector<int> cells(reach.cells.rbegin(), reach.cells.rend());
  std::erase_if(cells, [&](int index) { return !reach.can_leave[index]; });
  const Chain chain(part, std::move(cells));
  const int size = chain.size();
  if (size > limits::endless_fraction_cells) {
    refuse_too_large("steps", "endlessFractions",
                     {{"limit", limits::endless_fraction_cells}, {"cells", size}});
  }
  // One equation for each state s, with p for the chance of an ending:
  //
  //     total weight × p(s) − Σ weight × p(next state) = weight of the moves into that ending
  //
  constexpr int ending_columns = 3;
  std::vector rows(size, std::vector<BigInt>(size + ending_columns));
  for (int state = 0; state < size; ++state) {
    rows[state][state] = chain.from(state).total_weight();
    for (const Transition step : chain.from(state)) {
      const int next = chain.next(step);
      if (next >= 0) rows[state][next] -= step.weight;
      if (next < 0) rows[state][size + Chain::ending_column(next)] += step.weight;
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
  Numerators endings{rows.back()[size], rows.back()[size + 1], rows.back()[size + 2]};
  co_return endings;
}

}  // namespace brink::island
