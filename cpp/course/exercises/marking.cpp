#include "course/exercises/marking.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "course/exercises/variants.hpp"

namespace brink::course {
namespace {

/// Whether the variant agrees with every attempt, and accounts for at least one that failed.
bool explains(Exercise exercise, Variant& variant, const std::vector<Attempt>& attempts) {
  int failures_predicted = 0;
  int lucky_overflows = 0;
  for (const auto& [input, expected, got] : attempts) {
    const Prediction predicted = variant.predict(input);
    if (predicted.kind == Prediction::Kind::undefined) continue;
    const bool is_garbled = predicted.kind == Prediction::Kind::garbled;
    if (is_garbled ? std::isnan(got) : !is_accepted(exercise, got, predicted.value)) return false;
    if (!is_accepted(exercise, got, expected)) {
      ++failures_predicted;
    } else if (is_garbled && predicted.value > 0x1p64) {
      ++lucky_overflows;
    }
  }
  return failures_predicted > lucky_overflows;
}

}  // namespace

Marks mark(Exercise exercise, const std::vector<Attempt>& attempts) {
  Marks marks;
  for (int index = 0; index < std::ssize(attempts); ++index) {
    const Attempt& attempt = attempts[index];
    if (!is_accepted(exercise, attempt.got, attempt.expected)) marks.failed.push_back(index);
  }
  if (marks.failed.empty()) return marks;
  std::ranges::stable_sort(marks.failed, {}, [&](int index) {
    return std::accumulate(attempts[index].input.begin(), attempts[index].input.end(), 0);
  });
  for (Variant& variant : is_game(exercise) ? game_variants(exercise) : walk_variants(exercise)) {
    if (!explains(exercise, variant, attempts)) continue;
    marks.mistake = variant.mistake;
    break;
  }
  return marks;
}

}  // namespace brink::course
