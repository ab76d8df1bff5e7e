#include "cards/views/table.hpp"

#include "cards/exact.hpp"
#include "cards/ring_table.hpp"
#include "common/error.hpp"

namespace brink::cards {

Job<TableSheet> table_sheet(const Game& game) {
  constexpr int widest_card = 100;
  constexpr std::int64_t most_sums = 100;
  constexpr std::int64_t most_fractions = 30;
  if (game.deck.top() > widest_card) {
    refuse_too_large(game.deck.is_run() ? "n" : "deck", "wideTable",
                     {{"top", game.deck.top()}, {"limit", widest_card}});
  }
  TableSheet sheet;
  sheet.whole = game.distance() <= most_sums;
  sheet.slides = game.is_classic();
  for (int kind = 0; kind < game.deck.kinds(); ++kind) {
    const Card card = game.deck.card(kind);
    sheet.deck.push_back({card.value, exact_amount(card.weight, game.deck.total_weight())});
  }
  const std::int64_t highest = std::max(game.a, game.start.sum) + game.deck.top() - 1;
  const std::int64_t lowest = std::max(game.start.sum, game.a - most_sums);
  RingTable table(game);
  for (std::int64_t sum = highest; sum >= lowest; --sum) {
    co_await table.fill_down_to(sum);
    for (int row = 0; row < game.rows(); ++row) {
      const Hand hand{sum, row == 1};
      TableEntry entry;
      entry.sum = sum;
      entry.has_ace = hand.has_ace;
      entry.draws = game.draws(hand);
      entry.win.value = std::min(entry.draws ? table.at(hand).win : settled(game, hand).win, 1.0);
      if (game.a - sum <= most_fractions) {
        const Game from_here = with_start(game, hand);
        const Fraction win = (co_await exact(from_here)).win;
        entry.win = exact_amount(win.numerator, win.denominator);
      }
      for (int kind = 0; entry.draws && kind < game.deck.kinds(); ++kind) {
        const Hand next = game.after(hand, game.deck.card(kind).value);
        entry.sources.push_back(static_cast<int>(highest - next.sum) * game.rows() + next.row());
      }
      sheet.entries.push_back(std::move(entry));
    }
  }
  co_return sheet;
}

}  // namespace brink::cards
