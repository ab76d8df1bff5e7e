// The input checks and the map reader alone, which is fast. Any bytes must be refused with an
// `Error`, or else become a problem that keeps its promises and says what was asked.
#include <algorithm>
#include <numeric>

#include "bytes.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/sample.hpp"

namespace brink::fuzz {
namespace {

void require_same_map(const island::Island& island, const std::vector<std::string>& rows) {
  require(island.height == std::ssize(rows));
  for (int y = 0; y < island.height; ++y) {
    require(island.width == std::ssize(rows[y]));
    require(rows[y].find_first_not_of(".~#*") == std::string::npos);
    for (int x = 0; x < island.width; ++x) {
      require(static_cast<char>(island.at({x, y})) == rows[y][x]);
    }
  }
}

void check_island(const island::RawIsland& raw) {
  const island::Island island = check(raw);
  if (raw.map) require_same_map(island, *raw.map);
  require(std::max(island.width, island.height) <= limits::side);
  require(raw.x == island.start.x && raw.y == island.start.y);
  const island::Terrain ground = island.at(island.start);
  require(ground == island::Terrain::land || ground == island::Terrain::harbour);
  require(island.is_endless() ? raw.steps == HUGE_VAL
                              : raw.steps == island.steps && island.steps >= 0);
  std::uint64_t common = 0;
  double chance = 0;
  for (const island::Move& move : island.moves) {
    require(move.weight > 0 && move.chance > 0);
    common = std::gcd(common, move.weight);
    chance += move.chance;
  }
  require(common == 1 && std::abs(chance - 1) < 1e-15);
}

void check_game(const cards::RawGame& raw) {
  const cards::Game game = check(raw);
  require(raw.a == game.a && raw.b == game.b && game.a >= 0 && game.b >= 0);
  require(game.deck.card(0).value >= 1 && game.deck.top() <= limits::highest_card);
  require(game.deck.card(game.deck.kinds() - 1).value == game.deck.top());
  double held = 0;
  for (const RawNumber card : raw.hand) held += card.value_or(NAN);
  require(held == static_cast<double>(game.start.sum));
}

void check_trials(const RawTrials& raw) {
  const Sample sample = Trials(raw).sample();
  require(sample.hits >= 0 && sample.hits <= sample.trials && sample.trials <= raw.trials);
}

void check_any(Bytes& bytes) {
  const int kind = bytes.below(4);
  if (kind == 0) check_island(raw_island(bytes));
  if (kind == 1) check_game(raw_game(bytes));
  if (kind == 2) check_trials({bytes.number(), bytes.number(), bytes.number(), bytes.number()});
  if (kind == 3) {
    island::RawIsland raw{.x = bytes.number(), .y = bytes.number(), .steps = 1};
    raw.map = bytes.lines();
    check_island(raw);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return try_bytes({data, size}, check_any);
}

}  // namespace brink::fuzz
