// What the island's first screen needs: the answer, the simulation and the Walk view.
#include "bindings/island.hpp"

#include <array>

#include "bindings/record.hpp"
#include "common/limits.hpp"
#include "island/check.hpp"
#include "island/simulation/simulate.hpp"
#include "island/solve.hpp"
#include "island/stated_chance.hpp"
#include "island/views/chances.hpp"
#include "island/views/scene.hpp"

namespace brink::bindings {

island::Island read_island(const val& problem) {
  island::RawIsland raw;
  raw.size = number_in(problem, "size");
  raw.width = number_in(problem, "width");
  raw.height = number_in(problem, "height");
  raw.x = number_in(problem, "x");
  raw.y = number_in(problem, "y");
  raw.steps = number_in(problem, "steps");
  if (const val map = property(problem, "map"); !is_absent(map)) {
    std::int64_t room = limits::grid_cells;
    raw.map = list_of(map, limits::grid_cells, [&](const val& row) {
      std::string text = text_of(row, std::max<std::int64_t>(room, -1)).value_or("");
      room -= std::ssize(text);
      return text;
    });
  }
  if (const val moves = property(problem, "moves"); is_list(moves)) {
    raw.moves = list_of(moves, limits::moves, [](const val& move) {
      return island::RawMove{number_in(move, "dx"), number_in(move, "dy"),
                             number_in(move, "weight")};
    });
  } else {
    raw.moves_name = text_of(moves);
  }
  const val edge = property(problem, "edge");
  const bool names_sides = !is_list(edge) && edge.typeOf().strictlyEquals(val("object"));
  static constexpr std::array sides{"left", "right", "top", "bottom"};
  for (std::size_t side = 0; side < sides.size(); ++side) {
    raw.edges.at(side) = text_of(names_sides ? property(edge, sides.at(side)) : edge);
  }
  raw.blocked = text_of(property(problem, "blocked"));
  return check(raw);
}

island::Question read_question(const island::Island& island, const val& question) {
  return check_question(island, text_of(property(question, "ask")), number_in(question, "x"),
                        number_in(question, "y"));
}

namespace island_lab {
namespace {

auto simulate_island(const Unknown& problem, const Unknown& options, const Unknown& question) {
  return Bind::task(problem, [&](const Island& island) {
    return simulate(island, Trials(trials_in(options)), read_question(island, question));
  });
}

auto walk_island(const Unknown& problem, const Unknown& options) {
  return Bind::task(problem, [&](const Island& island) {
    const bool shortened = number_in(options, "step").has_value();
    return walk(island, trial_in(options),
                shortened ? std::min(step_in(options), island.steps) : island.steps);
  });
}

Job<std::shared_ptr<Scene>> make_scene(const Island& island, Question question, TrialId first,
                                       int walkers) {
  const Stage stage = co_await set_stage(island, question);
  co_return std::make_shared<Scene>(island, question, stage, first, walkers);
}

auto scene_of_island(const Unknown& problem, const Unknown& options, const Unknown& question) {
  return Bind::task(problem, [&](const Island& island) {
    const auto walkers = static_cast<int>(
        whole_to_limit(number_in(options, "walkers"), "walkers", 0, limits::crowd));
    return make_scene(island, read_question(island, question), trial_in(options), walkers);
  });
}

auto frame_of_scene(const std::shared_ptr<Scene>& scene, const Unknown& options) {
  return launch([&] { return scene; },
                [&](const std::shared_ptr<Scene>& kept) {
                  return kept->frame(std::min(step_in(options), kept->stage().last_step));
                });
}

void declare_answers() {
  Record<Answer>("IslandAnswer")
      .field<&Answer::death>("death")
      .field<&Answer::survival>("survival")
      .field<&Answer::rescued>("rescued")
      .field<&Answer::trapped>("trapped")
      .field<&Answer::method>("method");
  name_type<Terrain>(R"("." | "~" | "#" | "*")");
  Record<Waypoint>("Waypoint")
      .field<&Waypoint::x>("x")
      .field<&Waypoint::y>("y")
      .field<&Waypoint::step>("step");
  Record<Walk>("Walk").field<&Walk::path>("path").field<&Walk::ground>("ground");
}

void declare_scene() {
  Record<StatedChance>("IslandChance")
      .field<&StatedChance::value>("value")
      .field<&StatedChance::rest>("rest")
      .field<&StatedChance::sure>("sure")
      .field<&StatedChance::exact>("exact")
      .field<&StatedChance::exact_rest>("exactRest");
  Record<Endings>("IslandEndings")
      .field<&Endings::answer>("answer")
      .field<&Endings::asked>("asked")
      .field<&Endings::death>("death")
      .field<&Endings::rescued>("rescued")
      .field<&Endings::trapped>("trapped");

  Record<Cell>("Cell").field<&Cell::x>("x").field<&Cell::y>("y");
  Record<Window>("CellWindow")
      .field<&Window::left>("left")
      .field<&Window::top>("top")
      .field<&Window::width>("width")
      .field<&Window::height>("height");
  Record<Stage>("Stage")
      .field<&Stage::window>("window")
      .field<&Stage::block>("block")
      .field<&Stage::last_step>("lastStep");
  Record<Frame>("Frame")
      .field<&Frame::step>("step")
      .field<&Frame::chances>("chances")
      .field<&Frame::asked>("asked")
      .field<&Frame::hits>("hits")
      .field<&Frame::mean_steps>("meanSteps")
      .field<&Frame::death>("death")
      .field<&Frame::rescued>("rescued")
      .field<&Frame::walking>("walking")
      .field<&Frame::walkers>("walkers");
  emscripten::class_<Scene>("Scene")
      .smart_ptr<std::shared_ptr<Scene>>("SharedScene")
      .function("stage", &Scene::stage);
  name_task<std::shared_ptr<Scene>>("Scene");
}

}  // namespace

EMSCRIPTEN_BINDINGS(island) {
  using emscripten::function;
  declare_answers();
  declare_scene();
  function("islandEndings", &asking<solve_endings>);
  function("islandMeanSteps", &Bind::without_options<mean_steps>);
  function("islandSimulate", &simulate_island);
  function("islandWalk", &walk_island);
  function("islandScene", &scene_of_island);
  function("sceneFrame", &frame_of_scene);
}

}  // namespace island_lab
}  // namespace brink::bindings
