// The rest of the island lab: fractions, the quiz and the other views.
#include "bindings/island.hpp"
#include "bindings/record.hpp"
#include "common/limits.hpp"
#include "island/counting/path_counts.hpp"
#include "island/exact.hpp"
#include "island/views/curve.hpp"
#include "island/views/ends.hpp"
#include "island/views/paths.hpp"
#include "island/views/slips.hpp"
#include "island/views/table.hpp"

namespace brink::bindings::island_lab {
namespace {

auto table_of_island(const Unknown& problem, const Unknown& options, const Unknown& question) {
  return Bind::task(problem, [&](const Island& island) {
    const auto coordinate = [&](const char* name) {
      return static_cast<int>(
          whole_within(number_in(options, name), "cell", -10 * limits::side, 10 * limits::side));
    };
    return table_page(island, {property(options, "forward").isTrue(),
                               step_in(options),
                               {coordinate("x"), coordinate("y")},
                               read_question(island, question),
                               property(options, "counts").isTrue()});
  });
}

auto paths_of_island(const Unknown& problem, const Unknown& options, const Unknown& question) {
  return Bind::task(problem, [&](const Island& island) {
    return path_tree(island, step_in(options), read_question(island, question));
  });
}

void declare_extras() {
  name_task<std::optional<Fraction>>("Fraction | undefined");
  Record<PathCounts>("PathCounts")
      .field<&PathCounts::exits>("exits")
      .field<&PathCounts::inside>("inside");

  Record<Term>("Term")
      .field<&Term::x>("x")
      .field<&Term::y>("y")
      .field<&Term::chance>("chance")
      .field<&Term::amount>("amount")
      .field<&Term::share>("share");
  Record<TablePage>("TablePage")
      .field<&TablePage::bounds>("bounds")
      .field<&TablePage::chosen>("chosen")
      .field<&TablePage::window>("window")
      .field<&TablePage::terrain>("terrain")
      .field<&TablePage::step>("step")
      .field<&TablePage::last_step>("lastStep")
      .field<&TablePage::before>("before")
      .field<&TablePage::after>("after")
      .field<&TablePage::terms>("terms")
      .field<&TablePage::forward_answer>("forwardAnswer")
      .field<&TablePage::backward_answer>("backwardAnswer")
      .field<&TablePage::death>("death")
      .field<&TablePage::earlier_death>("earlierDeath")
      .field<&TablePage::added_death>("addedDeath")
      .field<&TablePage::fallen_paths>("fallenPaths")
      .field<&TablePage::rescued_paths>("rescuedPaths")
      .field<&TablePage::land_paths>("landPaths");

  Record<Branch>("Branch")
      .field<&Branch::parent>("parent")
      .field<&Branch::step>("step")
      .field<&Branch::ground>("ground")
      .field<&Branch::move>("move")
      .field<&Branch::count>("count")
      .field<&Branch::chance>("chance")
      .field<&Branch::counted_share>("countedShare")
      .field<&Branch::is_asked>("isAsked")
      .field<&Branch::route>("route");
  Record<PathTree>("PathTree")
      .field<&PathTree::step>("step")
      .field<&PathTree::last_step>("lastStep")
      .field<&PathTree::branches>("branches")
      .field<&PathTree::grouped>("grouped")
      .field<&PathTree::exits>("exits")
      .field<&PathTree::inside>("inside")
      .field<&PathTree::rescued>("rescued")
      .field<&PathTree::ratio>("ratio")
      .field<&PathTree::asked_paths>("askedPaths")
      .field<&PathTree::truth>("truth");

  Record<Curve>("IslandCurve")
      .field<&Curve::steps>("steps")
      .field<&Curve::asked>("asked")
      .field<&Curve::ratio>("ratio");
  Record<Ends>("Ends")
      .field<&Ends::window>("window")
      .field<&Ends::cell_steps>("cellSteps")
      .field<&Ends::cells>("cells")
      .field<&Ends::terrain>("terrain")
      .field<&Ends::chances>("chances")
      .field<&Ends::last_step>("lastStep")
      .field<&Ends::steps_per_bar>("stepsPerBar")
      .field<&Ends::deaths>("deaths")
      .field<&Ends::rescues>("rescues");
  Record<Slips>("IslandSlips")
      .field<&Slips::path_ratios>("pathRatios")
      .field<&Slips::last_step>("lastStep");
}

}  // namespace

EMSCRIPTEN_BINDINGS(island_extras) {
  using emscripten::function;
  declare_extras();
  function("islandFraction", &asking<asked_fraction>);
  function("islandCountPaths", &Bind::without_options<count_paths>);
  function("islandTable", &table_of_island);
  function("islandPaths", &paths_of_island);
  function("islandCurve", &asking<curve>);
  function("islandEnds", &Bind::without_options<ends>);
  function("islandSlips", &asking<slips>);
}

}  // namespace brink::bindings::island_lab
