#include <array>

#include "bindings/binder.hpp"
#include "bindings/problems.hpp"
#include "bindings/record.hpp"
#include "cards/check.hpp"
#include "cards/endings.hpp"
#include "cards/simulation/simulate.hpp"
#include "cards/views/asked.hpp"
#include "cards/views/curve.hpp"
#include "cards/views/histogram.hpp"
#include "cards/views/passing.hpp"
#include "cards/views/slips.hpp"
#include "cards/views/table.hpp"
#include "cards/views/tree.hpp"
#include "common/limits.hpp"

namespace brink::bindings {

template <>
std::string name_of(cards::CallKind value) {
  static constexpr std::array names{"open",       "closed",    "win", "lose",
                                    "remembered", "last-draw", "more"};
  return names.at(static_cast<std::size_t>(value));
}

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

// Both labs have an `Answer`, a `Curve` and so on, so each opens its names in a namespace of its
// own.
namespace cards_lab {
namespace {

using namespace cards;

using Bind = Binder<read_game>;

/// A task that runs `start` on the game, with what the page asks about it: `{ ask, target }`.
/// Programs leave that out.
template <class Start>
auto task_asking(const Unknown& problem, const Unknown& question, Start start) {
  const auto read = [&] {
    Game game = read_game(problem);
    check_question(game, text_of(property(question, "ask")), number_in(question, "target"));
    return game;
  };
  return launch(read, start);
}

template <auto solver>
auto asking(const Unknown& problem, const Unknown& question) {
  return task_asking(problem, question, solver);
}

auto simulate_game(const Unknown& problem, const Unknown& options, const Unknown& question) {
  return task_asking(problem, question,
                     [&](const Game& game) { return simulate(game, Trials(trials_in(options))); });
}

auto deal_game(const Unknown& problem, const Unknown& options, const Unknown& question) {
  return task_asking(problem, question,
                     [&](const Game& game) { return deal(game, trial_in(options)); });
}

auto tree_of_game(const Unknown& problem, const Unknown& options, const Unknown& question) {
  return task_asking(problem, question, [&](const Game& game) {
    TreeRequest request;
    request.method = static_cast<Recursion>(one_of(method_in(options), "method", recursion_names));
    request.budget = static_cast<int>(
        whole_within(number_in(options, "budget"), "budget", 0, limits::list_entries));
    request.opened = list_of(property(options, "opened"), limits::list_entries, [](const val& id) {
      return text_of(id, limits::list_entries).value_or("");
    });
    return call_tree(game, std::move(request));
  });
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

void declare_views() {
  Record<Bar>("Bar")
      .field<&Bar::first>("first")
      .field<&Bar::last>("last")
      .field<&Bar::chance>("chance")
      .field<&Bar::win>("win");
  name_task<std::vector<Bar>>("Bar[]");
  Record<Passing>("Passing").field<&Passing::first>("first").field<&Passing::chances>("chances");

  Record<TableTerm>("TableTerm")
      .field<&TableTerm::source>("source")
      .field<&TableTerm::chance>("chance");
  Record<TableEntry>("TableEntry")
      .field<&TableEntry::sum>("sum")
      .field<&TableEntry::has_ace>("hasAce")
      .field<&TableEntry::draws>("draws")
      .field<&TableEntry::drawn>("drawn")
      .field<&TableEntry::cards>("cards")
      .field<&TableEntry::wins>("wins")
      .field<&TableEntry::asked>("asked")
      .field<&TableEntry::exact>("exact")
      .field<&TableEntry::exact_rest>("exactRest")
      .field<&TableEntry::terms>("terms");
  Record<TableSheet>("TableSheet")
      .field<&TableSheet::entries>("entries")
      .field<&TableSheet::cards_per_draw>("cardsPerDraw")
      .field<&TableSheet::whole>("whole")
      .field<&TableSheet::slides>("slides");

  name_type<CallKind>(
      R"("open" | "closed" | "win" | "lose" | "remembered" | "last-draw" | "more")");
  Record<CallCount>("CallCount")
      .field<&CallCount::calls>("calls")
      .field<&CallCount::exact>("exact");
  Record<Call>("Call")
      .field<&Call::id>("id")
      .field<&Call::parent>("parent")
      .field<&Call::kind>("kind")
      .field<&Call::card>("card")
      .field<&Call::total>("total")
      .field<&Call::soft>("soft")
      .field<&Call::drawn>("drawn")
      .field<&Call::cards>("cards")
      .field<&Call::asked>("asked")
      .field<&Call::count>("count");
  Record<CallCounts>("CallCounts")
      .field<&CallCounts::recursion>("recursion")
      .field<&CallCounts::window_recursion>("windowRecursion")
      .field<&CallCounts::memo>("memo");
  Record<CallTree>("CallTree").field<&CallTree::calls>("calls").field<&CallTree::totals>("totals");

  Record<Curve>("CardsCurve")
      .field<&Curve::a>("a")
      .field<&Curve::asked>("asked")
      .field<&Curve::limit>("limit");
  Record<Slips>("CardsSlips")
      .field<&Slips::putting_back>("puttingBack")
      .field<&Slips::other_count>("otherCount")
      .field<&Slips::no_overshoot>("noOvershoot")
      .field<&Slips::including_b>("includingB")
      .field<&Slips::equal_sums>("equalSums");
}

}  // namespace

EMSCRIPTEN_BINDINGS(cards) {
  using emscripten::function;
  declare_answers();
  declare_views();
  function("cardsSolve", &asking<solve_asked>);
  function("cardsFraction", &asking<asked_fraction>);
  function("cardsMeanDraws", &Bind::without_options<mean_draws>);
  function("cardsSimulate", &simulate_game);
  function("cardsDeal", &deal_game);
  function("cardsHistogram", &Bind::without_options<histogram>);
  function("cardsPassing", &Bind::without_options<passing_chances>);
  function("cardsTable", &asking<table_sheet>);
  function("cardsTree", &tree_of_game);
  function("cardsCurve", &asking<curve>);
  function("cardsSlips", &asking<slips>);
}

}  // namespace cards_lab
}  // namespace brink::bindings
