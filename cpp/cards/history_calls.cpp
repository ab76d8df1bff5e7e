#include "cards/history_calls.hpp"

#include <vector>

#include "cards/rule.hpp"
#include "common/arithmetic.hpp"
#include "common/limits.hpp"

namespace brink::cards {

CallCount HistoryCalls::from(Hand hand) const {
  if (!game_->draws(hand)) return {};
  const auto found = counts_.find(state_index(*game_, hand));
  return found == counts_.end() ? CallCount{1, false} : found->second;
}

Job<HistoryCalls> HistoryCalls::fill(const Game& game) {
  constexpr std::int64_t most_calls = 1'000'000;
  struct OpenCall {
    Hand hand;
    Transitions draws;
    int next = 0;
    CallCount count;
  };
  HistoryCalls found(game);
  std::vector<OpenCall> stack;
  if (game.draws(game.start)) stack.push_back({game.start, Transitions(game, game.start)});
  for (Pace pace; !stack.empty();) {
    OpenCall& call = stack.back();
    if (call.next == call.draws.size()) {
      found.memo_calls_ += call.draws.size();
      found.counts_[state_index(game, call.hand)] = std::move(call.count);
      stack.pop_back();
      continue;
    }
    const Hand next = call.draws[call.next].to;
    const bool is_new = game.draws(next) && !found.counts_.contains(state_index(game, next));
    const bool has_room = found.memo_calls_ < most_calls &&
                          std::ssize(found.counts_) < limits::real_deck_hands &&
                          std::ssize(stack) < limits::recursion_depth;
    if (is_new && has_room) {
      stack.push_back({next, Transitions(game, next)});
      continue;
    }
    found.is_complete_ = found.is_complete_ && !is_new;
    const CallCount below = found.from(next);
    call.count.calls += below.calls;
    call.count.exact = call.count.exact && below.exact;
    ++call.next;
    if (pace.due(200)) co_yield divide(std::min(found.memo_calls_, most_calls), most_calls);
  }
  co_return found;
}

}  // namespace brink::cards
