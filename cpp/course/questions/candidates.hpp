#pragma once

#include <cstdint>
#include <optional>

#include "course/questions/question.hpp"

/// Each kind and level has a finite list of candidates, numbered from 0. Most are thrown out: too
/// long to do by hand, or a mistake would happen to give the right answer.
namespace brink::course {

std::int64_t count_candidates(Kind kind, Level level);

/// The candidate as a question, if it makes a good one.
std::optional<Question> candidate(Kind kind, Level level, std::int64_t number);

}  // namespace brink::course
