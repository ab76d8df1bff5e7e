#include "cards/views/history_table.hpp"

#include <algorithm>
#include <array>

#include "cards/rule.hpp"

namespace brink::cards {
namespace {

constexpr std::size_t most_drawing_hands = 60;

/// Empty if more than `most_drawing_hands` of them draw.
std::vector<Hand> hands_after(const Game& game, Hand first) {
  std::vector<Hand> hands{first};
  std::size_t drawing = 0;
  for (std::size_t next = 0; next < hands.size(); ++next) {
    if (!game.draws(hands[next])) continue;
    if (++drawing > most_drawing_hands) return {};
    for (const Transition draw : Transitions(game, hands[next])) {
      const Hand hand = as_listed(game, draw.to);
      if (std::ranges::find(hands, hand) == hands.end()) hands.push_back(hand);
    }
  }
  return hands;
}

/// The hand after the highest card that uses at most a quarter of the distance left, or else after
/// the lowest. It nears `a` quickly, and still leaves several draws.
Hand one_card_later(const Game& game, Hand hand) {
  const Transitions draws(game, hand);
  int kind = draws.card(0).value == 0 && draws.size() > 1 ? 1 : 0;
  while (kind + 1 < draws.size() && 4 * draws.card(kind + 1).value <= game.a - hand.sum) ++kind;
  // Only zeros may be left that do not end the hand.
  return game.draws(draws[kind].to) ? draws[kind].to : draws[0].to;
}

}  // namespace

Hand as_listed(const Game& game, Hand hand) {
  const bool has_run_out = game.has_run_out(hand);
  if (!game.draws(hand) && !game.asks_count() && !has_run_out) hand.drawn = 0;
  return hand;
}

HandList hands_to_show(const Game& game) {
  constexpr int most_tries = 2000;
  HandList list;
  Hand first = game.start;
  for (int tries = 0; tries < most_tries && (list.hands = hands_after(game, first)).empty();
       ++tries) {
    list.is_whole = false;
    first = one_card_later(game, first);
  }
  // A draw raises the sum or, with a card worth 0, the count.
  const auto order = [&](Hand hand) {
    return std::array<std::int64_t, 5>{-hand.sum, game.draws(hand), -hand.drawn, hand.row(),
                                       hand.taken};
  };
  // An insertion sort, since the list is short.
  for (auto next = list.hands.begin(); next != list.hands.end(); ++next) {
    for (auto hand = next; hand != list.hands.begin() && order(*hand) < order(hand[-1]); --hand) {
      std::swap(*hand, hand[-1]);
    }
  }
  return list;
}

std::vector<int> cards_drawn(const Game& game, Hand hand) {
  std::vector<int> values;
  if (!game.is_real_deck()) return values;
  game.removals->for_each(hand.taken, [&](int kind, int copies) {
    values.insert(values.begin(), copies, game.listed[kind].value);
  });
  return values;
}

}  // namespace brink::cards
