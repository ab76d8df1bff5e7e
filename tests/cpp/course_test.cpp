#include "course/exercises/cases.hpp"
#include "course/exercises/marking.hpp"
#include "course/questions/generator.hpp"
#include "support.hpp"

namespace brink::test::courses {
namespace {

using course::Exercise;
using course::Mistake;

/// Marks a solution that is given as a function of the input and the right output.
template <class Solution>
course::Marks marks_of(Exercise exercise, Solution solution) {
  std::vector<course::Attempt> attempts;
  for (const course::Case& one : course::cases(exercise).run()) {
    if (one.size <= 30) {
      attempts.push_back({one.input, one.expected, solution(one.input, one.expected)});
    }
  }
  return course::mark(exercise, attempts);
}

}  // namespace

TEST_CASE("exercises expect what LeetCode's own examples give") {
  CHECK(course::expected_output(Exercise::leetcode_576, {2, 2, 2, 0, 0}).run() == 6);
  CHECK(course::expected_output(Exercise::leetcode_576, {1, 3, 3, 0, 1}).run() == 12);
  CHECK(course::expected_output(Exercise::leetcode_688, {3, 2, 0, 0}).run() == Near{0.0625});
  CHECK(course::expected_output(Exercise::leetcode_837, {6, 1, 10}).run() == Near{0.6L});
  CHECK(course::expected_output(Exercise::leetcode_837, {21, 17, 10}).run() ==
        Near{0.73278L, 1e-5L});
}

TEST_CASE("every case is one that its exercise allows, and a mistake must explain every output") {
  for (const Exercise exercise : {Exercise::island, Exercise::cards, Exercise::leetcode_576,
                                  Exercise::leetcode_688, Exercise::leetcode_837}) {
    for (const course::Case& one : course::cases(exercise).run()) {
      CHECK(course::check_input(exercise, {one.input.begin(), one.input.end()}) == one.input);
    }
    const course::Marks nonsense =
        marks_of(exercise, [](const course::Input&, double) { return -7.0; });
    CHECK(nonsense.failed.front() == 0);
    CHECK(nonsense.mistake == Mistake::none);
  }
  const auto opposite = [](const course::Input&, double right) { return 1 - right; };
  const auto nearly = [](const course::Input& input, double right) {
    return input[0] == 3 ? right : 1 - right;
  };
  CHECK(marks_of(Exercise::cards, opposite).mistake == Mistake::opposite);
  CHECK(marks_of(Exercise::cards, nearly).mistake == Mistake::none);
}

TEST_CASE("a worked walk accounts for all the chance in every layer") {
  for (const course::Level level :
       {course::Level::easy, course::Level::medium, course::Level::hard}) {
    const course::Order order{7, course::Kind::island_chance, level, 20};
    for (const course::Question& question : course::generate(order).run()) {
      course::Ratio fell;
      for (const course::Layer& layer : question.working.layers) {
        fell = fell + course::Ratio(layer.fell, layer.denominator);
        const int on_land = std::accumulate(layer.cells.begin(), layer.cells.end(), 0);
        CHECK((fell + course::Ratio(on_land, layer.denominator)).value() == 1);
      }
    }
  }
}

TEST_CASE("every kind and level has questions for a class") {
  for (int topic = 0; topic < 21; ++topic) {
    const course::Order order{topic, static_cast<course::Kind>(topic / 3),
                              static_cast<course::Level>(topic % 3), 30};
    CHECK(course::generate(order).run().size() == 30);
  }
}

}  // namespace brink::test::courses
