#include "island/classic/backward.hpp"
#include "island/classic/forward.hpp"
#include "island/classic/path_ratio.hpp"
#include "island/classic/weighted_counts.hpp"
#include "island/counting/path_counts.hpp"
#include "island/exact.hpp"
#include "island/solve.hpp"
#include "island_twins.hpp"

namespace brink::island {
namespace {

using namespace test;

TEST_CASE("classic methods: from the centre of 3 × 3, three steps drown half of all walkers") {
  const Island island = rectangle(3, 3, 1, 1, 3);
  CHECK(by_path_ratio(island) == 20.0 / 52);
  CHECK(by_weighted_counts(island) == Fraction{1, 2});
  CHECK(by_forward(island) == 0.5);
  CHECK(by_backward(island) == 0.5);
}

TEST_CASE("classic methods: each matches following every path") {
  Dice dice(43);
  for (int round = 0; round < 400; ++round) {
    const Sketch sketch = random_sketch(dice, 6, dice.from(0, 5));
    INFO(sketch.text());
    const Island island = sketch.checked();
    const EveryPath truth(sketch);
    const Near death{decimal(truth.death, truth.whole)};
    CHECK(by_forward(island) == death);
    CHECK(by_backward(island) == death);
    CHECK(is_reduced(by_weighted_counts(island), truth.death, truth.whole));
    const long double ratio =
        truth.exits == 0 ? 0 : decimal(truth.exits, truth.exits + truth.inside);
    CHECK(by_path_ratio(island) == Near{ratio});
  }
}

TEST_CASE("classic methods: the tuned methods give the same answers on longer walks") {
  Dice dice(44);
  for (int round = 0; round < 150; ++round) {
    const Sketch sketch = random_sketch(dice, round % 5 == 0 ? 30 : 10, dice.from(0, 80), true);
    INFO(sketch.text());
    const Island island = sketch.checked();
    const Near death{by_forward(island), 1e-12};
    CHECK(solve(island, "forward").run().death == death);
    CHECK(solve(island, "backward").run().death == Near{by_backward(island), 1e-12});
    if (island.is_classic()) CHECK(solve(island, "closed-form").run().death == Near{death.truth});
    if (round % 5 == 0) continue;
    CHECK(solve(island, "squaring").run().death == death);
    CHECK(exact(island).run().death == by_weighted_counts(island));
    CHECK(path_ratio(island).run() == by_path_ratio(island));
  }
}

}  // namespace
}  // namespace brink::island
