#pragma once

#include <algorithm>
#include <type_traits>
#include <utility>
#include <vector>

#include "cards/game.hpp"
#include "common/fraction.hpp"

namespace brink::cards {

template <class Chance>
struct SumChance {
  std::int64_t sum = 0;
  Chance chance{};
};

/// The chances of stopping after exactly this many draws.
template <class Chance>
struct DrawCount {
  std::int64_t draws = 0;
  Chance win{};
  Chance lose{};
};

/// As a double, a chance is held times `stops_scale`, and one that is possible is kept from falling
/// below `stops_floor`. So 0 means impossible, and yet the floor is far too small to show in any
/// result.
inline constexpr double stops_scale = 0x1p600;
inline constexpr double stops_floor = 0x1p-600;

/// When a hand stops and on what total, jointly. Every question about the game can be answered from
/// it. `Number` is a double, or a big integer that holds a numerator.
template <class Number>
class Stops {
 public:
  static constexpr bool is_exact = std::is_same_v<Number, BigInt>;
  using Chance = std::conditional_t<is_exact, Fraction, double>;

  /// Final totals lie from `lowest` to `lowest` + `span` − 1. The first round is for hands that
  /// stop after `draws` cards.
  Stops(std::int64_t lowest, std::int64_t span, std::int64_t draws)
      : lowest_(lowest), span_(span), first_draws_(draws) {}

  /// A chance of 1 before any card is drawn.
  static Number certain() { return is_exact ? Number(1) : Number(stops_scale); }

  /// Adds a round for one more draw, from a deck that has `total_weight`. Numerators in it are over
  /// the product of all such totals so far.
  void add_round(std::uint64_t total_weight) {
    rounds_.push_back({total_weight, {}});
    if constexpr (is_exact) one_ *= total_weight;
  }

  /// The amount that stops on `total` in the round at `index`.
  Number& at(std::size_t index, std::int64_t total) {
    std::vector<Number>& amounts = rounds_[index].amounts;
    amounts.resize(static_cast<std::size_t>(span_));
    return amounts[static_cast<std::size_t>(total - lowest_)];
  }

  /// The amount still drawing after the last round. It is 0 unless the rounds were cut short.
  Number unfinished = 0;

  /// The sum of `weigh(total, draws)` × each amount.
  template <class Weigh>
  [[nodiscard]] Number sum_of(Weigh weigh) const {
    Number sum = 0;
    for (std::size_t index = 0; index < rounds_.size(); ++index) {
      if constexpr (is_exact) sum *= rounds_[index].total_weight;
      add_round_to(sum, index, weigh);
    }
    return sum;
  }

  /// The chance that an amount from `sum_of` stands for.
  [[nodiscard]] Chance chance_of(const Number& amount) const { return ratio(amount, one_); }

  [[nodiscard]] std::pair<Number, Number> win_and_lose(const Game& game) const {
    return {sum_of([&](std::int64_t total, std::int64_t /*draws*/) { return total < game.b; }),
            sum_of([&](std::int64_t total, std::int64_t /*draws*/) { return total >= game.b; })};
  }

  [[nodiscard]] Chance mean_draws() const {
    return chance_of(sum_of([](std::int64_t /*total*/, std::int64_t draws) { return draws; }));
  }

  /// The possible ones only, ascending.
  [[nodiscard]] std::vector<SumChance<Chance>> final_sums() const {
    std::vector<SumChance<Chance>> sums;
    for (std::int64_t past = 0; past < span_; ++past) {
      Number amount = 0;
      for (const Round& round : rounds_) {
        if constexpr (is_exact) amount *= round.total_weight;
        if (!round.amounts.empty()) amount += round.amounts[past];
      }
      if (amount != 0) sums.push_back({lowest_ + past, at_most_one(chance_of(amount))});
    }
    return sums;
  }

  /// The possible ones only, ascending.
  [[nodiscard]] std::vector<DrawCount<Chance>> draw_counts(const Game& game) const {
    std::vector<DrawCount<Chance>> counts;
    Number one = certain();
    for (std::size_t index = 0; index < rounds_.size(); ++index) {
      if constexpr (is_exact) one *= rounds_[index].total_weight;
      Number win = 0;
      Number lose = 0;
      add_round_to(win, index,
                   [&](std::int64_t total, std::int64_t /*draws*/) { return total < game.b; });
      add_round_to(lose, index,
                   [&](std::int64_t total, std::int64_t /*draws*/) { return total >= game.b; });
      if (win != 0 || lose != 0) {
        counts.push_back(
            {draws_in(index), at_most_one(ratio(win, one)), at_most_one(ratio(lose, one))});
      }
    }
    return counts;
  }

 private:
  struct Round {
    std::uint64_t total_weight;
    /// By total, from `lowest_`. Empty if no hand stops.
    std::vector<Number> amounts;
  };

  static Chance ratio(const Number& amount, const Number& one) {
    if constexpr (is_exact) {
      return lowest_terms(amount, one);
    } else {
      return amount / one;
    }
  }
  static double at_most_one(double chance) { return std::min(chance, 1.0); }
  static Fraction at_most_one(Fraction chance) { return chance; }

  [[nodiscard]] std::int64_t draws_in(std::size_t index) const {
    return first_draws_ + static_cast<std::int64_t>(index);
  }

  template <class Weigh>
  void add_round_to(Number& sum, std::size_t index, Weigh weigh) const {
    const std::vector<Number>& amounts = rounds_[index].amounts;
    for (std::int64_t past = 0; past < std::ssize(amounts); ++past) {
      add_product(sum, amounts[past],
                  static_cast<unsigned>(weigh(lowest_ + past, draws_in(index))));
    }
  }

  std::int64_t lowest_;
  std::int64_t span_;
  std::int64_t first_draws_;
  std::vector<Round> rounds_;
  Number one_ = certain();
};

/// With no rounds yet, and room for every total on which a hand that draws from `game.start` can
/// stop.
template <class Number>
Stops<Number> empty_stops(const Game& game) {
  const std::int64_t lowest = lowest_final_total(game);
  return {lowest,
          highest_hard_sum(game) + (game.has_soft_aces() ? game.soft_bonus : 0) - lowest + 1,
          game.start.drawn + 1};
}

}  // namespace brink::cards
