#include <array>

#include "bindings/binder.hpp"
#include "bindings/problems.hpp"
#include "bindings/record.hpp"
#include "cards/check.hpp"
#include "cards/endings.hpp"
#include "cards/exact.hpp"
#include "cards/simulation/simulate.hpp"
#include "cards/solve.hpp"
#include "cards/views/curve.hpp"
#include "cards/views/histogram.hpp"
#include "cards/views/slips.hpp"
#include "cards/views/table.hpp"
#include "cards/views/tree.hpp"
#include "common/limits.hpp"

namespace brink::bindings {

using namespace cards;

template <>
std::string name_of(CallKind value) {
  static constexpr std::array names{"open",       "closed",    "win", "lose",
                                    "remembered", "last-draw", "more"};
  return names.at(static_cast<std::size_t>(value));
}

Game read_game(const val& problem) {
  RawGame raw;
  raw.n = number_in(problem, "n");
  raw.a = number_in(problem, "a");
  raw.b = number_in(problem, "b");
  raw.ace = text_of(property(problem, "ace"));
  if (const val deck = property(problem, "deck"); !is_absent(deck)) {
    raw.deck = list_of(deck, limits::list_entries, [](const val& card) {
      return RawCard{number_in(card, "value"), number_in(card, "weight")};
    });
  }
  if (const val hand = property(problem, "hand"); !is_absent(hand)) {
    raw.hand = list_of(hand, limits::list_entries, number_of);
  }
  return check(raw);
}

namespace {

using Bind = Binder<read_game>;

auto deal_game(const Unknown& problem, const Unknown& options) {
  return Bind::task(problem, [&](const Game& game) { return deal(game, trial_in(options)); });
}

auto tree_of_game(const Unknown& problem, const Unknown& options) {
  return Bind::task(problem, [&](const Game& game) {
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
  Record<ExactAnswer>("CardsFractions")
      .field<&ExactAnswer::win>("win")
      .field<&ExactAnswer::lose>("lose");
  Record<Possible>("CardsPossible").field<&Possible::win>("win").field<&Possible::lose>("lose");
  Record<Tally>("Tally").field<&Tally::sample>("sample").field<&Tally::counts>("counts");
  Record<DealtCard>("DealtCard")
      .field<&DealtCard::cards>("cards")
      .field<&DealtCard::value>("value")
      .field<&DealtCard::total>("total")
      .field<&DealtCard::soft>("soft");
  Record<DealtHand>("DealtHand")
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

  Record<TableEntry>("TableEntry")
      .field<&TableEntry::sum>("sum")
      .field<&TableEntry::has_ace>("hasAce")
      .field<&TableEntry::draws>("draws")
      .field<&TableEntry::win>("win")
      .field<&TableEntry::exact>("exact")
      .field<&TableEntry::sources>("sources");
  Record<CardChance>("CardChance")
      .field<&CardChance::value>("value")
      .field<&CardChance::chance>("chance");
  Record<TableSheet>("TableSheet")
      .field<&TableSheet::entries>("entries")
      .field<&TableSheet::deck>("deck")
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
      .field<&Call::win>("win")
      .field<&Call::count>("count");
  Record<CallCounts>("CallCounts")
      .field<&CallCounts::recursion>("recursion")
      .field<&CallCounts::window_recursion>("windowRecursion")
      .field<&CallCounts::memo>("memo");
  Record<CallTree>("CallTree").field<&CallTree::calls>("calls").field<&CallTree::totals>("totals");

  Record<Curve>("CardsCurve")
      .field<&Curve::a>("a")
      .field<&Curve::win>("win")
      .field<&Curve::limit>("limit");
  Record<Slips>("CardsSlips")
      .field<&Slips::lose>("lose")
      .field<&Slips::including_b>("includingB")
      .field<&Slips::equal_sums>("equalSums");
}

}  // namespace

EMSCRIPTEN_BINDINGS(cards) {
  using emscripten::function;
  declare_answers();
  declare_views();
  function("cardsSolve", &Bind::solving);
  function("cardsExact", &Bind::without_options<exact>);
  function("cardsMeanDraws", &Bind::without_options<mean_draws>);
  function("cardsPossible", &Bind::without_options<possible>);
  function("cardsSimulate", &Bind::simulating);
  function("cardsDeal", &deal_game);
  function("cardsHistogram", &Bind::without_options<histogram>);
  function("cardsTable", &Bind::without_options<table_sheet>);
  function("cardsTree", &tree_of_game);
  function("cardsCurve", &Bind::without_options<curve>);
  function("cardsSlips", &Bind::without_options<slips>);
}

}  // namespace brink::bindings
