#include "cards/check.hpp"

#include <algorithm>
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

/// The weight of each value from 0.
std::vector<std::uint64_t> check_weights(const RawGame& raw) {
  std::vector<std::uint64_t> weights(limits::deck_value + 1);
  if (!raw.deck) {
    const std::int64_t n = whole_to_limit(raw.n, "n", 1, limits::highest_card);
    if (n > limits::deck_value) {
      refuse_too_large("n", "realDeckValues", {{"limit", limits::deck_value}});
    }
    std::fill_n(weights.begin() + 1, n, 1);
    return weights;
  }
  if (raw.n) reject("deck", "twoDecks");
  check_length(raw.deck->size(), "deck");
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
  return weights;
}

void list_cards(const std::vector<std::uint64_t>& weights, Game& game) {
  for (int value = 0; value < std::ssize(weights); ++value) {
    if (weights[value] > 0) game.listed.push_back({value, weights[value]});
    game.listed_total += weights[value];
  }
  if (game.is_real_deck() && game.listed_total > limits::real_deck_cards) {
    refuse_too_large("deck", "realDeckCards", {{"limit", limits::real_deck_cards}});
  }
}

}  // namespace

Game check(const RawGame& raw) {
  static constexpr std::array ace_rules{"one", "soft", "hit-soft"};
  Game game;
  if (raw.replace == "false") game.removals = std::make_shared<Removals>();
  const bool is_listed = raw.deck || game.is_real_deck();
  std::vector<std::uint64_t> weights;
  if (is_listed) weights = check_weights(raw);
  game.deck = is_listed
                  ? Deck(weights)
                  : Deck(static_cast<int>(whole_to_limit(raw.n, "n", 1, limits::highest_card)));
  if (raw.replace && raw.replace != "true" && raw.replace != "false") {
    reject("replace", "trueOrFalse");
  }
  game.a = whole_to_limit(raw.a, "a", 0, limits::sum);
  // b may pass the limit on a by the highest card, so that even with the largest a every ending can
  // be a win.
  game.b = whole_to_limit(raw.b, "b", 0, limits::sum + limits::highest_card);
  game.ace = static_cast<AceRule>(one_of(raw.ace, "ace", ace_rules));
  game.soft_bonus =
      static_cast<int>(whole_to_limit(raw.ace_high.value_or(11), "aceHigh", 1, limits::ace_high)) -
      1;
  if (game.soft_bonus == 0) game.ace = AceRule::one;
  check_length(raw.hand.size(), "hand");
  for (const RawNumber card : raw.hand) {
    const std::int64_t value = whole_to_limit(card, {"hand", "handCard"}, 0, limits::highest_card);
    game.start = game.after(game.start, static_cast<int>(value));
    if (!game.is_real_deck()) continue;
    if (value > limits::deck_value || weights[value] == 0) {
      reject("hand", "handNotInDeck", {{"value", value}});
    }
    --weights[value];
  }
  list_cards(weights, game);
  if (!game.start.has_ace && game.deck.card(0).value != 1) game.ace = AceRule::one;
  // Where no ace counts high, `aceHigh` must change nothing, not even the sample that a seed gives.
  if (!game.has_soft_aces()) game.soft_bonus = Game{}.soft_bonus;
  if (game.has_soft_aces() && game.a > limits::soft_sum) {
    refuse_too_large("a", "softSum", {{"limit", limits::soft_sum}});
  }
  return game;
}

void check_question(Game& game, const RawName& ask, RawNumber target) {
  static constexpr std::array names{"win", "sum", "draws", "at-most", "mean"};
  game.ask = static_cast<Ask>(one_of(ask, "ask", names));
  if (game.ask == Ask::sum) {
    game.target = whole_to_limit(target, "target", 0, limits::sum + limits::highest_card);
  }
  if (game.asks_count()) game.target = whole_to_limit(target, "target", 0, limits::real_deck_cards);
}

}  // namespace brink::cards
