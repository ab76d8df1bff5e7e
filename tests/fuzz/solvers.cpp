// Every solver and view, on problems that pass the checks. None may trouble a sanitizer, and any
// two ways of finding one chance must agree.
#include "bytes.hpp"
#include "cards/distributions.hpp"
#include "cards/endings.hpp"
#include "cards/exact.hpp"
#include "cards/simulation/simulate.hpp"
#include "cards/solve.hpp"
#include "cards/views/asked.hpp"
#include "cards/views/curve.hpp"
#include "cards/views/histogram.hpp"
#include "cards/views/slips.hpp"
#include "cards/views/table.hpp"
#include "cards/views/tree.hpp"
#include "island/distributions.hpp"
#include "island/exact.hpp"
#include "island/reach.hpp"
#include "island/simulation/simulate.hpp"
#include "island/solve.hpp"
#include "island/views/curve.hpp"
#include "island/views/ends.hpp"
#include "island/views/paths.hpp"
#include "island/views/scene.hpp"
#include "island/views/slips.hpp"
#include "island/views/table.hpp"

namespace brink::fuzz {
namespace {

/// The result if a few slices reach it. A longer job is stopped, as the page would stop it.
template <class Result>
std::optional<Result> briefly(Job<Result> job) {
  for (int slice = 0; slice < 3; ++slice) {
    if (job.advance()) return job.run();
    require(job.progress() >= 0 && job.progress() <= 1);
  }
  return {};
}

/// To the promised accuracy: 1e-9 of itself, down to 1e-300.
void require_same(double one, double other) {
  require(one >= 0 && other >= 0 && one <= 1 && other <= 1);
  require(std::abs(one - other) <= 1e-9 * one || std::max(one, other) < 1e-300);
}

/// `possible` says whether `chance` is above 0, however little.
void require_exact(double chance, bool possible, const Fraction& truth) {
  require_same(chance, ratio_of(truth.numerator, truth.denominator));
  require(possible == (truth.numerator != 0));
}

void solve_island(const island::Island& problem, Bytes& bytes) {
  const auto answer = briefly(solve(problem));
  if (!answer) return;
  require(answer->death + answer->survival == 1 && answer->rescued <= answer->survival);
  if (bytes.below(2) == 0) {
    const std::array methods{"forward", "backward", "closed-form", "squaring", "linear-system"};
    const auto named = briefly(solve(problem, bytes.among(methods))).value_or(*answer);
    require_same(answer->death, named.death);
    require_same(answer->survival, named.survival);
    require_same(answer->rescued, named.rescued);
  } else if (const auto fractions = briefly(exact(problem))) {
    const island::Possible can = possible(problem);
    require_exact(answer->death, can.death, fractions->death);
    require_exact(answer->survival, can.survival, fractions->survival);
    require_exact(answer->rescued, can.rescued, fractions->rescued);
  }
}

/// An asked chance or mean, as a double and as a fraction.
void require_asked(Chance asked, bool is_mean, const Fraction& truth) {
  if (is_mean) {
    if (truth.numerator >> 59 >= truth.denominator) return;
    require(std::abs(asked.value - ratio_of(truth.numerator, truth.denominator)) <=
            1e-9 * asked.value);
    return;
  }
  require_same(asked.value, ratio_of(truth.numerator, truth.denominator));
  require(asked.sure == (truth.denominator == 1));
}

/// A list in doubles and the same list in fractions.
template <class Rounded, class Exact>
void require_same_list(Job<Rounded> rounded_job, Job<Exact> exact_job) {
  const auto rounded = briefly(std::move(rounded_job));
  const auto exact = briefly(std::move(exact_job));
  if (!rounded || !exact) return;
  require(rounded->size() == exact->size());
  for (std::size_t index = 0; index < exact->size(); ++index) {
    const Fraction& truth = (*exact)[index].chance;
    require_exact((*rounded)[index].chance, true, truth);
  }
}

void ask_island(const island::Island& problem, const island::Question& question) {
  const auto found = briefly(solve_endings(problem, question));
  const auto truth = briefly(asked_fraction(problem, question)).value_or(std::nullopt);
  if (found && truth) require_asked(found->asked, question.ask == island::Ask::mean, *truth);
}

void try_island(const island::Island& problem, Bytes& bytes) {
  const int call = bytes.below(20);
  const island::Question question = check_question(
      problem, bytes.among(std::array{"death", "death", "rescue", "at", "exactly", "mean"}),
      bytes.below(6) - 1, bytes.below(6) - 1);
  if (call < 6) solve_island(problem, bytes);
  if (call == 6 || call == 7) ask_island(problem, question);
  if (call == 16) require_same_list(positions(problem), exact_positions(problem));
  if (call == 17) require_same_list(endings(problem), exact_endings(problem));
  if (call == 18) briefly(durations(problem));
  if (call == 19) briefly(ends(problem));
  if (call == 8) require(briefly(mean_steps(problem)).value_or(0) >= 0);
  if (call == 9) briefly(simulate(problem, Trials({bytes.number(), bytes.number()}), question));
  if (call == 10) briefly(walk(problem, {1, 0}, problem.steps));
  if (call == 11) {
    briefly(table_page(problem, {bytes.below(2) == 1, bytes.below(9),
                                 question.target.value_or(problem.start), question}));
  }
  if (call == 12) briefly(path_tree(problem, bytes.below(9), question));
  if (call == 13) briefly(curve(problem, question));
  if (call == 14) briefly(slips(problem, question));
  if (const auto stage = call == 15 ? briefly(set_stage(problem, question)) : std::nullopt) {
    island::Scene scene(problem, question, *stage, {1, 0}, 2);
    briefly(scene.frame(stage->last_step >> bytes.below(50)));
  }
}

void solve_cards(const cards::Game& game, Bytes& bytes) {
  const auto answer = briefly(solve(game));
  if (!answer) return;
  require(answer->win + answer->lose == 1);
  if (bytes.below(2) == 0) {
    // The recursive methods cannot pause, so they get short games only.
    const std::array methods{"table", "closed-form",      "squaring",
                             "memo",  "window-recursion", "recursion"};
    const bool is_short = game.distance() <= 12 && game.deck.kinds() <= 12;
    const auto named =
        briefly(solve(game, methods.at(bytes.below(is_short ? 6 : 3)))).value_or(*answer);
    require_same(answer->win, named.win);
    require_same(answer->lose, named.lose);
  } else if (const auto fractions = briefly(exact(game))) {
    const cards::Possible can = possible(game).run();
    require_exact(answer->win, can.win, fractions->win);
    require_exact(answer->lose, can.lose, fractions->lose);
  }
}

void try_cards(cards::Game game, Bytes& bytes) {
  const int call = bytes.below(16);
  if (call < 4) solve_cards(game, bytes);
  if (call == 4) require_same_list(final_sums(game), exact_final_sums(game));
  if (call == 11) briefly(histogram(game));
  if (call == 5) briefly(draw_counts(game));
  if (call == 8) require(briefly(mean_draws(game)).value_or(0) >= 0);
  check_question(game, bytes.among(std::array{"win", "win", "sum", "draws", "at-most", "mean"}),
                 bytes.below(12));
  if (const auto asked = call == 6 || call == 7 ? briefly(asked_value(game)) : std::nullopt) {
    const auto truth = briefly(asked_fraction(game));
    if (truth) require_asked(*asked, game.ask == cards::Ask::mean, *truth);
  }
  if (call == 9) briefly(simulate(game, Trials({bytes.number(), bytes.number()})));
  if (call == 10) briefly(deal(game, {1, 0}));
  if (call == 12) briefly(table_sheet(game));
  if (call == 13) briefly(curve(game));
  if (call == 14) briefly(slips(game));
  if (call == 15) {
    briefly(call_tree(game, {static_cast<cards::Recursion>(bytes.below(3)), bytes.below(40)}));
  }
}

void try_any(Bytes& bytes) {
  if (bytes.below(2) == 0) {
    try_island(check(raw_island(bytes)), bytes);
  } else {
    try_cards(check(raw_game(bytes)), bytes);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return try_bytes({data, size}, try_any);
}

}  // namespace brink::fuzz
