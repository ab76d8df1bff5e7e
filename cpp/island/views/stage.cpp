#include "island/views/stage.hpp"

#include <cmath>

#include "island/endless/draining.hpp"
#include "island/tuned/closed_form.hpp"
#include "island/views/chances.hpp"

namespace brink::island {
namespace {

constexpr std::int64_t always_shown_steps = 100;
/// The chance of still walking at which an animation may end.
constexpr double nearly_over = 1e-3;

std::int64_t classic_last_step(const Island& island) {
  const auto side = static_cast<std::int64_t>(std::min(island.width, island.height)) + 1;
  const std::int64_t most = std::min(island.steps, always_shown_steps + 4 * side * side);
  // Doubling is precise enough for the end of an animation, and quick.
  std::int64_t last = always_shown_steps;
  while (last < most && closed_form(with_steps(island, last)).survival > nearly_over) last *= 2;
  return std::min(last, most);
}

Job<std::int64_t> swept_last_step(const Island& island) {
  const std::int64_t most = std::min(island.steps, sweepable_steps(island));
  if (most <= always_shown_steps) co_return most;
  const Island part = reachable_part(with_steps(island, most));
  const Reach reach = explore(part);
  Sweep sweep(part);
  // How long to look for the step at which the walk is nearly over, in the units of `Pace`. If the
  // search gives up, the animation ends at the step limit. Where that is too far to sweep to, there
  // is no such fallback, so the search gets ten times the work.
  const std::uint64_t work_budget = most == island.steps ? 50'000'000 : 500'000'000;
  for (std::int64_t last = always_shown_steps; last < most; last *= 2) {
    if (static_cast<std::uint64_t>(last) * sweep.step_cost() > work_budget) {
      co_return most == island.steps ? most : last;
    }
    co_await sweep_until(sweep, last);
    // A trapped walker is followed to the step limit, if that is within reach.
    const LandChances left = land_chances(sweep, part, reach);
    if (left.can_leave + (most == island.steps ? left.trapped : 0) <= nearly_over) co_return last;
  }
  co_return most;
}

/// The first cell and the number of cells to show along one axis, given those within reach. Open
/// land goes on for ever, so only a strip is shown.
std::pair<int, int> shown_along(EdgePair edges, int size, int first, int length, bool is_huge) {
  constexpr int widest_strip = 12;
  const bool crosses_seam = edges.wraps() && (first < 0 || first + length > size);
  if (is_huge && !crosses_seam) return {first, length};
  const auto strip = [&](Edge edge, int reach) {
    return edge == Edge::open ? std::clamp(reach, 0, widest_strip) : 0;
  };
  const int before = strip(edges.low, -first);
  return {-before, before + size + strip(edges.high, first + length - size)};
}

Window window_to_show(const Island& island, std::int64_t last_step) {
  const bool is_huge =
      island.map.empty() && std::max(island.width, island.height) > most_squares_across;
  const auto likely = static_cast<std::int64_t>(3 * std::sqrt(static_cast<double>(last_step)));
  const Window reach = reach_window(island, island.start,
                                    (is_huge ? 4 : 0) + (island.is_classic() ? likely : last_step));
  const auto [left, width] =
      shown_along(island.x_edges, island.width, reach.left, reach.width, is_huge);
  const auto [top, height] =
      shown_along(island.y_edges, island.height, reach.top, reach.height, is_huge);
  return {left, top, width, height};
}

}  // namespace

Job<Stage> set_stage(const Island& island, Question question) {
  Stage stage;
  if (has_formula(island, question)) {
    stage.last_step = classic_last_step(island);
  } else {
    stage.last_step = co_await swept_last_step(island);
  }
  stage.window = window_to_show(island, stage.last_step);
  const int across = std::max(stage.window.width, stage.window.height);
  // A block of even width holds equally many cells of each chessboard colour. The walker changes
  // colour on every step, so with an odd width the picture would flicker.
  if (across > most_squares_across) {
    stage.block = ((across - 1) / (2 * most_squares_across) + 1) * 2;
  }
  co_return stage;
}

}  // namespace brink::island
