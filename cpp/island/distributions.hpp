#pragma once

#include <cstdint>
#include <vector>

#include "common/fraction.hpp"
#include "common/job.hpp"
#include "island/island.hpp"

/// Where the walker is, and where and when walks end. `Number` is `double` or `Fraction`. Lists of
/// cells hold the possible ones only, in reading order; one too unlikely for a double has chance 0.
namespace brink::island {

template <class Number>
struct CellChance {
  int x = 0;
  int y = 0;
  Number chance{};
};

/// The chances of ending on exactly this step.
template <class Number>
struct Duration {
  std::int64_t step = 0;
  Number death{};
  Number rescued{};
};

/// The cells on which the walker may still be walking after its last step.
Job<std::vector<CellChance<double>>> positions(const Island& island);
Job<std::vector<CellChance<Fraction>>> exact_positions(const Island& island);

/// The water and harbour cells in which the walk may end.
Job<std::vector<CellChance<double>>> endings(const Island& island);
Job<std::vector<CellChance<Fraction>>> exact_endings(const Island& island);

/// One entry for each step from 1 to the limit.
Job<std::vector<Duration<double>>> durations(const Island& island);
Job<std::vector<Duration<Fraction>>> exact_durations(const Island& island);

}  // namespace brink::island
