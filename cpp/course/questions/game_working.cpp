#include <algorithm>
#include <map>
#include <set>

#include "cards/check.hpp"
#include "cards/rule.hpp"
#include "course/questions/working.hpp"

namespace brink::course {
namespace {

/// The game as someone who makes `mistake` sees it.
cards::Game misread_game(const GameSetup& game, Mistake mistake) {
  std::vector<cards::RawCard> deck;
  for (int value = 0; value < std::ssize(game.counts); ++value) {
    const int count = game.counts[value];
    if (count > 0) deck.push_back({value, mistake == Mistake::ignores_weights ? 1 : count});
  }
  return cards::check(
      {.deck = deck,
       .a = game.a + (mistake == Mistake::draws_on_a ? 1 : 0),
       .b = game.b + (mistake == Mistake::includes_b ? 1 : 0),
       .replace = game.puts_back || mistake == Mistake::puts_back ? "true" : "false"});
}

/// Recursion with a memo, which writes down each entry as it finds it.
struct GameWorker {
  cards::Game game;
  bool asks_mean = false;
  bool asks_losing = false;
  std::vector<Entry> entries;
  std::set<std::int64_t> final_sums;
  std::map<std::int64_t, Ratio> known;

  Ratio value(cards::Hand hand, const std::vector<int>& drawn) {
    if (!game.draws(hand)) {
      final_sums.insert(hand.sum);
      return {!asks_mean && game.wins(hand) != asks_losing ? 1 : 0, 1};
    }
    const std::int64_t state = cards::state_index(game, hand);
    if (known.contains(state)) return known[state];
    Entry entry{static_cast<int>(hand.sum), drawn, {}, {asks_mean ? 1 : 0, 1}};
    const cards::Transitions draws(game, hand);
    for (const cards::Transition draw : draws) {
      std::vector<int> longer = drawn;
      if (game.is_real_deck()) {
        longer.insert(std::ranges::upper_bound(longer, draw.card), draw.card);
      }
      const Term term{static_cast<int>(draw.weight), static_cast<int>(draw.to.sum),
                      value(draw.to, longer)};
      entry.terms.push_back(term);
      entry.value =
          entry.value + term.value * Ratio(term.weight, static_cast<int>(draws.total_weight()));
    }
    entries.push_back(entry);
    return known[state] = entry.value;
  }
};

}  // namespace

Working work_game(GameSetup game, Mistake mistake, bool asks_mean) {
  GameWorker worker{misread_game(game, mistake), asks_mean, mistake == Mistake::opposite};
  Ratio answer = worker.value(worker.game.start, {});
  if (mistake == Mistake::equal_sums) {
    const auto wins =
        std::ranges::count_if(worker.final_sums, [&](std::int64_t sum) { return sum < game.b; });
    answer = {wins, std::ssize(worker.final_sums)};
  } else if (mistake == Mistake::last_card_missed) {
    answer = answer + Ratio(-1, 1);
  } else if (mistake == Mistake::no_overshoot) {
    int worth = 0;
    for (int value = 0; value < std::ssize(game.counts); ++value) {
      worth += value * game.counts[value];
    }
    answer = {game.a * std::accumulate(game.counts.begin(), game.counts.end(), 0), worth};
  }
  std::ranges::stable_sort(worker.entries, std::greater{}, &Entry::sum);
  return {mistake, {}, worker.entries, answer};
}

}  // namespace brink::course
