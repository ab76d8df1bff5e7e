#pragma once

#include "course/questions/question.hpp"

/// Works a question out as a person would, rightly or with one `mistake`.
namespace brink::course {

/// Forward, for the chance of falling in or, with `counts_only`, the number of paths that do.
Working work_forward(WalkSetup walk, Mistake mistake, bool counts_only);

/// Backward, for the chance of falling in. Its one entry is the start's, in the last layer.
Working work_backward(WalkSetup walk, Mistake mistake);

/// From the highest sum down, for the chance of winning or, with `asks_mean`, the mean cards drawn.
Working work_game(GameSetup game, Mistake mistake, bool asks_mean);

}  // namespace brink::course
