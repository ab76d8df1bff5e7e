#pragma once

#include <optional>

#include "common/chance.hpp"
#include "common/job.hpp"
#include "island/island.hpp"
#include "island/solve.hpp"

namespace brink::island {

/// Knows for which step limits, up to the island's own, death is impossible or certain.
/// A computed 0 cannot tell: it may be an underflow.
class Certainty {
 public:
  explicit Certainty(const Island& island);

  /// Death within `steps`, from what a method found for it and for its opposite.
  [[nodiscard]] Chance death_within(std::int64_t steps, double death, double survival) const;

 private:
  /// The most steps within which no walk falls in, and the most that some walk survives.
  std::int64_t safe_steps_;
  std::int64_t survivable_steps_;
};

/// The answer, with each of its endings as a `Chance`.
struct Endings {
  Answer answer;
  Chance death;
  /// Present if the map has a harbour.
  std::optional<Chance> rescued;
  /// Present if there is no step limit and the walker can be trapped.
  std::optional<Chance> trapped;
};

Job<Endings> solve_endings(const Island& island);

}  // namespace brink::island
