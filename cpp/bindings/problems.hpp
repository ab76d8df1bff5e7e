#pragma once

#include "bindings/read.hpp"
#include "cards/game.hpp"
#include "island/island.hpp"

/// Each lab's problem, read from a JavaScript value and checked.
namespace brink::bindings {

island::Island read_island(const val& problem);
cards::Game read_game(const val& problem);

}  // namespace brink::bindings
