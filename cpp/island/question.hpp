#pragma once

#include <cstdint>
#include <optional>

#include "common/chance.hpp"
#include "common/input.hpp"
#include "island/island.hpp"

namespace brink::island {

/// What is asked about a walk with a limit of K steps.
enum class Ask : std::uint8_t {
  /// The chance that it ends in water, and that it ends in a harbour.
  death,
  rescue,
  /// The chance that after K steps the walker is on the target: still walking, or having ended
  /// there.
  at,
  /// The chance that it ends in water on step K itself.
  exactly,
  /// The mean number of steps that it takes.
  mean,
};

struct Question {
  Ask ask = Ask::death;
  /// Present for `Ask::at`.
  std::optional<Cell> target;

  /// Whether the asked event has happened to a walk that is over: it is on `cell`, where there is
  /// `ground`, and has `steps_left` that it did not use.
  [[nodiscard]] bool holds(Terrain ground, Cell cell, std::int64_t steps_left) const {
    if (ask == Ask::at) return cell == target;
    if (ask == Ask::rescue) return ground == Terrain::harbour;
    return ground == Terrain::water &&
           (ask == Ask::death || (ask == Ask::exactly && steps_left == 0));
  }
};

/// Throws an `Error` for a question that makes no sense on `island`.
Question check_question(const Island& island, const RawName& ask, RawNumber x, RawNumber y);

/// What has become of all the walks after some number of steps. Every question can be answered from
/// this with no subtraction. The numbers are chances, numerators of chances or counts of paths.
template <class Number>
struct Fates {
  /// These four add up to all the walks.
  Number fell_earlier = 0;
  Number fell_now = 0;
  Number rescued = 0;
  Number walking = 0;
  /// So do these two, if there is a target.
  Number on_target = 0;
  Number off_target = 0;
  /// Σ over the walks of the steps that each has taken.
  Number steps = 0;

  [[nodiscard]] Number total() const { return fell_earlier + fell_now + rescued + walking; }

  /// The walks for which the event holds; for the mean, `steps`.
  [[nodiscard]] Number yes(Ask ask) const {
    if (ask == Ask::death) return fell_earlier + fell_now;
    if (ask == Ask::rescue) return rescued;
    if (ask == Ask::at) return on_target;
    return ask == Ask::exactly ? fell_now : steps;
  }

  /// The other walks; for the mean, all of them.
  [[nodiscard]] Number no(Ask ask) const {
    if (ask == Ask::death) return rescued + walking;
    if (ask == Ask::rescue) return fell_earlier + fell_now + walking;
    if (ask == Ask::at) return off_target;
    return ask == Ask::exactly ? fell_earlier + rescued + walking : total();
  }
};

inline Chance asked_chance(const Fates<double>& fates, Ask ask) {
  return ask == Ask::mean ? as_chance(fates.steps) : chance_of(fates.yes(ask), fates.no(ask));
}

}  // namespace brink::island
