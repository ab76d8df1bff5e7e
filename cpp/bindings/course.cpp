// Exercises and worksheets. They have a wasm of their own, which is loaded only when they are used.
#include <array>
#include <cmath>

#include "bindings/read.hpp"
#include "bindings/record.hpp"
#include "common/limits.hpp"
#include "course/exercises/cases.hpp"
#include "course/exercises/marking.hpp"
#include "course/questions/generator.hpp"

namespace brink::bindings {

template <>
std::string name_of(course::Mistake value) {
  return course::mistake_names[static_cast<int>(value)];
}

template <>
std::string name_of(course::Stage value) {
  return std::array{"tiny", "edge", "random", "largest"}[static_cast<int>(value)];
}

namespace {

using course::Exercise;

Exercise read_exercise(const val& name) { return course::check_exercise(text_of(name)); }

course::Input read_input(Exercise exercise, const val& input) {
  return course::check_input(exercise, list_of(input, limits::list_entries, number_of));
}

template <class Start>
auto exercise_task(const val& name, Start start) {
  return launch([&] { return read_exercise(name); }, start);
}

auto exercise_cases(const Unknown& name) { return exercise_task(name, course::cases); }

auto exercise_case(const Unknown& name, const Unknown& input) {
  return exercise_task(name, [&](Exercise exercise) {
    return course::case_of(exercise, read_input(exercise, input));
  });
}

Job<course::Marks> marking(Exercise exercise, std::vector<course::Attempt> attempts) {
  co_return course::mark(exercise, attempts);
}

auto mark_attempts(const Unknown& name, const Unknown& attempts) {
  return exercise_task(name, [&](Exercise exercise) {
    const auto read_attempt = [&](const val& attempt) {
      return course::Attempt{read_input(exercise, property(attempt, "input")),
                             number_in(attempt, "expected").value_or(NAN),
                             number_in(attempt, "got").value_or(NAN)};
    };
    return marking(exercise, list_of(attempts, limits::list_entries, read_attempt));
  });
}

auto generate_questions(const Unknown& order) {
  const auto check = [&] {
    return course::check_order({number_in(order, "version"), number_in(order, "seed"),
                                text_of(property(order, "kind")), text_of(property(order, "level")),
                                number_in(order, "students")});
  };
  return launch(check, course::generate);
}

/// A TypeScript union of all the names.
std::string mistake_type() {
  std::string type;
  for (const char* name : course::mistake_names) type += std::string("|\"") + name + '"';
  return type;
}

}  // namespace

EMSCRIPTEN_BINDINGS(course) {
  using emscripten::function;
  using namespace course;

  name_type<Mistake>(mistake_type());
  name_type<Stage>(R"("tiny" | "edge" | "random" | "largest")");
  Record<Case>("Case")
      .field<&Case::input>("input")
      .field<&Case::expected>("expected")
      .field<&Case::stage>("stage")
      .field<&Case::size>("size")
      .field<&Case::work>("work");
  name_task<std::vector<Case>>("Case[]");
  Record<Marks>("Marks").field<&Marks::failed>("failed").field<&Marks::mistake>("mistake");
  function("exerciseCases", &exercise_cases);
  function("exerciseCase", &exercise_case);
  function("markAttempts", &mark_attempts);

  Record<Ratio>("Ratio")
      .field<&Ratio::numerator>("numerator")
      .field<&Ratio::denominator>("denominator");
  Record<WalkSetup>("WalkSetup")
      .field<&WalkSetup::width>("width")
      .field<&WalkSetup::height>("height")
      .field<&WalkSetup::x>("x")
      .field<&WalkSetup::y>("y")
      .field<&WalkSetup::steps>("steps")
      .field<&WalkSetup::weights>("weights")
      .field<&WalkSetup::wall>("wall");
  Record<GameSetup>("GameSetup")
      .field<&GameSetup::counts>("counts")
      .field<&GameSetup::a>("a")
      .field<&GameSetup::b>("b")
      .field<&GameSetup::puts_back>("putsBack");
  Record<Layer>("Layer")
      .field<&Layer::cells>("cells")
      .field<&Layer::fell>("fell")
      .field<&Layer::denominator>("denominator");
  Record<Term>("Term").field<&Term::weight>("weight").field<&Term::sum>("sum").field<&Term::value>(
      "value");
  Record<Entry>("Entry")
      .field<&Entry::sum>("sum")
      .field<&Entry::drawn>("drawn")
      .field<&Entry::terms>("terms")
      .field<&Entry::value>("value");
  Record<Working>("Working")
      .field<&Working::mistake>("mistake")
      .field<&Working::layers>("layers")
      .field<&Working::entries>("entries")
      .field<&Working::answer>("answer");
  Record<Slip>("Slip").field<&Slip::mistake>("mistake").field<&Slip::value>("value");
  Record<Question>("Generated")
      .field<&Question::walk>("walk")
      .field<&Question::game>("game")
      .field<&Question::working>("working")
      .field<&Question::tolerance>("tolerance")
      .field<&Question::slips>("slips")
      .field<&Question::flawed>("flawed");
  name_task<std::vector<Question>>("Generated[]");
  function("generateQuestions", &generate_questions);
}

}  // namespace brink::bindings
