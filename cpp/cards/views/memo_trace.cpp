#include "cards/views/memo_trace.hpp"

#include <algorithm>

#include "cards/rule.hpp"

namespace brink::cards {

MemoTrace::MemoTrace(const Game& game)
    : game_(game),
      sums_followed_(std::clamp(4'000'000 / game.deck.kinds(), 4000, 200'000)),
      seen_(2 * static_cast<std::size_t>(sums_followed_)) {}

std::size_t MemoTrace::place_of(Hand hand) const {
  return static_cast<std::size_t>(std::min(state_index(game_, hand), 2 * sums_followed_));
}

bool MemoTrace::knows(Hand hand) const {
  const std::size_t place = place_of(hand);
  // `seen_` covers only the first hands. Beyond them, assume that a hand is in the memo once any
  // hidden branch has gone that far.
  return place < seen_.size() ? seen_[place] : !complete_;
}

void MemoTrace::enter(Hand hand) {
  if (place_of(hand) < seen_.size()) seen_[place_of(hand)] = true;
}

CallCount MemoTrace::skip(Hand hand, int first) {
  const bool was_complete = complete_;
  bool went_too_far = false;
  std::int64_t solved = 0;
  std::int64_t calls = 0;
  std::vector<std::pair<Hand, int>> waiting{{hand, first}};
  while (!waiting.empty()) {
    const auto [from, first_kind] = waiting.back();
    waiting.pop_back();
    const Transitions draws(game_, from);
    calls += draws.size() - first_kind;
    for (int kind = first_kind; kind < draws.size(); ++kind) {
      const Hand next = draws[kind].to;
      if (next.sum >= game_.a) break;
      if (!game_.draws(next)) continue;
      if (place_of(next) >= seen_.size()) {
        went_too_far = true;
        break;
      }
      if (seen_[place_of(next)]) continue;
      enter(next);
      waiting.emplace_back(next, 0);
      ++solved;
    }
  }
  complete_ = complete_ && !went_too_far;
  const bool all_remembered = solved == 0 && !was_complete;
  return {calls, !went_too_far || all_remembered};
}

}  // namespace brink::cards
