#include "island/views/paths.hpp"

#include "common/arithmetic.hpp"
#include "island/counting/budget.hpp"
#include "island/counting/forward_layers.hpp"
#include "island/views/example_routes.hpp"

namespace brink::island {
namespace {

constexpr std::size_t most_branches = 700;
constexpr std::int64_t most_steps = 100;

Branch root(const Island& island) {
  Branch start;
  start.cell = island.start;
  start.chance = exact_chance(1, 1);
  start.route.push_back(island.start.x);
  start.route.push_back(island.start.y);
  return start;
}

/// One branch for each path; empty if there are too many to draw.
std::vector<Branch> single_branches(const Island& island, const Question& question) {
  std::vector<Branch> branches{root(island)};
  branches.front().is_asked = island.steps == 0 && question.holds(Terrain::land, island.start, 0);
  for (std::size_t parent = 0; parent < branches.size(); ++parent) {
    const Branch from = branches[parent];
    if (from.ground != Terrain::land || from.step == island.steps) continue;
    const Transitions next(island, from.cell);
    if (branches.size() + island.moves.size() > most_branches) return {};
    const Fraction so_far = from.chance.exact.value_or(Fraction{});
    for (const Transition step : next) {
      const StatedChance chance =
          exact_chance(so_far.numerator * step.weight, so_far.denominator * next.total_weight());
      const std::int64_t steps_left = island.steps - from.step - 1;
      const bool is_finished = step.ground != Terrain::land || steps_left == 0;
      branches.push_back({static_cast<int>(parent),
                          from.step + 1,
                          step.ground,
                          step.shift,
                          step.to,
                          1,
                          chance,
                          {},
                          is_finished && question.holds(step.ground, step.to, steps_left),
                          from.route});
      branches.back().route.push_back(step.to.x);
      branches.back().route.push_back(step.to.y);
    }
  }
  return branches;
}

/// The paths that the latest step has taken to one kind of ground, and those of them that are on
/// the target.
struct Group {
  BigInt all;
  BigInt on_target;
};

/// One kind of amount, path counts or numerators, for `grouped_branches`.
class GroupedLayers {
 public:
  GroupedLayers(const Island& island, ForwardLayers<BigInt>::MakeWeighing weighing,
                std::optional<Cell> target)
      : layers_(island, weighing, target.has_value()),
        target_(target),
        target_ground_(target ? island.at(*target) : Terrain::rock) {}

  void step() {
    if (target_) ended_earlier_ = layers_.ended_at(*target_);
    layers_.weighing().carry(ended_earlier_);
    layers_.step();
  }

  [[nodiscard]] Group group(Terrain ground) const {
    return {all_on(ground),
            target_ && ground == target_ground_ ? layers_.at(*target_) - ended_earlier_ : 0};
  }

  [[nodiscard]] const BigInt& one() const { return layers_.one(); }

 private:
  [[nodiscard]] BigInt all_on(Terrain ground) const {
    if (ground == Terrain::land) return layers_.fates().walking;
    return ground == Terrain::water ? layers_.fell_now() : layers_.rescued_now();
  }

  ForwardLayers<BigInt> layers_;
  std::optional<Cell> target_;
  Terrain target_ground_;
  BigInt ended_earlier_;
};

/// For each step, the paths that fall in, those that reach a harbour and those that go on. Paths
/// that finish on the target get a branch of their own.
Job<std::vector<Branch>> grouped_branches(const Island& island, Question question) {
  GroupedLayers counts(island, Weighing<BigInt>::counting_paths, question.target);
  GroupedLayers weights(island, Weighing<BigInt>::by_chance, question.target);
  ExampleRoutes examples(island, question.target);
  std::vector<Branch> branches(1, root(island));
  for (int step = 1; step <= island.steps && branches.back().ground == Terrain::land; ++step) {
    counts.step();
    weights.step();
    examples.step();
    const int parent = static_cast<int>(branches.size()) - 1;
    for (const Terrain ground : {Terrain::water, Terrain::harbour, Terrain::land}) {
      const auto add = [&](const BigInt& count, const BigInt& weight, bool is_asked) {
        if (count != 0) {
          branches.push_back({parent,
                              step,
                              ground,
                              {},
                              {},
                              count,
                              exact_chance(weight, weights.one()),
                              {},
                              is_asked,
                              examples.ending(ground, is_asked && question.target)});
        }
      };
      const Group paths = counts.group(ground);
      const Group chances = weights.group(ground);
      if (question.target && (ground != Terrain::land || step == island.steps)) {
        add(paths.on_target, chances.on_target, true);
        add(paths.all - paths.on_target, chances.all - chances.on_target, false);
      } else {
        add(paths.all, chances.all,
            !question.target && question.holds(ground, {}, island.steps - step));
      }
    }
    co_yield divide(step, island.steps);
  }
  co_return branches;
}

}  // namespace

Job<PathTree> path_tree(const Island& island, std::int64_t step, Question question) {
  PathTree tree;
  tree.last_step =
      std::min({island.steps, most_steps, countable_steps(island, quick_counting_budget)});
  if (island.redraws) {
    tree.last_step =
        weighable_steps(with_steps(island, tree.last_step), 32 * quick_counting_budget);
  }
  tree.step = std::min(step, tree.last_step);
  const Island shortened = with_steps(island, tree.step);
  tree.branches = single_branches(shortened, question);
  tree.grouped = tree.branches.empty();
  if (tree.grouped) tree.branches = co_await grouped_branches(shortened, question);

  // For each branch, the finished paths that run through it.
  std::vector<BigInt> through(tree.branches.size());
  BigInt steps_of_all;
  for (std::size_t index = tree.branches.size(); index-- > 0;) {
    const Branch& branch = tree.branches[index];
    if (branch.ground != Terrain::land || branch.step == tree.step) {
      through[index] = branch.count;
      steps_of_all += branch.count * branch.step;
      if (branch.is_asked) tree.asked_paths += branch.count;
      if (branch.ground == Terrain::water) tree.exits += branch.count;
      if (branch.ground == Terrain::land) tree.inside += branch.count;
      if (branch.ground == Terrain::harbour) tree.rescued += branch.count;
    }
    if (branch.parent >= 0) through[branch.parent] += through[index];
  }
  const BigInt& all = through.front();
  for (std::size_t index = 0; index < through.size(); ++index) {
    tree.branches[index].counted_share = exact_chance(through[index], all);
  }
  tree.ratio = question.ask == Ask::mean ? asked_from(Ask::mean, steps_of_all, all)
                                         : exact_chance(tree.asked_paths, all);
  ForwardLayers<BigInt> weighed(shortened, Weighing<BigInt>::by_chance,
                                question.target.has_value());
  co_await weighed.step_until(tree.step);
  tree.truth = asked_from(question.ask, weighed.fates(question.target));
  co_return tree;
}

}  // namespace brink::island
