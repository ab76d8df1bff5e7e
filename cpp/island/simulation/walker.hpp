#pragma once

#include <cstdint>

#include "common/random.hpp"
#include "common/sample.hpp"
#include "island/island.hpp"

namespace brink::island {

/// One random walk under way. Its path depends on its seed and trial alone, never on where it is
/// paused, so the walks that the page replays are the ones that the simulation counts.
struct Walker {
  Walker(const Island& island, TrialId id) : cell(island.start), random(id.seed, id.trial) {}

  Cell cell;
  /// What it stands on. Anything but land means that the walk is over.
  Terrain ground = Terrain::land;
  std::int64_t step = 0;
  Random random;
  /// With four equal moves, 64 random bits choose 32 moves. These are the bits and moves not used
  /// yet.
  std::uint64_t pending = 0;
  int pending_moves = 0;
};

/// Moves walkers on one island, which must outlive it.
class Mover {
 public:
  explicit Mover(const Island& island);

  /// Walks until step `until` or the end of the walk, or until about `effort` is spent, and
  /// returns the effort spent, in random draws. A leap may carry the walker past `until`.
  std::int64_t advance(Walker& walker, std::int64_t until, std::int64_t effort) const;

  /// Whether strides.hpp can run whole trials: the island is classic, and its walks are too short
  /// to make many moves at once.
  [[nodiscard]] bool only_strides() const;

 private:
  void move_once(Walker& walker) const;
  [[nodiscard]] std::int64_t leap_length(const Walker& walker) const;

  const Island& island_;
  bool four_equal_;
  bool classic_;
  std::int64_t longest_leap_;
};

}  // namespace brink::island
