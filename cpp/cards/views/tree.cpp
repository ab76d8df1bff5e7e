#include "cards/views/tree.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <stack>

#include "cards/rule.hpp"
#include "cards/solve.hpp"
#include "cards/tuned/ring_table.hpp"
#include "cards/views/memo_trace.hpp"
#include "cards/views/win_chance.hpp"
#include "common/arithmetic.hpp"

namespace brink::cards {
namespace {

constexpr int cards_per_batch = 13;
constexpr std::size_t most_calls = 3000;

/// Lists the calls that are on show, in the order in which the method makes them.
class TreeBuilder {
 public:
  TreeBuilder(const Game& game, const TreeRequest& request, const CallTable& counts)
      : game_(game),
        request_(request),
        counts_(counts),
        memo_(game),
        budget_left_(request.budget - 1) {}

  std::vector<Call> calls;
  std::vector<Hand> hands;

  /// Keeps a stack of its own, since a tree can be thousands of calls deep and wasm's stack is
  /// small.
  void build() {
    add(game_.start, -1, 0, "0");
    while (!stack_.empty()) {
      if (stack_.top().next_branch == branches(hands[stack_.top().index])) {
        stack_.pop();
      } else {
        add_next_branch(stack_.top());
      }
    }
    if (uses_memo()) add_up_counts();
  }

 private:
  struct OpenCall {
    int index = 0;
    int next_branch = 0;
  };

  void add(Hand hand, int parent, int card, const std::string& id) {
    const std::size_t index = push({id, parent, kind_of(hand), card}, hand);
    if (calls[index].kind != CallKind::closed) return;
    if (uses_memo()) memo_.enter(hand);
    if (should_open(id, std::min(branches(hand), cards_per_batch))) {
      calls[index].kind = CallKind::open;
      stack_.push({static_cast<int>(index)});
    } else if (uses_memo()) {
      calls[index].count = memo_.skip(hand, 0);
      calls[index].count.calls += 1;
    }
    if (!uses_memo()) calls[index].count = counts_.from(hand);
  }

  [[nodiscard]] bool uses_memo() const { return request_.method == Recursion::memo; }
  [[nodiscard]] bool uses_window() const { return request_.method == Recursion::window; }

  /// How many calls `hand` makes: one for each card, or two for the ends of the window.
  [[nodiscard]] int branches(Hand hand) const {
    return uses_window() ? 2 : Transitions(game_, hand).size();
  }

  [[nodiscard]] Transition branch_of(Hand hand, int branch) const {
    if (!uses_window()) return Transitions(game_, hand)[branch];
    const int gain = branch == 0 ? 1 : 1 + game_.deck.top();
    return {gain, Hand{hand.sum + gain}};
  }

  [[nodiscard]] CallKind kind_of(Hand hand) const {
    if (!game_.draws(hand)) return game_.wins(hand) ? CallKind::win : CallKind::lose;
    if (uses_window() && hand.sum == game_.a - 1) return CallKind::last_draw;
    return uses_memo() && memo_.knows(hand) ? CallKind::remembered : CallKind::closed;
  }

  std::size_t push(Call call, Hand hand) {
    call.total = game_.total(hand);
    call.soft = game_.is_soft(hand);
    calls.push_back(std::move(call));
    hands.push_back(hand);
    return calls.size() - 1;
  }

  bool should_open(const std::string& id, int children) {
    const bool by_default = children <= budget_left_;
    if (by_default) budget_left_ -= children;
    return calls.size() < most_calls && (by_default || std::ranges::count(request_.opened, id) > 0);
  }

  void add_next_branch(OpenCall& caller) {
    const int parent = caller.index;
    const int branch = caller.next_branch++;
    const Hand hand = hands[parent];
    const Transition draw = branch_of(hand, branch);
    const std::string id = calls[parent].id + "." + std::to_string(branch);
    const bool starts_hidden_batch = branch > 0 && branch % cards_per_batch == 0 &&
                                     std::ranges::count(request_.opened, id + "+") == 0;
    if (starts_hidden_batch) {
      caller.next_branch = branches(hand);
      const std::size_t more = push({id + "+", parent, CallKind::more, draw.card}, hand);
      calls[more].count =
          uses_memo() ? memo_.skip(hand, branch) : CallCount{branches(hand) - branch, false};
    } else {
      add(draw.to, parent, draw.card, id);
    }
  }

  /// With a memo, a call's cost depends on what is already stored, so it cannot be looked up. This
  /// adds up the counts of its children instead.
  void add_up_counts() {
    for (const Call& call : std::views::reverse(calls)) {
      if (call.parent < 0) continue;
      CallCount& count = calls[call.parent].count;
      count = {count.calls + call.count.calls, count.exact && call.count.exact};
    }
  }

  const Game& game_;
  const TreeRequest& request_;
  const CallTable& counts_;
  MemoTrace memo_;
  int budget_left_;
  std::stack<OpenCall> stack_;
};

using Wins = std::map<std::int64_t, Chance>;

/// Orders hands as the table fills them: highest sum first.
std::int64_t key_of(Hand hand) { return -2 * hand.sum - hand.row(); }

/// The chance of winning from each hand. One table gives them all if it is quick to fill; otherwise
/// each hand is solved by itself.
Job<Wins> win_chances_of(const Game& game, const std::vector<Hand>& hands) {
  constexpr std::int64_t table_budget = 100'000'000;
  Wins wins;
  for (const Hand hand : hands) wins[key_of(hand)] = {};
  std::optional<RingTable> table;
  if (game.distance() <= table_budget / RingTable::work_per_sum(game)) table.emplace(game);
  int done = 0;
  for (auto& entry : wins) {
    const Game from_here = with_start(game, {-entry.first / 2, entry.first % 2 != 0});
    if (table && game.draws(from_here.start)) {
      co_await table->fill_down_to(from_here.start.sum);
      entry.second = co_await win_chance(from_here, table->at(from_here.start));
    } else {
      const Answer answer = co_await solve(from_here);
      entry.second = co_await win_chance(from_here, {answer.win, answer.lose});
    }
    co_yield divide(++done, wins.size());
  }
  co_return wins;
}

}  // namespace

Job<CallTree> call_tree(const Game& game, TreeRequest request) {
  if (request.method == Recursion::window) require_window(game);
  CallTree tree;
  const CallTables tables = co_await CallTables::fill(game);
  tree.totals = tables.totals(game);
  TreeBuilder builder(game, request,
                      request.method == Recursion::window ? *tables.window : tables.plain);
  builder.build();
  tree.calls = std::move(builder.calls);
  // The root's count may be only a lower bound. The one in `totals` is exact, or a tighter bound.
  if (request.method == Recursion::memo) tree.calls.front().count = tree.totals.memo;
  if (request.method == Recursion::plain) tree.calls.front().count = tree.totals.recursion;

  const Wins wins = co_await win_chances_of(game, builder.hands);
  for (std::size_t index = 0; index < tree.calls.size(); ++index) {
    tree.calls[index].win = wins.at(key_of(builder.hands[index]));
  }
  co_return tree;
}

}  // namespace brink::cards
