#pragma once

#include <array>
#include <vector>

#include "cards/game.hpp"
#include "common/arithmetic.hpp"
#include "common/job.hpp"
#include "common/simd.hpp"
#include "common/split_number.hpp"

namespace brink::cards {

/// classic/table.cpp, made fast and extended to any deck and to soft aces. An entry depends only on
/// the next `top` sums, so those are kept in a ring buffer, and the memory is O(top) whatever a and
/// b are. The window's running totals are compensated sums, so rounding errors do not build up.
class RingTable {
 public:
  /// `game` must outlive the table.
  explicit RingTable(const Game& game);

  /// The sum filled last.
  [[nodiscard]] std::int64_t lowest() const { return lowest_; }
  /// For sums from `lowest()` to `lowest()` + top.
  [[nodiscard]] const Chances& at(Hand hand) const {
    return rows_[hand.row()][static_cast<std::size_t>(hand.sum) & mask_];
  }

  Job<Done> fill_down_to(std::int64_t sum);

  /// The work of one sum: O(1) when a window slides, else O(kinds of card).
  static std::int64_t work_per_sum(const Game& game);

 private:
  struct WindowSums {
    CompensatedSum win;
    CompensatedSum lose;
  };

  Chances& entry(Hand hand) {
    return rows_[hand.row()][static_cast<std::size_t>(hand.sum) & mask_];
  }
  [[gnu::noinline]] void fill_by_window(int sums);
  [[gnu::noinline]] void fill_by_mean(int sums);
  [[gnu::noinline]] void fill_in_split_numbers(int sums);
  void change_to_split_numbers();

  const Game& game_;
  std::int64_t lowest_;
  std::size_t mask_;
  /// Two ring buffers, indexed by `sum & mask_`: for hands without an ace, and with one.
  std::array<std::vector<Chances>, 2> rows_;
  /// For each row, the total of the entries that cards 2..n lead to from the next sum to be filled.
  /// The ace is left out because it can lead to the other row.
  std::array<WindowSums, 2> windows_;
  /// Empty unless the game is too long for doubles. Then they hold `rows_`, and the chance of each
  /// kind of card, with more digits.
  std::array<std::vector<SplitNumber<Pair>>, 2> split_rows_;
  std::vector<SplitNumber<double>> split_chances_;
};

/// The chances from the start, in O(distance × `RingTable::work_per_sum`) time.
Job<Chances> by_ring_table(const Game& game);

}  // namespace brink::cards
