#include "cards/simulation/simulate.hpp"

#include <algorithm>

#include "cards/simulation/dealer.hpp"

namespace brink::cards {
namespace {

struct Trial {
  Random random;
  Hand hand;
};

/// Runs trials until it is time to pause. Kept out of line, because a browser switches a wasm
/// function to optimised code only between calls.
[[gnu::noinline]] void run_trials(const Game& game, const Dealer& dealer, Trial& trial,
                                  Trials& trials, std::vector<double>& counts) {
  const Bins bins(game);
  for (bool pause = false; !pause && !trials.finished();) {
    if (game.draws(trial.hand)) {
      pause = trials.spend(dealer.deal(trial.random, trial.hand).effort);
      continue;
    }
    counts[bins.of(game.total(trial.hand))] += 1;
    pause = trials.spend(1);
    trials.count(game.wins(trial.hand));
    trial = {Random(trials.seed(), trials.next()), game.start};
  }
}

}  // namespace

Job<Tally> simulate(const Game& game, Trials trials) {
  const Dealer dealer(game);
  Tally tally;
  tally.counts.resize(Bins(game).count);
  Trial trial{Random(trials.seed(), trials.next()), game.start};
  while (true) {
    run_trials(game, dealer, trial, trials, tally.counts);
    if (trials.finished()) break;
    co_yield trials.pause("a");
  }
  tally.sample = trials.sample();
  co_return tally;
}

Job<DealtHand> deal(const Game& game, TrialId id) {
  constexpr std::size_t most_shown = 60;
  const Dealer dealer(game);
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
  co_return dealt;
}

}  // namespace brink::cards
