#pragma once

#include <algorithm>
#include <vector>

#include "cards/counting/by_hands.hpp"

/// A real deck with plain aces. The sum only grows, so a hand stops on card k + 1, of value v,
/// exactly when its first k cards add up to some s with s < distance ≤ s + v. Those k cards are a
/// random subset of the deck less that one card. So it is enough to know, for each v, how the sums
/// of such subsets are distributed. That takes polynomial time, where following every hand takes
/// exponential time.
namespace brink::cards {

/// For the cards added so far: the chance that k of them, drawn at random, add up to s. As a big
/// integer it is the number of ways to draw them in order.
template <class Number>
class SubsetSums {
 public:
  /// For k < `rounds` and s < `sums`.
  SubsetSums(std::int64_t rounds, std::int64_t sums)
      : sums_(sums), table_(static_cast<std::size_t>(rounds * sums)) {
    table_[0] = Stops<Number>::is_exact ? Number(1) : Number(stops_scale);
  }

  [[nodiscard]] std::int64_t rounds() const { return std::ssize(table_) / sums_; }
  [[nodiscard]] std::int64_t sums() const { return sums_; }
  [[nodiscard]] const Number& at(std::int64_t cards, std::int64_t sum) const {
    return table_[cards * sums_ + sum];
  }

  /// A subset of k of the m cards holds the new one with chance k / m:
  ///
  ///     P(k, s) ← (m − k) / m × P(k, s) + k / m × P(k − 1, s − value)
  ///
  /// Returns the work done, in the units of `Pace`.
  std::uint64_t add_card(int value) {
    ++cards_;
    for (std::int64_t k = std::min(cards_, rounds() - 1); k > 0; --k) {
      Number* row = &table_[k * sums_];
      const Number* fewer = row - sums_;
      if constexpr (Stops<Number>::is_exact) {
        for (std::int64_t sum = value; sum < sums_; ++sum) {
          if (fewer[sum - value] != 0) {
            add_product(row[sum], fewer[sum - value], static_cast<std::uint64_t>(k));
          }
        }
      } else {
        const double without = divide(cards_ - k, cards_);
        const double with = divide(k, cards_);
        for (std::int64_t sum = 0; sum < sums_; ++sum) {
          const double chance = without * row[sum] + (sum >= value ? with * fewer[sum - value] : 0);
          row[sum] = chance > 0 ? std::max(chance, stops_floor) : 0;
        }
      }
    }
    return table_.size() * (Stops<Number>::is_exact ? 64 : 1);
  }

 private:
  std::int64_t sums_;
  std::int64_t cards_ = 0;
  std::vector<Number> table_;
};

/// Taking a card back out of a finished table would subtract, and lose the digits of tiny chances.
/// So each "deck less one card" is built by halves: add one half of the kinds to a copy of the
/// table, and recurse on the other. Each card is then added O(log kinds) times.
template <class Number>
class SubsetSolver {
 public:
  explicit SubsetSolver(const Game& game)
      : game_(game), draws_(game, game.start), stops_(empty_stops<Number>(game)) {}

  Job<Stops<Number>> solve() {
    const std::int64_t rounds = std::max<std::int64_t>(most_draws(game_), 1);
    for (std::int64_t drawn = 0; drawn < rounds; ++drawn) {
      stops_.add_round(draws_.total_weight() - drawn);
    }
    SubsetSums<Number> none(rounds, std::min(game_.distance(), rounds * game_.deck.top() + 1));
    co_await leave_out_each(std::move(none), 0, draws_.size());
    co_return std::move(stops_);
  }

 private:
  /// `table` holds every kind but those from `first` to `end` − 1.
  Job<Done> leave_out_each(SubsetSums<Number> table, int first, int end) {
    if (end - first == 1) {
      co_await add_kinds(table, first, end, 1);
      note_stops(table, draws_.card(first));
      ++kinds_done_;
      co_return Done{};
    }
    const int middle = (first + end) / 2;
    SubsetSums<Number> with_upper = table;
    co_await add_kinds(with_upper, middle, end, 0);
    co_await leave_out_each(std::move(with_upper), first, middle);
    co_await add_kinds(table, first, middle, 0);
    co_return co_await leave_out_each(std::move(table), middle, end);
  }

  Job<Done> add_kinds(SubsetSums<Number>& table, int first, int end, std::uint64_t left_out) {
    for (int kind = first; kind < end; ++kind) {
      for (std::uint64_t copy = left_out; copy < draws_.card(kind).weight; ++copy) {
        if (pace_.due(table.add_card(draws_.card(kind).value))) {
          co_yield divide(kinds_done_, draws_.size());
        }
      }
    }
    co_return Done{};
  }

  void note_stops(const SubsetSums<Number>& others, Card last) {
    for (std::int64_t k = 0; k < others.rounds(); ++k) {
      for (std::int64_t sum = 0; sum < others.sums(); ++sum) {
        const bool stops = sum + last.value >= game_.distance();
        const bool is_cut_short = !stops && k + 1 == others.rounds();
        if ((!stops && !is_cut_short) || others.at(k, sum) == 0) continue;
        Number& to = stops ? stops_.at(k, game_.start.sum + sum + last.value) : stops_.unfinished;
        if constexpr (Stops<Number>::is_exact) {
          add_product(to, others.at(k, sum), last.weight);
        } else {
          to += others.at(k, sum) * last.chance;
        }
      }
    }
  }

  const Game& game_;
  Transitions draws_;
  Stops<Number> stops_;
  int kinds_done_ = 0;
  Pace pace_;
};

/// The deck must not be able to run out. O(cards × log kinds × draws × distance).
template <class Number>
Job<Stops<Number>> by_subsets(const Game& game) {
  SubsetSolver<Number> solver(game);
  co_return co_await solver.solve();
}

}  // namespace brink::cards
