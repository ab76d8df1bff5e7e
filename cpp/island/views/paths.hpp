#pragma once

#include <vector>

#include "common/fraction.hpp"
#include "common/job.hpp"
#include "island/island.hpp"
#include "island/stated_chance.hpp"

namespace brink::island {

/// A path so far, or all the paths with one length and ending.
struct Branch {
  /// Index of the branch that this one continues; −1 for the start.
  int parent = -1;
  int step = 0;
  Terrain ground = Terrain::land;
  /// The last move and where it landed. Not used when branches are grouped.
  Cell move;
  Cell cell;
  /// How many paths of `step` moves this stands for.
  BigInt count = 1;
  StatedChance chance;
  /// The share of all finished paths that run through this branch: what its chance would be if all
  /// paths were equally likely.
  StatedChance counted_share;
  /// For a finished path: whether the asked event holds for it.
  bool is_asked = false;
  /// The cells that the path visits, from the start on, as x, y, x, y, … A finished group gives one
  /// of its paths as an example.
  std::vector<int> route;
};

/// The tree of paths up to `step` moves, with both their counts and their true chances.
struct PathTree {
  std::int64_t step = 0;
  std::int64_t last_step = 0;
  /// Parents come before their children. With too many paths to draw, `grouped` is set.
  std::vector<Branch> branches;
  bool grouped = false;
  /// The paths that end in water, on land and in a harbour.
  BigInt exits;
  BigInt inside;
  BigInt rescued;
  /// The paths for which the asked event holds.
  BigInt asked_paths;
  /// What the question asks for: by counting all paths alike, and in truth.
  StatedChance ratio;
  StatedChance truth;
};

/// A `step` past `last_step` shows the last.
Job<PathTree> path_tree(const Island& island, std::int64_t step, Question question = {});

}  // namespace brink::island
