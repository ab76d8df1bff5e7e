#include "cards/crossing.hpp"

#include <bit>
#include <numeric>

#include "common/arithmetic.hpp"
#include "common/simd.hpp"

namespace brink::cards {
namespace {

/// The coefficient of z^e is the chance of being e − (top − 1) short of the line, so the terms
/// below z^top have crossed it. The second polynomial is for hands that have drawn an ace.
using Polynomials = std::array<std::vector<double>, 2>;

/// Deals a card to every term that has not crossed, furthest first.
[[gnu::noinline]] void reduce(Polynomials& terms, std::span<const double> deck, bool aces_apart) {
  const std::size_t top = deck.size();
  auto& [plain, with_ace] = terms;
  for (std::size_t power = plain.size(); power-- > top;) {
    add_scaled(&plain[power - top], deck.first(aces_apart ? top - 1 : top), plain[power]);
    if (!aces_apart) continue;
    add_scaled(&with_ace[power - top], deck, with_ace[power]);
    with_ace[power - 1] += deck.back() * plain[power];
  }
  double total = 0;
  for (std::vector<double>& row : terms) {
    row.resize(top);
    total = std::accumulate(row.begin(), row.end(), total);
  }
  // Each squaring would double any excess over 1.
  for (std::vector<double>& row : terms) {
    for (double& chance : row) chance /= total;
  }
}

/// The square, times z^`shift`. A product has an ace if either factor has.
[[gnu::noinline]] Polynomials square(const Polynomials& terms, std::size_t shift) {
  const auto& [plain, with_ace] = terms;
  Polynomials product;
  product.fill(std::vector<double>(2 * plain.size()));
  for (std::size_t power = 0; power < plain.size(); ++power) {
    add_scaled(&product[0][power + shift], plain, plain[power]);
    add_scaled(&product[1][power + shift], plain, 2 * with_ace[power]);
    add_scaled(&product[1][power + shift], with_ace, with_ace[power]);
  }
  return product;
}

/// The chances of visiting the last n sums, with their total.
struct Visits {
  std::vector<double> ring;
  CompensatedSum total;

  void replace(std::size_t place, double chance) {
    total.add(chance - ring[place]);
    ring[place] = chance;
  }
};

[[gnu::noinline]] void visit(std::array<Visits, 2>& visits, std::size_t& newest, std::int64_t sums,
                             bool aces_apart) {
  auto& [plain, with_ace] = visits;
  const double chance = share(1, plain.ring.size());
  for (; sums > 0; --sums) {
    const double by_ace = aces_apart ? plain.ring[newest] : 0;
    newest = newest + 1 == plain.ring.size() ? 0 : newest + 1;
    plain.replace(newest, chance * (plain.total.value() - by_ace));
    if (aces_apart) with_ace.replace(newest, chance * (with_ace.total.value() + by_ace));
  }
}

/// Both methods track aces drawn; one held from the start moves everything to the second row.
Crossing with_held_ace(const Game& game, Crossing crossing) {
  if (game.start.has_ace) std::swap(crossing[0], crossing[1]);
  return crossing;
}

}  // namespace

// The gap to the limit shrinks by e^2.09 every n sums, and by 2 every sum when n = 2.
bool has_reached_limit(const Game& game) {
  return game.is_classic() && game.distance() >= std::int64_t{16} * game.deck.top() + 64;
}

Crossing crossing_in_the_limit(const Game& game) {
  const int n = game.deck.top();
  Crossing crossing;
  crossing.fill(std::vector<double>(n));
  for (int past = 0; past < n; ++past) crossing[0][past] = share(2 * (n - past), n * (n + 1.0));
  return crossing;
}

Job<Crossing> crossing_by_window(const Game& game, std::int64_t line) {
  constexpr std::int64_t slice = Pace::slice / 8;
  const auto n = static_cast<std::size_t>(game.deck.top());
  const bool aces_apart = game.keeps_aces_apart();
  std::array<Visits, 2> visits;
  for (Visits& row : visits) row.ring.resize(n);
  std::size_t newest = 0;
  visits[0].replace(newest, 1);
  const std::int64_t sums = line - game.start.sum - 1;
  for (std::int64_t done = 0; done < sums; done += slice) {
    visit(visits, newest, std::min(slice, sums - done), aces_apart);
    co_yield share(done, sums);
  }
  // Landing j past the line takes a card from one of the last n − j sums.
  Crossing crossing;
  for (std::size_t row = 0; row < 2; ++row) {
    crossing[row].resize(n);
    CompensatedSum within_reach;
    for (std::size_t back = 0; back < n; ++back) {
      within_reach.add(visits[row].ring[(newest + n - back) % n]);
      crossing[row][n - 1 - back] = within_reach.value() / static_cast<double>(n);
    }
  }
  if (aces_apart) {
    const double by_ace = visits[0].ring[newest] / static_cast<double>(n);
    crossing[0][0] -= by_ace;
    crossing[1][0] += by_ace;
  }
  co_return with_held_ace(game, std::move(crossing));
}

Job<Crossing> crossing_by_squaring(const Game& game, std::int64_t line) {
  const int top = game.deck.top();
  std::vector<double> deck(top);
  for (int kind = 0; kind < game.deck.kinds(); ++kind) {
    deck[top - game.deck.card(kind).value] = game.deck.card(kind).chance;
  }
  Polynomials terms;
  terms.fill(std::vector<double>(top));
  terms[0][0] = 1;
  const auto power = static_cast<std::uint64_t>(line - game.start.sum + top - 1);
  const int bits = std::bit_width(power);
  Pace pace;
  for (int bit = bits - 1; bit >= 0; --bit) {
    terms = square(terms, (power >> bit) % 2);
    reduce(terms, deck, game.keeps_aces_apart());
    if (pace.due(2 * deck.size() * deck.size())) co_yield share(bits - bit, bits);
  }
  for (std::vector<double>& row : terms) std::ranges::reverse(row);
  co_return with_held_ace(game, std::move(terms));
}

}  // namespace brink::cards
