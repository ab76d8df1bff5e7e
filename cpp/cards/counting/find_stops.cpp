#include "cards/counting/find_stops.hpp"

#include <bit>
#include <cmath>

#include "cards/counting/by_hands.hpp"
#include "cards/counting/by_subsets.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"

namespace brink::cards {
namespace {

/// Whether every hand is sure to draw the whole of a real deck, or nothing at all.
bool has_one_ending(const Game& game) {
  if (!game.draws(game.start)) return true;
  return game.is_real_deck() &&
         with_whole_deck(game).sum + (game.has_soft_aces() ? game.soft_bonus : 0) < game.a;
}

/// An upper bound on the hands that draw from a real deck: the sets of its cards that add up to
/// less than the distance. It stops counting past `limits::real_deck_hands`.
double real_deck_hands(const Game& game) {
  if (game.distance() > limits::soft_sum) return HUGE_VAL;
  // sets[s] is the number of sets of the kinds so far that add up to s.
  std::vector<std::int64_t> sets(static_cast<std::size_t>(game.distance()));
  sets[0] = 1;
  std::int64_t total = 1;
  const Transitions draws(game, game.start);
  for (int kind = 0; kind < draws.size() && total <= limits::real_deck_hands; ++kind) {
    const Card card = draws.card(kind);
    const auto choices = static_cast<std::int64_t>(card.weight) + 1;
    const std::int64_t too_many = choices * card.value;
    // Allow any number of copies, and then take away the sets with too many.
    for (std::int64_t sum = card.value; card.value > 0 && sum < std::ssize(sets); ++sum) {
      sets[sum] += sets[sum - card.value];
    }
    total = 0;
    for (std::int64_t sum = std::ssize(sets) - 1; sum >= 0; --sum) {
      if (card.value == 0) sets[sum] *= choices;
      if (card.value > 0 && sum >= too_many) sets[sum] -= sets[sum - too_many];
      total += sets[sum];
    }
  }
  return total > limits::real_deck_hands ? HUGE_VAL : static_cast<double>(total);
}

}  // namespace

double stops_work(const Game& game, StopsMethod method, bool is_exact) {
  if (has_one_ending(game)) return 0;
  const Transitions first(game, game.start);
  const auto draws = static_cast<double>(most_draws(game));
  const double kinds = first.size();
  const double span = game.deck.top() + 2 * game.soft_bonus;
  const double words =
      is_exact ? draws * binary_log(static_cast<double>(first.total_weight())) / 32 : 0;
  const double number_bytes = is_exact ? 48 + 4 * words : 8;
  const double number_work = is_exact ? 64 + 2 * words : 1;
  const double sums = std::min(static_cast<double>(game.distance()), draws * game.deck.top() + 1);

  // The numbers that are held at once, and the additions.
  double numbers = draws * span + 4 * draws;
  double work = 0;
  if (method == StopsMethod::subsets) {
    const double depth = std::bit_width(static_cast<unsigned>(first.size() - 1)) + 1;
    numbers += draws * sums * depth;
    work = draws * sums * static_cast<double>(first.total_weight()) * depth * number_work;
  } else if (game.is_real_deck()) {
    const double hands = real_deck_hands(game);
    numbers += hands;
    work = hands * kinds * (100 + number_work);
  } else {
    numbers += 8 * sums * game.rows();
    work = draws * sums * game.rows() * kinds * (4 + number_work / 2);
  }
  // Reducing each fraction takes time in proportion to the square of its length.
  work += (draws + span) * 32 * words * words;
  return numbers * number_bytes > limits::draw_by_draw_bytes ? HUGE_VAL : work;
}

StopsMethod quickest_stops_method(const Game& game, bool is_exact) {
  const bool has_choice = game.is_real_deck() && !game.has_soft_aces();
  return has_choice && stops_work(game, StopsMethod::subsets, is_exact) <=
                           stops_work(game, StopsMethod::hands, is_exact)
             ? StopsMethod::subsets
             : StopsMethod::hands;
}

template <class Number>
Job<Stops<Number>> find_stops(const Game& game, StopsMethod method) {
  if (has_one_ending(game)) {
    const bool draws = game.draws(game.start);
    const std::int64_t total = game.total(draws ? with_whole_deck(game) : game.start);
    Stops<Number> stops(total, 1,
                        draws ? static_cast<std::int64_t>(game.listed_total) : game.start.drawn);
    stops.add_round(1);
    stops.at(0, total) = Stops<Number>::certain();
    co_return stops;
  }
  const auto fits = [&](std::int64_t distance) {
    return stops_work(with_distance(game, distance), method, Stops<Number>::is_exact) <=
           limits::draw_by_draw_work;
  };
  if (!fits(game.distance())) {
    refuse_too_large("a", "drawByDrawWork",
                     {{"deck", game.is_real_deck() ? "real" : "endless"},
                      {"numbers", Stops<Number>::is_exact ? "fractions" : "decimals"},
                      {"fitting", game.start.sum + largest_that_fits(game.distance(), fits)}});
  }
  Job<Stops<Number>> job =
      method == StopsMethod::subsets ? by_subsets<Number>(game) : by_hands<Number>(game);
  co_return co_await job;
}

template Job<Stops<double>> find_stops(const Game&, StopsMethod);
template Job<Stops<BigInt>> find_stops(const Game&, StopsMethod);

}  // namespace brink::cards
