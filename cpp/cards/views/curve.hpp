#pragma once

#include <optional>
#include <vector>

#include "cards/game.hpp"
#include "common/job.hpp"

namespace brink::cards {

/// A chance of winning with its complement, and whether a 0 in either is more than an underflow.
struct CurvePoint {
  double value = 0;
  double rest = 1;
  bool sure = true;
};

/// The chance of winning against `a`, with b − a kept as it is.
struct Curve {
  std::vector<double> a;
  std::vector<CurvePoint> win;
  /// What it settles to. Left out when all cards share a factor, since it may then cycle for ever.
  std::optional<CurvePoint> limit;
};

Job<Curve> curve(const Game& game);

}  // namespace brink::cards
