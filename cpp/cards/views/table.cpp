#include "cards/views/table.hpp"

#include <algorithm>

#include "cards/counting/find_stops.hpp"
#include "cards/reachable.hpp"
#include "cards/rule.hpp"
#include "cards/views/asked.hpp"
#include "cards/views/history_table.hpp"
#include "common/arithmetic.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"

namespace brink::cards {
namespace {

/// Numbers the hands with sums from `lowest` on, in rising order.
std::size_t place_of(Hand hand, std::int64_t lowest) {
  return static_cast<std::size_t>(2 * (hand.sum - lowest) + hand.row());
}

/// The reachable hands with a sum of at least `lowest`, in ascending order. Every hand with a lower
/// sum must still be drawing.
std::vector<Hand> hands_from(const Game& game, std::int64_t lowest) {
  const ReachableHands reachable(game);
  const std::int64_t first = lowest - game.deck.top();
  const std::int64_t end = std::max(game.a, lowest) + game.deck.top();
  std::vector<bool> dealt(place_of({end}, first));
  std::vector<Hand> hands;
  for (std::int64_t sum = first; sum < end; ++sum) {
    for (int row = 0; row < game.rows(); ++row) {
      const Hand hand{sum, row == 1};
      const bool occurs = sum <= lowest ? reachable.contains(hand) : dealt[place_of(hand, first)];
      if (!occurs) continue;
      if (sum >= lowest) hands.push_back(hand);
      if (!game.draws(hand)) continue;
      for (const Transition draw : Transitions(game, hand)) dealt[place_of(draw.to, first)] = true;
    }
  }
  return hands;
}

HandList hands_by_sum(const Game& game) {
  constexpr std::int64_t most_sums = 100;
  static_assert(most_sums >= limits::ace_high, "No soft hand may stop below the lowest sum shown.");
  HandList list{hands_from(game, std::max(game.start.sum, game.a - most_sums)),
                game.distance() <= most_sums};
  std::ranges::reverse(list.hands);
  return list;
}

/// The entry for the start of `game`, without its terms.
Job<TableEntry> entry_for(const Game& game) {
  constexpr std::int64_t most_fractions = 30;
  constexpr double quick_fraction = 1e7;
  const Hand hand = game.start;
  TableEntry entry{hand.sum,         hand.has_ace,   hand.drawn, cards_drawn(game, hand),
                   game.draws(hand), game.wins(hand)};
  entry.asked = co_await asked_value(game);
  if (game.distance() > most_fractions) co_return entry;
  if (!has_ring_table(game) &&
      stops_work(game, quickest_stops_method(game, true), true) > quick_fraction) {
    co_return entry;
  }
  const Fraction exact = co_await asked_fraction(game);
  entry.exact = exact;
  entry.asked.value = ratio_of(exact.numerator, exact.denominator);
  if (game.ask == Ask::mean) co_return entry;
  entry.exact_rest = complement(exact);
  entry.asked.rest = ratio_of(exact.denominator - exact.numerator, exact.denominator);
  co_return entry;
}

}  // namespace

Job<TableSheet> table_sheet(const Game& game) {
  if (game.deck.top() > limits::table_view_card) {
    refuse_too_large(game.deck.is_run() ? "n" : "deck", "wideTable",
                     {{"top", game.deck.top()}, {"limit", limits::table_view_card}});
  }
  const HandList list = game.needs_history() ? hands_to_show(game) : hands_by_sum(game);
  if (list.hands.empty()) refuse_too_large("a", "longHistory");
  TableSheet sheet;
  sheet.whole = list.is_whole;
  sheet.slides = game.is_classic() && (game.ask == Ask::win || game.ask == Ask::sum);
  const bool skips_zeros = !game.needs_history() && game.deck.zero_weight() > 0;
  sheet.cards_per_draw = skips_zeros ? exact_amount(game.listed_total, game.deck.nonzero_weight())
                                     : exact_amount(1, 1);
  for (const Hand hand : list.hands) {
    const Game from_here = with_start(game, hand);
    TableEntry entry = co_await entry_for(from_here);
    if (entry.draws) {
      const Transitions draws(game, hand);
      for (const Transition draw : draws) {
        const auto source =
            std::ranges::find(list.hands, as_listed(game, draw.to)) - list.hands.begin();
        entry.terms.push_back(
            {static_cast<int>(source), exact_amount(draw.weight, draws.total_weight())});
      }
    }
    sheet.entries.push_back(std::move(entry));
    co_yield divide(sheet.entries.size(), list.hands.size());
  }
  co_return sheet;
}

}  // namespace brink::cards
