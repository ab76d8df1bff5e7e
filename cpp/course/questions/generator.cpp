#include "course/questions/generator.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "common/arithmetic.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/random.hpp"
#include "course/questions/candidates.hpp"

namespace brink::course {
namespace {

constexpr int newest_version = 1;
constexpr std::array kind_names{"island-chance", "cards-chance", "path-count",   "next-layer",
                                "mean",          "real-deck",    "which-mistake"};
constexpr std::array level_names{"easy", "medium", "hard"};

/// The numbers below `count` in random order. It is the Fisher–Yates shuffle, done one number at a
/// time and storing only the places that have been swapped.
class Shuffle {
 public:
  Shuffle(std::int64_t count, Random random) : left_(count), random_(random) {}

  [[nodiscard]] bool is_over() const { return left_ == 0; }

  std::int64_t next() {
    const auto place = static_cast<std::int64_t>(random_.below(left_--));
    const std::int64_t number = at(place);
    const std::int64_t last = at(left_);
    swapped_[place] = last;
    return number;
  }

 private:
  std::int64_t at(std::int64_t place) { return swapped_.contains(place) ? swapped_[place] : place; }

  std::int64_t left_;
  Random random_;
  std::map<std::int64_t, std::int64_t> swapped_;
};

}  // namespace

Order check_order(const RawOrder& raw) {
  whole_within(raw.version.value_or(newest_version), "version", 1, newest_version);
  Order order;
  order.students = static_cast<int>(whole_to_limit(raw.students, "students", 1, limits::students));
  order.seed = whole_to_limit(raw.seed, "seed", 0, limits::seed);
  order.kind = static_cast<Kind>(one_of(raw.kind, "kinds", kind_names));
  order.level = static_cast<Level>(one_of(raw.level, "level", level_names));
  return order;
}

Job<std::vector<Question>> generate(const Order& order) {
  const auto kind = static_cast<int>(order.kind);
  const auto level = static_cast<int>(order.level);
  Shuffle shuffle(count_candidates(order.kind, order.level), Random(order.seed, 3 * kind + level));

  // Mirror images have the same answer, which a neighbour could copy. So a question whose answer
  // has been used is put off, until so many have been that few new answers can be left. Those then
  // go in rounds: the second with each answer, the third with each, and so on.
  constexpr std::size_t most_put_off = 200;
  std::map<double, int> uses;
  std::multimap<int, Question> put_off;
  bool seeks_new_answers = true;
  std::vector<Question> questions;
  while (std::ssize(questions) < order.students && !shuffle.is_over()) {
    if (std::optional<Question> found = candidate(order.kind, order.level, shuffle.next())) {
      const int earlier = uses[(found->flawed ? *found->flawed : found->working).answer.value()]++;
      if (seeks_new_answers && earlier > 0) {
        put_off.emplace(earlier, std::move(*found));
      } else {
        questions.push_back(std::move(*found));
      }
      co_yield divide(questions.size(), order.students);
    }
    if (put_off.size() == most_put_off || shuffle.is_over()) {
      for (auto& [round, question] : put_off) questions.push_back(std::move(question));
      put_off.clear();
      seeks_new_answers = false;
    }
  }
  if (std::ssize(questions) < order.students) {
    // A message cannot select on a name with a hyphen.
    std::string key = kind_names[kind];
    std::ranges::replace(key, '-', '_');
    refuse_too_large(
        "students", "fewVariants",
        {{"kind", key}, {"level", level_names[level]}, {"variants", std::ssize(questions)}});
  }
  questions.resize(order.students);
  co_return questions;
}

}  // namespace brink::course
