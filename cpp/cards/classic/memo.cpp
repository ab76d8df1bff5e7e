#include "cards/classic/memo.hpp"

#include <optional>
#include <vector>

#include "cards/rule.hpp"

namespace brink::cards {
namespace {

using Memo = std::vector<std::optional<Chances>>;

Chances solve_once(const Game& game, Hand hand, Memo& memo) {
  if (!game.draws(hand)) return final_chances(game, hand);
  const auto state = static_cast<std::size_t>(state_index(game, hand));
  if (state >= memo.size()) memo.resize(state + 1);
  if (const std::optional<Chances>& known = memo[state]) return *known;
  Chances chances;
  for (const Transition draw : Transitions(game, hand)) {
    chances.add(solve_once(game, draw.to, memo), draw.chance);
  }
  memo[state] = chances;
  return chances;
}

}  // namespace

Chances by_memo(const Game& game) {
  Memo memo;
  return solve_once(game, game.start, memo);
}

}  // namespace brink::cards
