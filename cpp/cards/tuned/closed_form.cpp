#include "cards/tuned/closed_form.hpp"

#include <algorithm>

#include "common/arithmetic.hpp"

namespace brink::cards {

// The distance from the limiting distribution shrinks by a factor of about e^2.09 every n sums, so
// 16n sums bring it under 1e-14. Small n is slower (with n = 2 it halves on each sum), hence the
// 64.
bool has_converged(const Game& game) {
  return game.is_classic() && game.distance() >= std::int64_t{16} * game.deck.top() + 64;
}

Crossing crossing_in_the_limit(const Game& game) {
  const int n = game.deck.top();
  Crossing crossing;
  crossing.fill(std::vector<double>(n));
  for (int past = 0; past < n; ++past) crossing[0][past] = divide(2 * (n - past), n * (n + 1.0));
  return crossing;
}

Chances by_closed_form(const Game& game) {
  const std::int64_t n = game.deck.top();
  const std::int64_t losing = n - std::clamp<std::int64_t>(game.b - game.a, 0, n);
  return {divide(n * (n + 1) - losing * (losing + 1), n * (n + 1)),
          divide(losing * (losing + 1), n * (n + 1))};
}

}  // namespace brink::cards
