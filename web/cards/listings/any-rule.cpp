#include <functional>
#include <map>
#include <numeric>
#include <tuple>
#include <vector>

using Deck = std::vector<int>;

template <class Score>
double any_rule(Deck counts, int a, bool put_back, Score score) {
  std::map<std::tuple<int, int, Deck>, double> known;
  std::function<double(int, int, Deck)> value = [&](int s, int drawn, Deck left) -> double {
    int size = std::accumulate(left.begin(), left.end(), 0);
    if (s >= a || size == 0) return score(s, drawn);  // @stop
    auto key = std::tuple(s, drawn, left);
    if (known.count(key)) return known[key];  // @remembered
    double total = 0;
    for (int i = 0; i < int(left.size()); ++i) {
      if (left[i] == 0) continue;
      Deck rest = left;
      if (!put_back) --rest[i];
      total += left[i] * value(s + i + 1, drawn + 1, rest);  // @draw
    }
    return known[key] = total / size;
  };
  return value(0, 0, counts);
}
