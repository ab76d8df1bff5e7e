#include "island/question.hpp"

#include <array>

#include "common/error.hpp"
#include "common/limits.hpp"

namespace brink::island {

Question check_question(const Island& island, const RawName& ask, RawNumber x, RawNumber y) {
  static constexpr std::array names{"death", "rescue", "at", "exactly", "mean"};
  Question question{static_cast<Ask>(one_of(ask, "ask", names))};
  if (question.ask == Ask::at) {
    const auto coordinate = [](RawNumber raw) {
      return static_cast<int>(whole_within(raw, "target", -limits::side, 2 * limits::side));
    };
    question.target = island.wrapped({coordinate(x), coordinate(y)});
  }
  const bool asks_about_land = question.target && island.at(*question.target) == Terrain::land;
  if (island.is_endless() && (asks_about_land || question.ask == Ask::exactly)) {
    reject("steps", "questionNeedsLimit");
  }
  return question;
}

}  // namespace brink::island
