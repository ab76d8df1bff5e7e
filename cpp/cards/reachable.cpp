#include "cards/reachable.hpp"

#include <algorithm>
#include <numeric>

namespace brink::cards {
namespace {

constexpr std::int64_t unreachable_sum = std::int64_t{1} << 62;

}  // namespace

ReachableHands::ReachableHands(const Game& game)
    : game_(game), tracks_aces_(game.tracks_drawn_aces()) {
  const int first = tracks_aces_ ? 1 : 0;
  if (first == game.deck.kinds()) return;
  const int smallest = game.deck.card(first).value;
  least_sum_.assign(smallest, unreachable_sum);
  least_sum_[0] = 0;
  for (int kind = first + 1; kind < game.deck.kinds(); ++kind) {
    // This finds shortest paths between remainders. The card links r to r + value, which forms
    // cycles. Going twice round each cycle ensures that one whole lap starts from its least sum.
    const int value = game.deck.card(kind).value;
    const int cycles = std::gcd(value, smallest);
    for (int cycle = 0; cycle < cycles; ++cycle) {
      for (int from = cycle, moves = 0; moves < 2 * smallest / cycles; ++moves) {
        const int to = (from + value) % smallest;
        least_sum_[to] = std::min(least_sum_[to], least_sum_[from] + value);
        from = to;
      }
    }
  }
}

bool ReachableHands::contains(Hand hand) const {
  const std::int64_t gain = hand.sum - game_.start.sum;
  if (hand.has_ace != game_.start.has_ace) return tracks_aces_ && gain > 0;
  if (gain <= 0 || least_sum_.empty()) return gain == 0;
  return gain >= least_sum_[static_cast<std::size_t>(gain % std::ssize(least_sum_))];
}

bool ReachableHands::is_dealt(Hand hand, const std::vector<Hand>& drawing_near_a) const {
  for (int kind = 0; kind < game_.deck.kinds(); ++kind) {
    const int value = game_.deck.card(kind).value;
    for (const Hand from : {Hand{hand.sum - value, false}, Hand{hand.sum - value, true}}) {
      const bool drew = from.sum < game_.a - game_.soft_bonus
                            ? contains(from)
                            : std::ranges::count(drawing_near_a, from) > 0;
      if (drew && game_.after(from, value) == hand) return true;
    }
  }
  return false;
}

std::int64_t ReachableHands::count() const {
  const std::int64_t distance = game_.distance();
  if (!game_.has_soft_aces()) {
    std::int64_t hands = 0;
    for (const std::int64_t least : least_sum_) {
      if (least < distance) hands += (distance - least - 1) / std::ssize(least_sum_) + 1;
    }
    return hands;
  }
  // From a − `soft_bonus` on, a soft hand may stop, so `contains` can name a hand that never really
  // occurs. Those last few are checked one by one.
  std::vector<Hand> drawing_near_a;
  std::int64_t hands = 0;
  const std::int64_t first_stop = game_.a - game_.soft_bonus;
  for (std::int64_t sum = game_.start.sum; sum < game_.a; ++sum) {
    for (const bool has_ace : {false, true}) {
      const Hand hand{sum, has_ace};
      if (!contains(hand) || !game_.draws(hand)) continue;
      if (sum > first_stop && hand != game_.start && !is_dealt(hand, drawing_near_a)) continue;
      ++hands;
      if (sum >= first_stop) drawing_near_a.push_back(hand);
    }
  }
  return hands;
}

}  // namespace brink::cards
