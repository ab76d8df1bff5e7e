#pragma once

#include <vector>

#include "cards/game.hpp"
#include "cards/simulation/bins.hpp"
#include "common/job.hpp"
#include "common/sample.hpp"

namespace brink::cards {

struct Tally {
  /// The sample's `hits` are the hands for which the asked event holds.
  Sample sample;
  /// How many of the newly run trials ended in each of the `Bins`.
  std::vector<double> counts;
};

Job<Tally> simulate(const Game& game, Trials trials);

/// A draw as the player sees it.
struct DealtCard {
  /// 1, except for the many cards that open a very long hand.
  std::int64_t cards = 1;
  std::int64_t value = 0;
  /// The hand's sum afterwards, and whether an ace is counting high in it.
  std::int64_t total = 0;
  bool soft = false;
};

/// How many cards of one value a real deck holds before a hand is dealt, and after.
struct Stock {
  int value = 0;
  int before = 0;
  int after = 0;
};

/// One trial of `simulate`.
struct DealtHand {
  std::int64_t start = 0;
  std::vector<DealtCard> draws;
  bool win = false;
  /// Empty if cards are put back.
  std::vector<Stock> deck;
};

Job<DealtHand> deal(const Game& game, TrialId id);

}  // namespace brink::cards
