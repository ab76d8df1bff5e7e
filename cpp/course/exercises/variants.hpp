#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "course/exercises/exercise.hpp"
#include "course/mistake.hpp"

/// Solutions that are WRONG on purpose, each by one known mistake.
namespace brink::course {

/// What a mistaken solution returns for one input.
struct Prediction {
  enum class Kind : std::uint8_t {
    /// Exactly `value`.
    known,
    /// It reads outside its table, so it may return anything, or crash.
    undefined,
    /// Its count has overflowed, so it returns a number that is hardly ever the right one.
    garbled,
  };
  double value = 0;
  Kind kind = Kind::known;
};

struct Variant {
  Mistake mistake;
  /// Call it on the inputs in the order that they ran: a stale cache remembers the earlier ones.
  std::function<Prediction(const Input&)> predict;
};

std::vector<Variant> walk_variants(Exercise exercise);
std::vector<Variant> game_variants(Exercise exercise);

}  // namespace brink::course
