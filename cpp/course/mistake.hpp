#pragma once

#include <array>
#include <cstdint>

namespace brink::course {

/// The slips that learners make, in code and by hand.
enum class Mistake : std::uint8_t {
  none,
  opposite,
  stale_cache,

  counts_paths,
  last_step_only,
  exits_counted_once,
  row_and_column_swapped,
  counts_from_one,
  one_step_short,
  no_modulus,
  overflow,
  ignores_wind,
  wall_is_water,
  water_is_safe,
  averages_land_only,
  counts_survivors,

  includes_b,
  excludes_n,
  draws_at_zero,
  draws_on_a,
  caps_draws,
  table_too_short,
  top_card_missing,
  equal_sums,
  ignores_weights,
  puts_back,
  no_overshoot,
  last_card_missed,
};

/// How the message catalogue knows each, in the same order.
inline constexpr std::array mistake_names{"none",
                                          "opposite",
                                          "staleCache",
                                          "countsPaths",
                                          "lastStepOnly",
                                          "exitsCountedOnce",
                                          "rowAndColumnSwapped",
                                          "countsFromOne",
                                          "oneStepShort",
                                          "noModulus",
                                          "overflow",
                                          "ignoresWind",
                                          "wallIsWater",
                                          "waterIsSafe",
                                          "averagesLandOnly",
                                          "countsSurvivors",
                                          "includesB",
                                          "excludesN",
                                          "drawsAtZero",
                                          "drawsOnA",
                                          "capsDraws",
                                          "tableTooShort",
                                          "topCardMissing",
                                          "equalSums",
                                          "ignoresWeights",
                                          "putsBack",
                                          "noOvershoot",
                                          "lastCardMissed"};
static_assert(mistake_names.size() == static_cast<int>(Mistake::last_card_missed) + 1);

}  // namespace brink::course
