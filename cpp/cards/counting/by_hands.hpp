#pragma once

#include <utility>
#include <vector>

#include "cards/counting/stops.hpp"
#include "cards/rule.hpp"
#include "common/arithmetic.hpp"
#include "common/job.hpp"

namespace brink::cards {

/// The most cards that the start can draw: as many of the lowest as it takes to reach `a`. It is no
/// more than the rounds that the question needs.
std::int64_t most_draws(const Game& game);

/// The forward method for cards. Round k holds every hand that is still drawing after k cards, with
/// its chance. Hands with the same future are merged: by sum if cards are put back, and by which
/// cards they hold if not. O(hands × kinds of card).
template <class Number>
Job<Stops<Number>> by_hands(const Game& game) {
  Stops<Number> stops = empty_stops<Number>(game);
  using Round = std::vector<std::pair<Hand, Number>>;
  Round round(1, {game.start, Stops<Number>::certain()});
  // For each state, 1 + its place in the next round, or 0 if it has none yet. All hands in a round
  // have drawn equally many cards, so that need not be part of the state.
  std::vector<std::size_t> places;
  const auto place_of = [&](Hand hand) -> std::size_t& {
    const auto state = static_cast<std::size_t>(
        game.is_real_deck() ? hand.taken : 2 * (hand.sum - game.start.sum) + hand.row());
    if (state >= places.size()) places.resize(2 * state + 1);
    return places[state];
  };
  const std::int64_t rounds = most_draws(game);
  Pace pace;
  for (std::int64_t index = 0; index < rounds && !round.empty(); ++index) {
    stops.add_round(Transitions(game, round.front().first).total_weight());
    Round next;
    for (const auto& [hand, amount] : round) {
      const Transitions draws(game, hand);
      for (const Transition draw : draws) {
        Number* to = nullptr;
        if (game.draws(draw.to)) {
          std::size_t& place = place_of(draw.to);
          if (place == 0) {
            next.emplace_back(draw.to, 0);
            place = next.size();
          }
          to = &next[place - 1].second;
        } else {
          to = &stops.at(index, game.total(draw.to));
        }
        if constexpr (Stops<Number>::is_exact) {
          add_product(*to, amount, draw.weight);
        } else {
          *to = std::max(*to + amount * draw.chance, stops_floor);
        }
      }
      if (pace.due(draws.size() * cost_of(amount))) co_yield divide(index, rounds);
    }
    for (const auto& entry : next) place_of(entry.first) = 0;
    round = std::move(next);
  }
  for (const auto& entry : round) stops.unfinished += entry.second;
  co_return stops;
}

}  // namespace brink::cards
