#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <tuple>
#include <vector>

using List = std::vector<int>;

template <class Score>
double any_rule(List counts, List hand, int a, int b, bool put_back, int ace_high, bool hit_soft, Score score) {
  std::map<std::tuple<int, bool, int, List>, double> known;
  auto sum = [](List list) { return std::accumulate(list.begin(), list.end(), 0); };
  std::function<double(int, bool, int, List)> value = [&](int s, bool ace, int drawn, List left) -> double {
    bool soft = ace && s + ace_high - 1 < b;
    int end = soft ? s + ace_high - 1 : s;
    int line = soft && hit_soft ? a + 1 : a;
    if (end >= line || sum(left) == 0) return score(end, drawn);  // @stop
    auto key = std::tuple(s, ace, drawn, left);
    if (known.count(key)) return known[key];  // @remembered
    double total = 0;
    for (int v = 0; v < int(left.size()); ++v) {
      if (left[v] == 0) continue;
      List rest = left;
      if (!put_back) --rest[v];
      total += left[v] * value(s + v, ace || v == 1, drawn + 1, rest);  // @draw
    }
    return known[key] = total / sum(left);
  };
  return value(sum(hand), std::count(hand.begin(), hand.end(), 1) > 0, 0, counts);
}
