#include "cards/tuned/ring_table.hpp"

#include <bit>

#include "common/arithmetic.hpp"

namespace brink::cards {
namespace {

/// Whether to use a sliding window, which needs cards 1..n. Sliding subtracts, and with soft aces
/// and a short run a chance can be so small that the rounding error would swamp it. Those games sum
/// over every card instead, which is cheap for a short run.
bool can_slide(const Game& game) { return game.is_classic() || game.deck.is_long_run(); }

// Every term of a mean is positive, so relative errors add up along a hand:
//
//     error ≤ draws × roundings per draw × 2^-53
//
// Dividing by win + lose at the end can double that, and the promise is 1e-9.
bool is_too_long_for_doubles(const Game& game) {
  double mean_card = 0;
  for (int kind = 0; kind < game.deck.kinds(); ++kind) {
    mean_card += game.deck.card(kind).value * game.deck.card(kind).chance;
  }
  const double draws = static_cast<double>(game.distance()) / mean_card;
  // Three roundings to find a card's chance, one to multiply, and one to add each further card.
  const int roundings = 4 + (game.deck.kinds() - 1);
  return draws * roundings * unit_roundoff > 4e-10;
}

SplitNumber<Pair> split_win_and_lose(Chances chances) {
  return split_number(Pair{chances.win, chances.lose});
}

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
      const Chances ending = entry({sum, row == 1}) = final_chances(game, {sum, row == 1});
      if (sum == game.a) continue;
      windows_[row].win.add(ending.win);
      windows_[row].lose.add(ending.lose);
    }
  }
  if (!can_slide(game) && is_too_long_for_doubles(game)) change_to_split_numbers();
}

void RingTable::change_to_split_numbers() {
  for (int row = 0; row < game_.rows(); ++row) {
    for (const Chances chances : rows_[row]) {
      split_rows_[row].push_back(split_win_and_lose(chances));
    }
  }
  for (int kind = 0; kind < game_.deck.kinds(); ++kind) {
    split_chances_.push_back(split_chance(game_.deck.card(kind).weight, game_.deck.total_weight()));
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
    entry(hand) = !hand.has_ace || game_.draws(hand) ? drawing : final_chances(game_, hand);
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
      entry(hand) = game_.draws(hand) ? mean : final_chances(game_, hand);
    }
  }
}

void RingTable::fill_in_split_numbers(int sums) {
  const auto split_entry = [&](Hand hand) -> SplitNumber<Pair>& {
    return split_rows_[hand.row()][static_cast<std::size_t>(hand.sum) & mask_];
  };
  for (; sums > 0; --sums) {
    --lowest_;
    for (int row = 0; row < game_.rows(); ++row) {
      const Hand hand{lowest_, row == 1};
      SplitSum<Pair> mean;
      for (int kind = 0; kind < game_.deck.kinds(); ++kind) {
        mean.add_product(split_chances_[kind],
                         split_entry(game_.after(hand, game_.deck.card(kind).value)));
      }
      split_entry(hand) =
          game_.draws(hand) ? mean.total() : split_win_and_lose(final_chances(game_, hand));
      const Pair rounded = split_entry(hand).value();
      entry(hand) = {rounded[0], rounded[1]};
    }
  }
}

Job<Done> RingTable::fill_down_to(std::int64_t sum) {
  const std::int64_t slice = static_cast<std::int64_t>(Pace::slice) / 2 / work_per_sum(game_);
  while (lowest_ > sum) {
    const auto sums = static_cast<int>(std::min(slice, lowest_ - sum));
    if (can_slide(game_)) {
      fill_by_window(sums);
    } else if (split_chances_.empty()) {
      fill_by_mean(sums);
    } else {
      fill_in_split_numbers(sums);
    }
    if (lowest_ > sum) co_yield divide(game_.a - lowest_, game_.a - sum);
  }
  co_return Done{};
}

Job<Chances> by_ring_table(const Game& game) {
  if (!game.draws(game.start)) co_return final_chances(game, game.start);
  RingTable table(game);
  co_await table.fill_down_to(game.start.sum);
  co_return table.at(game.start);
}

}  // namespace brink::cards
