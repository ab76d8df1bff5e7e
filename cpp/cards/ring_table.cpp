#include "cards/ring_table.hpp"

#include <bit>

#include "common/arithmetic.hpp"

namespace brink::cards {
namespace {

/// A window subtracts, and soft aces with few cards can make a chance too small to survive that.
bool can_slide(const Game& game) { return game.is_classic() || game.deck.is_long_run(); }

}  // namespace

std::int64_t RingTable::work_per_sum(const Game& game) {
  return std::int64_t{game.rows()} * (can_slide(game) ? 4 : game.deck.kinds() + 3);
}

RingTable::RingTable(const Game& game)
    : game_(game),
      lowest_(game.a),
      mask_(std::bit_ceil(static_cast<std::size_t>(game.deck.top()) + 1) - 1) {
  for (int row = 0; row < game_.rows(); ++row) {
    rows_[row].resize(mask_ + 1);
    for (std::int64_t sum = game.a; sum < game.a + game.deck.top(); ++sum) {
      const Chances ending = entry({sum, row == 1}) = settled(game, {sum, row == 1});
      if (sum == game.a) continue;
      windows_[row].win.add(ending.win);
      windows_[row].lose.add(ending.lose);
    }
  }
}

void RingTable::fill_by_window(int sums) {
  const int n = game_.deck.top();
  const double chance = 1.0 / n;
  const auto fill = [&](Hand hand, WindowSums& window) {
    const Chances by_ace = at(game_.after(hand, 1));
    const Chances drawing{chance * (by_ace.win + window.win.value()),
                          chance * (by_ace.lose + window.lose.value())};
    const Chances entering = at({hand.sum + 1, hand.has_ace});
    const Chances leaving = at({hand.sum + n, hand.has_ace});
    window.win.add(entering.win - leaving.win);
    window.lose.add(entering.lose - leaving.lose);
    entry(hand) = !hand.has_ace || game_.draws(hand) ? drawing : settled(game_, hand);
  };
  WindowSums plain = windows_[0];
  const std::int64_t end = lowest_ - sums;
  for (std::int64_t sum = lowest_ - 1; sum >= end; --sum) {
    if (game_.has_soft_aces()) fill({sum, true}, windows_[1]);
    fill({sum, false}, plain);
  }
  windows_[0] = plain;
  lowest_ = end;
}

void RingTable::fill_by_mean(int sums) {
  for (; sums > 0; --sums) {
    --lowest_;
    for (int row = 0; row < game_.rows(); ++row) {
      const Hand hand{lowest_, row == 1};
      Chances mean;
      for (int kind = 0; kind < game_.deck.kinds(); ++kind) {
        const Card card = game_.deck.card(kind);
        mean.add(at(game_.after(hand, card.value)), card.chance);
      }
      entry(hand) = game_.draws(hand) ? mean : settled(game_, hand);
    }
  }
}

Job<Done> RingTable::fill_down_to(std::int64_t sum) {
  const std::int64_t slice = static_cast<std::int64_t>(Pace::slice) / 2 / work_per_sum(game_);
  while (lowest_ > sum) {
    const auto sums = static_cast<int>(std::min(slice, lowest_ - sum));
    if (can_slide(game_)) {
      fill_by_window(sums);
    } else {
      fill_by_mean(sums);
    }
    if (lowest_ > sum) co_yield share(game_.a - lowest_, game_.a - sum);
  }
  co_return Done{};
}

}  // namespace brink::cards
