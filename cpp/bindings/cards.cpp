// What the cards' first screen needs: the answer, the simulation and the Draw view.
#include "bindings/cards.hpp"

#include "bindings/record.hpp"
#include "cards/check.hpp"
#include "cards/endings.hpp"
#include "cards/simulation/simulate.hpp"
#include "cards/views/asked.hpp"
#include "cards/views/histogram.hpp"
#include "cards/views/passing.hpp"
#include "common/limits.hpp"

namespace brink::bindings {

cards::Game read_game(const val& problem) {
  cards::RawGame raw;
  raw.n = number_in(problem, "n");
  raw.a = number_in(problem, "a");
  raw.b = number_in(problem, "b");
  raw.ace = text_of(property(problem, "ace"));
  raw.ace_high = number_in(problem, "aceHigh");
  raw.replace = flag_in(problem, "replace");
  if (const val deck = property(problem, "deck"); !is_absent(deck)) {
    raw.deck = list_of(deck, limits::list_entries, [](const val& card) {
      return cards::RawCard{number_in(card, "value"), number_in(card, "weight")};
    });
  }
  if (const val hand = property(problem, "hand"); !is_absent(hand)) {
    raw.hand = list_of(hand, limits::list_entries, number_of);
  }
  return check(raw);
}

namespace cards_lab {
namespace {

auto simulate_game(const Unknown& problem, const Unknown& options, const Unknown& question) {
  return task_asking(problem, question,
                     [&](const Game& game) { return simulate(game, Trials(trials_in(options))); });
}

auto deal_game(const Unknown& problem, const Unknown& options, const Unknown& question) {
  return task_asking(problem, question,
                     [&](const Game& game) { return deal(game, trial_in(options)); });
}

void declare_answers() {
  Record<Answer>("CardsAnswer")
      .field<&Answer::win>("win")
      .field<&Answer::lose>("lose")
      .field<&Answer::method>("method");
  Record<AskedAnswer>("AskedAnswer")
      .field<&AskedAnswer::answer>("answer")
      .field<&AskedAnswer::asked>("asked");
  Record<Tally>("Tally").field<&Tally::sample>("sample").field<&Tally::counts>("counts");
  Record<DealtCard>("DealtCard")
      .field<&DealtCard::cards>("cards")
      .field<&DealtCard::value>("value")
      .field<&DealtCard::total>("total")
      .field<&DealtCard::soft>("soft");
  Record<Stock>("Stock")
      .field<&Stock::value>("value")
      .field<&Stock::before>("before")
      .field<&Stock::after>("after");
  Record<DealtHand>("DealtHand")
      .field<&DealtHand::deck>("deck")
      .field<&DealtHand::start>("start")
      .field<&DealtHand::draws>("draws")
      .field<&DealtHand::win>("win");
}

void declare_charts() {
  Record<Bar>("Bar")
      .field<&Bar::first>("first")
      .field<&Bar::last>("last")
      .field<&Bar::chance>("chance")
      .field<&Bar::win>("win");
  name_task<std::vector<Bar>>("Bar[]");
  Record<Passing>("Passing").field<&Passing::first>("first").field<&Passing::chances>("chances");
}

}  // namespace

EMSCRIPTEN_BINDINGS(cards) {
  using emscripten::function;
  declare_answers();
  declare_charts();
  function("cardsSolve", &asking<solve_asked>);
  function("cardsMeanDraws", &Bind::without_options<mean_draws>);
  function("cardsSimulate", &simulate_game);
  function("cardsDeal", &deal_game);
  function("cardsHistogram", &Bind::without_options<histogram>);
  function("cardsPassing", &Bind::without_options<passing_chances>);
}

}  // namespace cards_lab
}  // namespace brink::bindings
