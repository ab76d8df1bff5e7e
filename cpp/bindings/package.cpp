// What programs can call and the page never does. The page's wasm is linked without this file, and
// so without the methods that run only when they are asked for by name.
#include "bindings/binder.hpp"
#include "bindings/library.hpp"
#include "bindings/problems.hpp"
#include "bindings/record.hpp"
#include "cards/calls.hpp"
#include "cards/endings.hpp"
#include "cards/solve.hpp"
#include "island/counting/path_counts.hpp"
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

}  // namespace

EMSCRIPTEN_BINDINGS(package) {
  using emscripten::function;
  using BindIsland = Binder<read_island>;
  using BindCards = Binder<read_game>;

  Record<island::Possible>("IslandPossible")
      .field<&island::Possible::death>("death")
      .field<&island::Possible::survival>("survival")
      .field<&island::Possible::rescued>("rescued")
      .field<&island::Possible::walking>("walking");
  function("islandSolveBy", &BindIsland::solving_by_method);
  function("islandPathRatio", &BindIsland::without_options<island::path_ratio>);
  function("islandPossible", &BindIsland::without_options<find_possible>);

  Record<FinalSum>("FinalSum").field<&FinalSum::sum>("sum").field<&FinalSum::chance>("chance");
  name_task<std::vector<FinalSum>>("FinalSum[]");
  function("cardsSolveBy", &BindCards::solving_by_method);
  function("cardsFinalSums", &BindCards::without_options<cards::final_sums>);
  function("cardsCountCalls", &BindCards::without_options<cards::count_calls>);
}

}  // namespace brink::bindings
