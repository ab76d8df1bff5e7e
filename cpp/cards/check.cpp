#include "cards/check.hpp"

#include <array>

#include "common/error.hpp"
#include "common/limits.hpp"

namespace brink::cards {
namespace {

void check_length(std::size_t entries, const char* field) {
  if (entries > limits::list_entries) {
    refuse_too_large(field, "longList", {{"field", field}, {"limit", limits::list_entries}});
  }
}

Deck check_deck(const RawGame& raw) {
  if (!raw.deck) return Deck(static_cast<int>(whole_to_limit(raw.n, "n", 1, limits::highest_card)));
  if (raw.n) reject("deck", "twoDecks");
  check_length(raw.deck->size(), "deck");
  std::vector<std::uint64_t> weights(limits::deck_value + 1);
  bool can_advance = false;
  for (const RawCard& card : *raw.deck) {
    const std::int64_t value =
        whole_to_limit(card.value, {"deck", "cardValue"}, 0, limits::deck_value);
    const std::int64_t weight =
        whole_to_limit(card.weight, {"deck", "cardWeight"}, 0, limits::weight);
    weights[static_cast<std::size_t>(value)] += static_cast<std::uint64_t>(weight);
    can_advance = can_advance || (value > 0 && weight > 0);
  }
  if (!can_advance) {
    reject("deck", "deckNeverAdvances");
  }
  return Deck(weights);
}

}  // namespace

Game check(const RawGame& raw) {
  static constexpr std::array ace_rules{"one", "soft", "hit-soft"};
  Game game;
  game.deck = check_deck(raw);
  game.a = whole_to_limit(raw.a, "a", 0, limits::sum);
  // b may pass the limit on a by the highest card, so that even with the largest a every ending can
  // be a win.
  game.b = whole_to_limit(raw.b, "b", 0, limits::sum + limits::highest_card);
  game.ace = static_cast<AceRule>(one_of(raw.ace, "ace", ace_rules));
  check_length(raw.hand.size(), "hand");
  for (const RawNumber card : raw.hand) {
    const std::int64_t value = whole_to_limit(card, {"hand", "handCard"}, 0, limits::highest_card);
    game.start = game.after(game.start, static_cast<int>(value));
  }
  if (!game.start.has_ace && game.deck.card(0).value != 1) game.ace = AceRule::one;
  if (game.has_soft_aces() && game.a > limits::soft_sum) {
    refuse_too_large("a", "softSum", {{"limit", limits::soft_sum}});
  }
  return game;
}

}  // namespace brink::cards
