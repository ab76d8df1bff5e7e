#include "island/views/paths.hpp"

#include "common/arithmetic.hpp"
#include "island/counting/budget.hpp"
#include "island/counting/path_counts.hpp"
#include "island/exact.hpp"
#include "island/layers.hpp"

namespace brink::island {
namespace {

constexpr std::size_t most_branches = 700;
constexpr std::int64_t most_steps = 100;

Branch root(const Island& island) {
  Branch start;
  start.cell = island.start;
  start.chance = exact_chance(1, 1);
  return start;
}

/// One branch for each path; empty if there are too many to draw.
std::vector<Branch> single_branches(const Island& island) {
  std::vector<Branch> branches{root(island)};
  for (std::size_t parent = 0; parent < branches.size(); ++parent) {
    const Branch from = branches[parent];
    if (from.ground != Terrain::land || from.step == island.steps) continue;
    const Transitions next(island, from.cell);
    if (branches.size() + next.size() > most_branches) return {};
    const Fraction so_far = from.chance.exact.value_or(Fraction{});
    for (const Transition step : next) {
      const StatedChance chance =
          exact_chance(so_far.numerator * step.weight, so_far.denominator * next.total_weight());
      branches.push_back({static_cast<int>(parent),
                          from.step + 1,
                          step.ground,
                          step.shift,
                          step.to,
                          1,
                          chance,
                          {}});
    }
  }
  return branches;
}

/// For each step, the paths that fall in, those that reach a harbour and those that go on.
Job<std::vector<Branch>> grouped_branches(const Island& island) {
  const Island part = reachable_part(island);
  auto counts = first_forward_layer<BigInt>(part);
  auto weights = counts;
  BigInt total = 1;
  std::vector<Branch> branches(1, root(island));
  for (int step = 1; step <= island.steps && branches.back().ground == Terrain::land; ++step) {
    counts = step_forward(part, counts, count_once);
    weights = step_forward(part, weights, by_weight);
    total = rescaled(island, total);
    const int parent = static_cast<int>(branches.size()) - 1;
    const auto add = [&](Terrain ground, const BigInt& count, const BigInt& weight) {
      if (count != 0) {
        branches.push_back({parent, step, ground, {}, {}, count, exact_chance(weight, total), {}});
      }
    };
    add(Terrain::water, counts.fallen, weights.fallen);
    add(Terrain::harbour, counts.rescued, weights.rescued);
    add(Terrain::land, counts.on_land(part), weights.on_land(part));
    co_yield divide(step, island.steps);
  }
  co_return branches;
}

}  // namespace

Job<PathTree> path_tree(const Island& island, std::int64_t step) {
  PathTree tree;
  tree.last_step =
      std::min({island.steps, most_steps, countable_steps(island, quick_counting_budget)});
  tree.step = std::min(step, tree.last_step);
  const Island shortened = with_steps(island, tree.step);
  tree.branches = single_branches(shortened);
  tree.grouped = tree.branches.empty();
  if (tree.grouped) tree.branches = co_await grouped_branches(shortened);

  // For each branch, the finished paths that run through it.
  std::vector<BigInt> through(tree.branches.size());
  for (std::size_t index = tree.branches.size(); index-- > 0;) {
    const Branch& branch = tree.branches[index];
    if (branch.ground != Terrain::land || branch.step == tree.step) {
      through[index] = branch.count;
      if (branch.ground == Terrain::water) tree.exits += branch.count;
      if (branch.ground == Terrain::land) tree.inside += branch.count;
      if (branch.ground == Terrain::harbour) tree.rescued += branch.count;
    }
    if (branch.parent >= 0) through[branch.parent] += through[index];
  }
  for (std::size_t index = 0; index < through.size(); ++index) {
    tree.branches[index].counted_share = exact_chance(through[index], through.front());
  }
  tree.ratio = PathCounts{tree.exits, tree.inside, tree.rescued}.ratio();
  const ExactAnswer answer = co_await exact(shortened);
  tree.death = exact_chance(answer.death.numerator, answer.death.denominator);
  co_return tree;
}

}  // namespace brink::island
