#include "course/questions/candidates.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "course/questions/working.hpp"

namespace brink::course {
namespace {

/// A reply to three decimal places is right, whether it was rounded or cut off.
constexpr double reply_tolerance = 0.001;
/// No slip comes this near the answer, so that none is accepted even at two places.
constexpr double slip_margin = 0.0125;

/// Reads a candidate's number as digits, one for each choice, and counts how many numbers there
/// are.
struct Choices {
  std::int64_t number = 0;
  std::int64_t count = 1;

  int between(int least, int most) {
    const int options = most - least + 1;
    const auto digit = static_cast<int>(number / count % options);
    count *= options;
    return least + digit;
  }
};

/// A candidate before it is worked out.
struct Draft {
  Question question;
  bool is_valid = true;
  std::vector<Mistake> mistakes;
  /// For "which mistake is it?": the position in `mistakes` of the one that is made.
  int made = -1;
};

template <class Value>
Value by_level(Level level, Value easy, Value medium, Value hard) {
  return std::array{easy, medium, hard}[static_cast<int>(level)];
}

Draft draft_walk(Kind kind, Level level, Choices& choices) {
  const bool is_hard = level == Level::hard;
  const int longest_side =
      kind == Kind::next_layer ? by_level(level, 5, 8, 5) : by_level(level, 6, 8, 5);
  WalkSetup walk;
  walk.width = choices.between(2, longest_side);
  walk.height = choices.between(2, longest_side);
  walk.x = choices.between(0, longest_side - 1);
  walk.y = choices.between(0, longest_side - 1);
  walk.steps = level == Level::easy ? 2 : 3;

  using enum Mistake;
  Draft draft{.is_valid = walk.x < walk.width && walk.y < walk.height};
  if (kind == Kind::path_count) {
    draft.mistakes = {last_step_only, exits_counted_once, counts_survivors, one_step_short};
    if (is_hard) walk.steps = 4;
  } else if (kind == Kind::next_layer) {
    draft.mistakes = {water_is_safe, averages_land_only, one_step_short};
  } else {
    draft.mistakes = {counts_paths, last_step_only, exits_counted_once, opposite};
    if (kind == Kind::island_chance) draft.mistakes.push_back(one_step_short);
  }
  if (is_hard && kind != Kind::path_count) {
    const int wind = choices.between(0, 3);
    walk.weights[wind] = choices.between(2, 3);
    draft.mistakes.push_back(ignores_wind);
  }
  if (is_hard && kind != Kind::next_layer) {
    walk.wall = choices.between(0, 3);
    draft.mistakes.push_back(wall_is_water);
  }
  draft.question.walk = walk;
  return draft;
}

Draft draft_game(Kind kind, Level level, Choices& choices) {
  const bool is_real = kind == Kind::real_deck;
  const bool has_copies = is_real || level == Level::hard;
  const int highest = has_copies ? 6 : by_level(level, 7, 10, 0);
  GameSetup game{.counts = {0}, .puts_back = !is_real};
  for (int value = 1; value <= highest; ++value) {
    game.counts.push_back(choices.between(0, has_copies ? 3 : 1));
  }
  game.a = choices.between(by_level(level, 2, 4, 5), by_level(level, 6, 9, 9));
  game.b = game.a + (kind == Kind::mean ? highest : choices.between(1, 5));

  const auto values = std::ranges::count_if(game.counts, [](int count) { return count > 0; });
  const int cards = std::accumulate(game.counts.begin(), game.counts.end(), 0);
  const int common = std::accumulate(game.counts.begin(), game.counts.end(), 0, std::gcd<int, int>);
  using enum Mistake;
  Draft draft{.mistakes = {includes_b, draws_on_a, opposite, equal_sums}};
  if (kind == Kind::mean) draft.mistakes = {no_overshoot, last_card_missed, draws_on_a};
  if (is_real) {
    int worth = 0;
    for (int value = 1; value <= highest; ++value) worth += value * game.counts[value];
    draft.is_valid = values >= 3 && cards == by_level(level, 4, 5, 6) && worth > game.b;
    draft.mistakes.insert(draft.mistakes.begin(), puts_back);
  } else if (has_copies) {
    draft.is_valid = values == 3 && cards > values && cards <= 6 && common == 1;
    // A list of final sums would not look like a table, and so would give itself away.
    if (kind == Kind::which_mistake) draft.mistakes.pop_back();
    draft.mistakes.push_back(ignores_weights);
  } else {
    draft.is_valid = values == 3 || values == by_level(level, 2, 4, 0);
  }
  draft.question.game = game;
  return draft;
}

Draft draft_of(Kind kind, Level level, Choices& choices) {
  const bool is_about_cards = kind == Kind::cards_chance || kind == Kind::mean ||
                              kind == Kind::real_deck ||
                              (kind == Kind::which_mistake && level == Level::hard);
  Draft draft =
      is_about_cards ? draft_game(kind, level, choices) : draft_walk(kind, level, choices);
  if (kind == Kind::which_mistake) draft.made = choices.between(0, 3);
  return draft;
}

Working work_out(Kind kind, const Question& question, Mistake mistake) {
  if (question.game) return work_game(*question.game, mistake, kind == Kind::mean);
  if (kind == Kind::next_layer) return work_backward(*question.walk, mistake);
  return work_forward(*question.walk, mistake, kind == Kind::path_count);
}

/// Whether a table of cards is as long as the level promises, with denominators to match.
bool fits_level(const Working& working, Level level, bool is_real_deck) {
  const auto entries = std::ssize(working.entries);
  const int most_entries = by_level(level, 3, 5, 7) + (is_real_deck ? 2 : 0);
  const auto is_short = [&](const Entry& entry) {
    return entry.value.denominator <= by_level(level, 30, 256, 1300);
  };
  return entries >= by_level(level, 2, 3, 5) && entries <= most_entries &&
         std::ranges::all_of(working.entries, is_short);
}

}  // namespace

std::int64_t count_candidates(Kind kind, Level level) {
  Choices choices;
  draft_of(kind, level, choices);
  return choices.count;
}

std::optional<Question> candidate(Kind kind, Level level, std::int64_t number) {
  Choices choices{number};
  auto [question, is_valid, mistakes, made] = draft_of(kind, level, choices);
  if (!is_valid) return std::nullopt;
  question.working = work_out(kind, question, Mistake::none);
  question.tolerance = kind == Kind::path_count ? 0 : reply_tolerance;
  const double answer = question.working.answer.value();
  if (answer < 0.02 || std::abs(answer - 1) < 0.02) return std::nullopt;
  if (question.game && !fits_level(question.working, level, kind == Kind::real_deck)) {
    return std::nullopt;
  }

  for (const Mistake mistake : mistakes) {
    const Ratio value = work_out(kind, question, mistake).answer;
    if (std::abs(value.value() - answer) < slip_margin) return std::nullopt;
    // A choice must have only one right option.
    const auto is_alike = [&](const Slip& slip) {
      return std::abs(slip.value.value() - value.value()) < slip_margin;
    };
    if (made >= 0 && std::ranges::any_of(question.slips, is_alike)) return std::nullopt;
    question.slips.push_back({mistake, value});
  }
  if (made >= 0) question.flawed = work_out(kind, question, mistakes[made]);
  return question;
}

}  // namespace brink::course
