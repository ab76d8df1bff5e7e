#pragma once

#include "cards/counting/stops.hpp"
#include "common/job.hpp"

/// The methods that go draw by draw. They serve real decks, questions about the number of draws,
/// and distributions as fractions.
namespace brink::cards {

enum class StopsMethod : std::uint8_t {
  /// by_hands.hpp, for any game.
  hands,
  /// by_subsets.hpp, for a real deck with plain aces.
  subsets,
};

StopsMethod quickest_stops_method(const Game& game, bool is_exact = false);

/// About how many additions of doubles the method's time equals. Infinite if it needs too much
/// memory.
double stops_work(const Game& game, StopsMethod method, bool is_exact);

/// Refuses a game past `limits::draw_by_draw_work`. Unless the game `needs_history`, cards worth 0
/// are not counted as draws. If it `asks_count`, the rounds end at its target.
template <class Number>
Job<Stops<Number>> find_stops(const Game& game, StopsMethod method);

template <class Number>
Job<Stops<Number>> find_stops(const Game& game) {
  return find_stops<Number>(game, quickest_stops_method(game, Stops<Number>::is_exact));
}

}  // namespace brink::cards
