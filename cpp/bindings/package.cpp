// What programs can call and the page never does. The page's wasm is linked without this file, and
// so without the methods that run only when they are asked for by name.
#include <array>

#include "bindings/binder.hpp"
#include "bindings/library.hpp"
#include "bindings/problems.hpp"
#include "bindings/record.hpp"
#include "cards/calls.hpp"
#include "cards/distributions.hpp"
#include "cards/endings.hpp"
#include "cards/exact.hpp"
#include "cards/solve.hpp"
#include "island/counting/path_counts.hpp"
#include "island/distributions.hpp"
#include "island/exact.hpp"
#include "island/reach.hpp"
#include "island/solve.hpp"

namespace brink::bindings {

using cards::FinalSum;

/// There can be a million, which Embind would take a second to convert.
template <>
Js<std::vector<FinalSum>> plain(const std::vector<FinalSum>& items) {
  std::vector<double> pairs(2 * items.size());
  for (std::size_t index = 0; index < items.size(); ++index) {
    pairs[2 * index] = plain(items[index].sum);
    pairs[2 * index + 1] = items[index].chance;
  }
  const val sums =
      val::take_ownership(brink_final_sums(pairs.data(), static_cast<int>(items.size())));
  return Js<std::vector<FinalSum>>(sums);
}

namespace {

Job<island::Possible> find_possible(const island::Island& island) { co_return possible(island); }

Job<std::optional<Fraction>> exact_mean_steps(const island::Island& island) {
  return asked_fraction(island, {island::Ask::mean});
}

/// The entries of the lists that hold either doubles or fractions. Their TypeScript names start
/// with `prefix`.
template <class Number>
void declare_lists(const std::string& prefix) {
  using Cell = island::CellChance<Number>;
  using Duration = island::Duration<Number>;
  using Count = cards::DrawCount<Number>;
  using Sum = cards::SumChance<Number>;
  // Embind keeps the pointer to a name until all types are declared.
  static const std::array names{prefix + "CellChance", prefix + "Duration", prefix + "DrawCount",
                                prefix + "FinalSum"};
  Record<Cell>(names[0].c_str())
      .template field<&Cell::x>("x")
      .template field<&Cell::y>("y")
      .template field<&Cell::chance>("chance");
  Record<Duration>(names[1].c_str())
      .template field<&Duration::step>("step")
      .template field<&Duration::death>("death")
      .template field<&Duration::rescued>("rescued");
  Record<Count>(names[2].c_str())
      .template field<&Count::draws>("draws")
      .template field<&Count::win>("win")
      .template field<&Count::lose>("lose");
  Record<Sum>(names[3].c_str())
      .template field<&Sum::sum>("sum")
      .template field<&Sum::chance>("chance");
  name_task<std::vector<Cell>>(names[0] + "[]");
  name_task<std::vector<Duration>>(names[1] + "[]");
  name_task<std::vector<Count>>(names[2] + "[]");
  name_task<std::vector<Sum>>(names[3] + "[]");
}

}  // namespace

EMSCRIPTEN_BINDINGS(package) {
  using emscripten::function;
  using BindIsland = Binder<read_island>;
  using BindCards = Binder<read_game>;

  declare_lists<double>("");
  declare_lists<Fraction>("Exact");
  Record<island::ExactAnswer>("IslandFractions")
      .field<&island::ExactAnswer::death>("death")
      .field<&island::ExactAnswer::survival>("survival")
      .field<&island::ExactAnswer::rescued>("rescued");
  Record<island::Possible>("IslandPossible")
      .field<&island::Possible::death>("death")
      .field<&island::Possible::survival>("survival")
      .field<&island::Possible::rescued>("rescued")
      .field<&island::Possible::walking>("walking");
  function("islandSolveBy", &BindIsland::solving_by_method);
  function("islandPathRatio", &BindIsland::without_options<island::path_ratio>);
  function("islandPossible", &BindIsland::without_options<find_possible>);
  function("islandExact", &BindIsland::without_options<island::exact>);
  function("islandExactMeanSteps", &BindIsland::without_options<exact_mean_steps>);
  function("islandPositions", &BindIsland::without_options<island::positions>);
  function("islandExactPositions", &BindIsland::without_options<island::exact_positions>);
  function("islandEndingCells", &BindIsland::without_options<island::endings>);
  function("islandExactEndingCells", &BindIsland::without_options<island::exact_endings>);
  function("islandDurations", &BindIsland::without_options<island::durations>);
  function("islandExactDurations", &BindIsland::without_options<island::exact_durations>);

  Record<cards::ExactAnswer>("CardsFractions")
      .field<&cards::ExactAnswer::win>("win")
      .field<&cards::ExactAnswer::lose>("lose");
  Record<cards::Possible>("CardsPossible")
      .field<&cards::Possible::win>("win")
      .field<&cards::Possible::lose>("lose");
  function("cardsExact", &BindCards::without_options<cards::exact>);
  function("cardsPossible", &BindCards::without_options<cards::possible>);
  function("cardsExactFinalSums", &BindCards::without_options<cards::exact_final_sums>);
  function("cardsExactMeanDraws", &BindCards::without_options<cards::exact_mean_draws>);
  function("cardsDrawCounts", &BindCards::without_options<cards::draw_counts>);
  function("cardsExactDrawCounts", &BindCards::without_options<cards::exact_draw_counts>);
  function("cardsSolveBy", &BindCards::solving_by_method);
  function("cardsFinalSums", &BindCards::without_options<cards::final_sums>);
  function("cardsCountCalls", &BindCards::without_options<cards::count_calls>);
}

}  // namespace brink::bindings
