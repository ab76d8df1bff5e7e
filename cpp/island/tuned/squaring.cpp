#include "island/tuned/squaring.hpp"

#include <bit>
#include <numeric>

#include "common/arithmetic.hpp"
#include "common/simd.hpp"

namespace brink::island {
namespace {

/// A row of the transition matrix for some number of steps. It holds the chance of being in each
/// state, then the chances of death and of rescue so far, then the mean number of moves made.
using Row = std::vector<double>;
enum Column : std::uint8_t { death_column, rescued_column, moves_column, extra_columns };

Row one_step_from(const Chain& chain, int state) {
  Row row(chain.size() + extra_columns);
  for (const Transition step : chain.from(state)) {
    const int next = chain.next(step);
    row[next >= 0 ? next : chain.size() + Chain::ending_of(next)] += step.chance;
  }
  row[chain.size() + moves_column] = 1;
  return row;
}

/// The row `first` times the matrix `then`: the steps of one, followed by the steps of the other.
Row followed_by(const Row& first, const std::vector<Row>& then) {
  Row row = first;
  std::fill_n(row.begin(), then.size(), 0);
  for (std::size_t state = 0; state < then.size(); ++state) {
    add_scaled(row.data(), then[state], first[state]);
  }
  // Rounding leaves the chances summing to 1 + ε, and each squaring would double ε. So rescale.
  const double total = std::accumulate(row.begin(), row.end() - 1, 0.0);
  for (double& entry : row) entry /= total;
  return row;
}

}  // namespace

Job<Outcome> by_squaring(const Chain& chain, std::int64_t steps) {
  const int size = chain.size();
  std::vector<Row> power;
  power.reserve(size);
  for (int state = 0; state < size; ++state) power.push_back(one_step_from(chain, state));
  Row walk(size + extra_columns);
  walk[chain.start()] = 1;

  Pace pace;
  const int bits = std::bit_width(static_cast<std::uint64_t>(steps));
  for (int bit = 0; bit < bits; ++bit) {
    if ((steps >> bit) % 2 == 1) walk = followed_by(walk, power);
    if (bit + 1 == bits) break;
    std::vector<Row> square;
    square.reserve(size);
    for (int state = 0; state < size; ++state) {
      square.push_back(followed_by(power[state], power));
      if (pace.due(power.size() * walk.size())) co_yield divide(bit * size + state, bits * size);
    }
    power = std::move(square);
  }
  const double walking = std::accumulate(walk.begin(), walk.begin() + size, 0.0);
  co_return Outcome{walk[size + death_column], walk[size + rescued_column], walking,
                    walk[size + moves_column]};
}

}  // namespace brink::island
