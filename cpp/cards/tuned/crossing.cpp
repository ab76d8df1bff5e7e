#include "cards/tuned/crossing.hpp"

#include "common/arithmetic.hpp"

namespace brink::cards {
namespace {

/// The chances of visiting the last n sums, with their total.
struct Visits {
  std::vector<double> ring;
  CompensatedSum total;

  void replace(std::size_t place, double chance) {
    total.add(chance - ring[place]);
    ring[place] = chance;
  }
};

[[gnu::noinline]] void slide_window(std::array<Visits, 2>& visits, std::size_t& newest,
                                    std::int64_t sums, bool tracks_aces) {
  auto& [plain, with_ace] = visits;
  const double chance = divide(1, plain.ring.size());
  for (; sums > 0; --sums) {
    const double by_ace = tracks_aces ? plain.ring[newest] : 0;
    newest = newest + 1 == plain.ring.size() ? 0 : newest + 1;
    plain.replace(newest, chance * (plain.total.value() - by_ace));
    if (tracks_aces) with_ace.replace(newest, chance * (with_ace.total.value() + by_ace));
  }
}

}  // namespace

Job<Crossing> crossing_by_window(const Game& game, std::int64_t line) {
  constexpr std::int64_t slice = Pace::slice / 8;
  const auto n = static_cast<std::size_t>(game.deck.top());
  const bool tracks_aces = game.tracks_drawn_aces();
  std::array<Visits, 2> visits;
  for (Visits& row : visits) row.ring.resize(n);
  std::size_t newest = 0;
  visits[0].replace(newest, 1);
  const std::int64_t sums = line - game.start.sum - 1;
  for (std::int64_t done = 0; done < sums; done += slice) {
    slide_window(visits, newest, std::min(slice, sums - done), tracks_aces);
    co_yield divide(done, sums);
  }
  // Landing j past the line takes a card from one of the last n − j sums.
  Crossing crossing;
  for (std::size_t row = 0; row < 2; ++row) {
    crossing[row].resize(n);
    CompensatedSum within_reach;
    for (std::size_t back = 0; back < n; ++back) {
      within_reach.add(visits[row].ring[(newest + n - back) % n]);
      crossing[row][n - 1 - back] = within_reach.value() / static_cast<double>(n);
    }
  }
  if (tracks_aces) {
    const double by_ace = visits[0].ring[newest] / static_cast<double>(n);
    crossing[0][0] -= by_ace;
    crossing[1][0] += by_ace;
  }
  co_return with_held_ace(game, std::move(crossing));
}

}  // namespace brink::cards
