#pragma once

#include "bindings/read.hpp"
#include "cards/game.hpp"
#include "island/question.hpp"

/// Each lab's problem, read from a JavaScript value and checked.
namespace brink::bindings {

island::Island read_island(const val& problem);
cards::Game read_game(const val& problem);

/// What the page asks about the problem: `{ ask, x, y }`. Programs leave it out.
island::Question read_question(const island::Island& island, const val& question);

}  // namespace brink::bindings
