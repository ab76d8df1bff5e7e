#pragma once

#include "bindings/binder.hpp"
#include "bindings/problems.hpp"
#include "cards/check.hpp"

namespace brink::bindings::cards_lab {

using namespace cards;

using Bind = Binder<read_game>;

/// A task that runs `start` on the game, with what the page asks about it: `{ ask, target }`.
/// Programs leave that out.
template <class Start>
auto task_asking(const Unknown& problem, const Unknown& question, Start start) {
  const auto read = [&] {
    Game game = read_game(problem);
    check_question(game, text_of(property(question, "ask")), number_in(question, "target"));
    return game;
  };
  return launch(read, start);
}

template <auto solver>
auto asking(const Unknown& problem, const Unknown& question) {
  return task_asking(problem, question, solver);
}

}  // namespace brink::bindings::cards_lab
