// The rest of the cards lab: fractions, the quiz and the other views.
#include <array>

#include "bindings/cards.hpp"
#include "bindings/record.hpp"
#include "cards/views/asked.hpp"
#include "cards/views/curve.hpp"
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

namespace cards_lab {
namespace {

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

void declare_extras() {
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

EMSCRIPTEN_BINDINGS(cards_extras) {
  using emscripten::function;
  declare_extras();
  function("cardsFraction", &asking<asked_fraction>);
  function("cardsTable", &asking<table_sheet>);
  function("cardsTree", &tree_of_game);
  function("cardsCurve", &asking<curve>);
  function("cardsSlips", &asking<slips>);
}

}  // namespace cards_lab
}  // namespace brink::bindings
