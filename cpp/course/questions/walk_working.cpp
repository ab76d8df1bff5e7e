#include <algorithm>

#include "course/questions/working.hpp"
#include "island/check.hpp"
#include "island/rule.hpp"

namespace brink::course {
namespace {

/// The island as someone who makes `mistake` sees it.
island::Island misread_island(WalkSetup walk, Mistake mistake) {
  if (mistake == Mistake::ignores_wind || mistake == Mistake::counts_paths) {
    walk.weights = {1, 1, 1, 1};
  }
  if (mistake == Mistake::wall_is_water) walk.wall = -1;
  if (mistake == Mistake::one_step_short) --walk.steps;
  const std::vector<int>& weights = walk.weights;
  island::RawIsland raw{
      .width = walk.width, .height = walk.height, .x = walk.x, .y = walk.y, .steps = walk.steps};
  raw.moves = {{-1, 0, weights[0]}, {1, 0, weights[1]}, {0, -1, weights[2]}, {0, 1, weights[3]}};
  if (walk.wall >= 0) raw.edges[walk.wall] = "wall";
  return island::check(raw);
}

int sum_of_cells(const Layer& layer) {
  return std::accumulate(layer.cells.begin(), layer.cells.end(), 0);
}

Layer forward_layer(const island::Island& board, const Layer& before, Mistake mistake,
                    bool counts) {
  Layer after{std::vector<int>(board.cells()), 0,
              counts ? 1 : before.denominator * static_cast<int>(board.total_weight)};
  for (int index = 0; index < board.cells(); ++index) {
    bool has_fallen = false;
    for (const island::Transition move : island::Transitions(board, board.cell(index))) {
      const int share = before.cells[index] * static_cast<int>(move.weight);
      if (move.ground == island::Terrain::land) {
        after.cells[board.index(move.to)] += share;
      } else if (!std::exchange(has_fallen, true) || mistake != Mistake::exits_counted_once) {
        after.fell += share;
      }
    }
  }
  return after;
}

}  // namespace

Working work_forward(WalkSetup walk, Mistake mistake, bool counts_only) {
  const island::Island board = misread_island(std::move(walk), mistake);
  Working working{mistake, {{std::vector<int>(board.cells())}}};
  working.layers[0].cells[board.index(board.start)] = 1;
  Ratio fell;
  for (int step = 1; step <= board.steps; ++step) {
    const Layer layer = forward_layer(board, working.layers.back(), mistake,
                                      counts_only || mistake == Mistake::counts_paths);
    fell = fell + Ratio(layer.fell, layer.denominator);
    working.layers.push_back(layer);
  }
  const Layer& last = working.layers.back();
  working.answer = fell;
  if (mistake == Mistake::counts_paths) {
    working.answer = {fell.numerator, fell.numerator + sum_of_cells(last)};
  } else if (mistake == Mistake::last_step_only) {
    working.answer = {last.fell, last.denominator};
  } else if (mistake == Mistake::opposite || mistake == Mistake::counts_survivors) {
    working.answer = {sum_of_cells(last), last.denominator};
  }
  return working;
}

Working work_backward(WalkSetup walk, Mistake mistake) {
  // The earlier layers are given, so a mistake spoils the last one only.
  const island::Island board = misread_island(walk, Mistake::none);
  Working working{mistake, {{std::vector<int>(board.cells())}}};
  const auto risk_after = [&](const Layer& layer, island::Transition move) {
    return move.ground == island::Terrain::land ? layer.cells[board.index(move.to)]
                                                : layer.denominator;
  };
  for (int step = 1; step <= board.steps; ++step) {
    const Layer before = working.layers.back();
    Layer after{std::vector<int>(board.cells()), 0,
                before.denominator * static_cast<int>(board.total_weight)};
    for (int index = 0; index < board.cells(); ++index) {
      for (const island::Transition move : island::Transitions(board, board.cell(index))) {
        after.cells[index] += static_cast<int>(move.weight) * risk_after(before, move);
      }
    }
    working.layers.push_back(after);
  }

  const Layer& given = working.layers[board.steps - 1];
  const island::Island seen = misread_island(std::move(walk), mistake);
  Entry entry;
  int total_weight = 0;
  for (const island::Transition move : island::Transitions(seen, seen.start)) {
    const bool is_water = move.ground == island::Terrain::water;
    if (is_water && mistake == Mistake::averages_land_only) continue;
    const int risk = is_water && mistake == Mistake::water_is_safe ? 0 : risk_after(given, move);
    const Term term{static_cast<int>(move.weight), 0, {risk, given.denominator}};
    entry.terms.push_back(term);
    entry.value = entry.value + term.value * Ratio(term.weight, 1);
    total_weight += term.weight;
  }
  entry.value = entry.value * Ratio(1, total_weight);
  working.entries = {entry};
  working.answer = mistake == Mistake::one_step_short
                       ? Ratio(given.cells[board.index(board.start)], given.denominator)
                       : entry.value;
  return working;
}

}  // namespace brink::course
