#include "cards/views/table.hpp"

#include <algorithm>
#include <ranges>

#include "cards/reachable.hpp"
#include "cards/rule.hpp"
#include "cards/tuned/ring_table.hpp"
#include "cards/views/win_chance.hpp"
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

/// The entry for the start of `game`, without its sources.
Job<TableEntry> entry_for(const Game& game, Chances chances) {
  constexpr std::int64_t most_fractions = 30;
  TableEntry entry;
  entry.sum = game.start.sum;
  entry.has_ace = game.start.has_ace;
  entry.draws = game.draws(game.start);
  if (game.distance() > most_fractions) {
    entry.win = co_await win_chance(game, chances);
    co_return entry;
  }
  const ExactAnswer answer = co_await exact(game);
  entry.win = {ratio_of(answer.win.numerator, answer.win.denominator),
               ratio_of(answer.lose.numerator, answer.lose.denominator),
               answer.win.denominator == 1};
  entry.exact = answer;
  co_return entry;
}

}  // namespace

Job<TableSheet> table_sheet(const Game& game) {
  constexpr std::int64_t most_sums = 100;
  if (game.deck.top() > limits::table_view_card) {
    refuse_too_large(game.deck.is_run() ? "n" : "deck", "wideTable",
                     {{"top", game.deck.top()}, {"limit", limits::table_view_card}});
  }
  TableSheet sheet;
  sheet.whole = game.distance() <= most_sums;
  sheet.slides = game.is_classic();
  for (int kind = 0; kind < game.deck.kinds(); ++kind) {
    const Card card = game.deck.card(kind);
    sheet.deck.push_back({card.value, exact_amount(card.weight, game.deck.total_weight())});
  }
  const std::int64_t lowest = std::max(game.start.sum, game.a - most_sums);
  const std::vector<Hand> hands = hands_from(game, lowest);
  std::vector<int> index_at(place_of(hands.back(), lowest) + 1);
  RingTable table(game);
  for (const Hand hand : std::views::reverse(hands)) {
    co_await table.fill_down_to(hand.sum);
    const Game from_here = with_start(game, hand);
    const Chances chances = game.draws(hand) ? table.at(hand) : final_chances(game, hand);
    TableEntry entry = co_await entry_for(from_here, chances);
    if (entry.draws) {
      for (const Transition draw : Transitions(game, hand)) {
        entry.sources.push_back(index_at[place_of(draw.to, lowest)]);
      }
    }
    index_at[place_of(hand, lowest)] = static_cast<int>(sheet.entries.size());
    sheet.entries.push_back(std::move(entry));
  }
  co_return sheet;
}

}  // namespace brink::cards
