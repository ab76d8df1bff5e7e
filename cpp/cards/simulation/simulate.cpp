#include "cards/simulation/simulate.hpp"

#include <algorithm>

#include "cards/simulation/dealer.hpp"

namespace brink::cards {
namespace {

struct Trial {
  Random random;
  Hand hand;
  std::int64_t cards = 0;
};

/// Runs trials until it is time to pause. Kept out of line, because a browser switches a wasm
/// function to optimised code only between calls.
[[gnu::noinline]] void run_trials(const Game& game, Dealer& dealer, Trial& trial, Trials& trials,
                                  std::vector<double>& counts) {
  const Bins bins(game);
  for (bool pause = false; !pause && !trials.finished();) {
    if (game.draws(trial.hand)) {
      const Draw draw = dealer.deal(trial.random, trial.hand);
      trial.cards += draw.cards;
      pause = trials.spend(draw.effort);
      continue;
    }
    counts[bins.of(game.total(trial.hand))] += 1;
    pause = trials.spend(1);
    if (game.ask == Ask::mean) {
      trials.count_score(static_cast<double>(trial.cards));
    } else {
      trials.count(game.holds(game.total(trial.hand), trial.cards));
    }
    dealer.gather();
    trial = {Random(trials.seed(), trials.next()), game.start};
  }
}

}  // namespace

Job<Tally> simulate(const Game& game, Trials trials) {
  Dealer dealer(game);
  Tally tally;
  tally.counts.resize(Bins(game).count);
  Trial trial{Random(trials.seed(), trials.next()), game.start};
  while (true) {
    run_trials(game, dealer, trial, trials, tally.counts);
    if (trials.finished()) break;
    co_yield trials.pause("a");
  }
  tally.sample = game.ask == Ask::mean ? trials.sample_of_mean() : trials.sample();
  co_return tally;
}

Job<DealtHand> deal(const Game& game, TrialId id) {
  // A real deck is seen to run down, so far more of its cards are shown one by one.
  const std::size_t most_shown = game.is_real_deck() ? 1000 : 60;
  Dealer dealer(game);
  Random random(id.seed, id.trial);
  Trials limit = Trials::single();
  DealtHand dealt;
  dealt.start = game.total(game.start);
  Hand hand = game.start;
  std::vector<DealtCard>& draws = dealt.draws;
  while (game.draws(hand)) {
    const Draw draw = dealer.deal(random, hand);
    draws.push_back({draw.cards, draw.value, game.total(hand), game.is_soft(hand)});
    if (draws.size() > most_shown) {
      draws[1].cards += draws[0].cards;
      draws[1].value += draws[0].value;
      draws.erase(draws.begin());
    }
    if (limit.spend(draw.effort + 16)) co_yield limit.pause("a");
  }
  dealt.win = game.wins(hand);
  for (std::size_t kind = 0; kind < dealer.left().size(); ++kind) {
    const Card card = game.listed[kind];
    dealt.deck.push_back(
        {card.value, static_cast<int>(card.weight), static_cast<int>(dealer.left()[kind].weight)});
  }
  co_return dealt;
}

}  // namespace brink::cards
