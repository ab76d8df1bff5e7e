#include "cards/views/tree.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <stack>

#include "cards/rule.hpp"
#include "cards/tuned/ring_table.hpp"
#include "cards/views/asked.hpp"
#include "cards/views/history_table.hpp"
#include "cards/views/memo_trace.hpp"
#include "common/arithmetic.hpp"

namespace brink::cards {
namespace {

constexpr int cards_per_batch = 13;
constexpr std::size_t most_calls = 3000;

/// Lists the calls that are on show, in the order in which the method makes them.
class TreeBuilder {
 public:
  TreeBuilder(const Game& game, const TreeRequest& request, const CallTables& counts)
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
    if (!uses_memo()) calls[index].count = counts_.from(hand, request_.method);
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
    call.drawn = hand.drawn;
    call.cards = cards_drawn(game_, hand);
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
  const CallTables& counts_;
  MemoTrace memo_;
  int budget_left_;
  std::stack<OpenCall> stack_;
};

/// Sets `asked` for each call. One table gives them all if it is quick to fill; otherwise each hand
/// is solved by itself.
Job<Done> solve_calls(const Game& game, const std::vector<Hand>& hands, std::vector<Call>& calls) {
  constexpr std::int64_t table_budget = 100'000'000;
  std::optional<RingTable> table;
  if (has_ring_table(game) && game.distance() <= table_budget / RingTable::work_per_sum(game)) {
    table.emplace(game);
  }
  // The calls of each different hand, highest sum first, which is the order in which the table is
  // filled.
  std::map<std::array<std::int64_t, 3>, std::vector<std::size_t>> by_hand;
  for (std::size_t index = 0; index < hands.size(); ++index) {
    const Hand hand = hands[index];
    by_hand[{-2 * hand.sum - hand.row(), hand.drawn, hand.taken}].push_back(index);
  }
  int done = 0;
  for (const auto& entry : by_hand) {
    const Game from_here = with_start(game, hands[entry.second.front()]);
    Chance asked;
    if (table && game.draws(from_here.start)) {
      co_await table->fill_down_to(from_here.start.sum);
      asked = co_await win_chance(from_here, table->at(from_here.start));
    } else {
      asked = co_await asked_value(from_here);
    }
    for (const std::size_t index : entry.second) calls[index].asked = asked;
    co_yield divide(++done, by_hand.size());
  }
  co_return Done{};
}

}  // namespace

Job<CallTree> call_tree(const Game& game, TreeRequest request) {
  if (request.method == Recursion::window) require_window(game);
  CallTree tree;
  const CallTables tables = co_await CallTables::fill(game);
  tree.totals = tables.totals(game);
  TreeBuilder builder(game, request, tables);
  builder.build();
  tree.calls = std::move(builder.calls);
  // The root's count may be only a lower bound. The one in `totals` is exact, or a tighter bound.
  if (request.method == Recursion::memo) tree.calls.front().count = tree.totals.memo;
  if (request.method == Recursion::plain) tree.calls.front().count = tree.totals.recursion;

  co_await solve_calls(game, builder.hands, tree.calls);
  co_return tree;
}

}  // namespace brink::cards
