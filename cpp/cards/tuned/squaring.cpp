#include "cards/tuned/squaring.hpp"

#include <bit>
#include <numeric>

#include "common/arithmetic.hpp"
#include "common/simd.hpp"

namespace brink::cards {
namespace {

/// Where the hand may be, as a polynomial in z: a higher power is further from the line.
///
///     power of z:   0                …   top − 1   top        top + 1
///     sum:          line + top − 1   …   line      line − 1   line − 2
///
/// Each coefficient is the chance of that sum, so the terms below z^top have crossed the line. The
/// second polynomial is for hands that have drawn an ace.
using Polynomials = std::array<std::vector<double>, 2>;

/// Draws a card for every term that has not crossed, highest power first, until all have. A card v
/// turns z^e into z^(e − v), so this is the remainder modulo z^top − Σ chance(v) × z^(top − v).
[[gnu::noinline]] void reduce_modulo_deck(Polynomials& terms, std::span<const double> deck,
                                          bool tracks_aces) {
  const std::size_t top = deck.size();
  auto& [plain, with_ace] = terms;
  for (std::size_t power = plain.size(); power-- > top;) {
    add_scaled(&plain[power - top], deck.first(tracks_aces ? top - 1 : top), plain[power]);
    if (!tracks_aces) continue;
    add_scaled(&with_ace[power - top], deck, with_ace[power]);
    with_ace[power - 1] += deck.back() * plain[power];
  }
  double total = 0;
  for (std::vector<double>& row : terms) {
    row.resize(top);
    total = std::accumulate(row.begin(), row.end(), total);
  }
  // Rounding leaves the chances summing to 1 + ε, and each squaring would double ε. So rescale.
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

}  // namespace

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
    reduce_modulo_deck(terms, deck, game.tracks_drawn_aces());
    if (pace.due(2 * deck.size() * deck.size())) co_yield divide(bits - bit, bits);
  }
  for (std::vector<double>& row : terms) std::ranges::reverse(row);
  co_return with_held_ace(game, std::move(terms));
}

}  // namespace brink::cards
