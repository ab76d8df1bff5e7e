#include "island/views/table.hpp"

#include <cmath>

#include "common/arithmetic.hpp"
#include "island/layers.hpp"

namespace brink::island {
namespace {

constexpr int most_across = 11;
constexpr std::int64_t most_layers = 1000;
constexpr std::int64_t work_budget = 4'000'000;
constexpr double longest_fraction_bits = 64;

struct Request {
  bool forward;
  std::int64_t step;
  Cell chosen;
};

Window window_around(const Island& island, Cell chosen) {
  const int width = std::min(island.width + 2, most_across);
  const int height = std::min(island.height + 2, most_across);
  return {std::clamp(chosen.x - width / 2, -1, island.width + 1 - width),
          std::clamp(chosen.y - height / 2, -1, island.height + 1 - height), width, height};
}

/// `window`, grown by all that can reach it or be reached from it in `steps`.
Window surroundings(const Island& island, Window window, std::int64_t steps) {
  std::int64_t reach = 0;
  for (const Move& move : island.moves) {
    reach = std::max({reach, steps * std::abs(move.dx), steps * std::abs(move.dy)});
  }
  const auto clip = [](std::int64_t position, int size) {
    return static_cast<int>(std::clamp<std::int64_t>(position, -1, size + 1));
  };
  const Cell corner{clip(window.left - reach, island.width),
                    clip(window.top - reach, island.height)};
  return {corner.x, corner.y, clip(window.left + window.width + reach, island.width) - corner.x,
          clip(window.top + window.height + reach, island.height) - corner.y};
}

Amount amount_of(double part, double /*whole*/) { return {std::min(part, 1.0), {}}; }
Amount amount_of(const BigInt& part, const BigInt& whole) { return exact_amount(part, whole); }

/// One direction of the table, over one region of the island.
template <class Number, class Weigh>
class Layers {
 public:
  Layers(const Island& island, Window region, bool forward, Weigh weigh)
      : region_(region),
        part_(crop(island, region)),
        is_forward_(forward),
        weigh_(weigh),
        forward_(first_forward_layer<Number>(part_)),
        backward_(first_backward_layer<Number>(part_)) {}

  /// Returns its cost.
  std::uint64_t step() {
    certain_ = rescaled(certain_);
    if (is_forward_) {
      forward_ = step_forward(part_, forward_, weigh_);
      fallen_ = rescaled(fallen_) + forward_.fallen;
    } else {
      backward_ = step_backward(part_, backward_, weigh_);
    }
    return 8 * forward_.cells.size() * part_.moves.size();
  }

  [[nodiscard]] Amount at(Cell cell) const {
    cell = {cell.x - region_.left, cell.y - region_.top};
    if (!is_forward_) return amount_of(backward_.risk(part_, cell), certain_);
    return amount_of(part_.contains(cell) ? forward_.cells[part_.index(cell)] : Number(0),
                     certain_);
  }

  /// Forward only: all that the steps so far have carried into the water.
  [[nodiscard]] Amount fallen() const { return amount_of(fallen_, certain_); }

 private:
  /// The same chance on the scale of the next layer.
  [[nodiscard]] Number rescaled(const Number& chance) const {
    Number next = 0;
    for (const Move& move : part_.moves) add_product(next, chance, weigh_(move));
    return next;
  }

  Window region_;
  Island part_;
  bool is_forward_;
  Weigh weigh_;
  ForwardLayer<Number> forward_;
  BackwardLayer<Number> backward_;
  Number certain_ = 1;
  Number fallen_ = 0;
};

/// The cells that `request.chosen` is made from, with the whole weight that each brings.
std::vector<std::pair<Cell, std::uint64_t>> sources(const Island& island, Request request) {
  std::vector<std::pair<Cell, std::uint64_t>> found;
  const Cell here = request.chosen;
  const bool on_land = island.at(here) == Terrain::land;
  std::uint64_t staying = 0;
  for (const Move& move : island.moves) {
    const Cell to = island.landing(here, move);
    const Cell from{here.x - move.dx, here.y - move.dy};
    if (on_land && to == here) staying += move.weight;
    if (!request.forward && on_land && to != here) found.emplace_back(to, move.weight);
    if (request.forward && from != here && island.at(from) == Terrain::land &&
        island.landing(from, move) == here) {
      found.emplace(found.begin(), from, move.weight);
    }
  }
  if (staying > 0) found.emplace_back(here, staying);
  return found;
}

template <class Number, class Weigh>
Job<TablePage> fill(const Island& island, Request request, TablePage page, Weigh weigh) {
  const Window window = page.window;
  Layers<Number, Weigh> shown(island, surroundings(island, window, request.step), request.forward,
                              weigh);
  const auto read_window = [&] {
    std::vector<Amount> amounts;
    amounts.reserve(page.terrain.size());
    for (int index = 0; index < window.cells(); ++index) {
      amounts.push_back(
          shown.at({window.left + index % window.width, window.top + index / window.width}));
    }
    return amounts;
  };
  const Window from_start = reach_window(island, island.start, request.step);
  Layers<Number, Weigh> outward(island, from_start, true, weigh);
  Layers<Number, Weigh> inward(island, from_start, false, weigh);
  Pace pace;
  for (std::int64_t step = 1; step <= request.step; ++step) {
    if (step == request.step) {
      page.before = read_window();
      for (const auto& source : sources(island, request)) {
        page.terms.push_back({source.first.x, source.first.y,
                              exact_amount(source.second, island.total_weight),
                              shown.at(source.first)});
      }
    }
    if (pace.due(shown.step() + outward.step() + inward.step())) {
      co_yield share(step, request.step);
    }
  }
  page.after = read_window();
  page.forward_death = outward.fallen();
  page.backward_death = inward.at(island.start);
  co_return page;
}

}  // namespace

Job<TablePage> table_page(const Island& island, bool forward, std::int64_t step, Cell chosen) {
  TablePage page;
  page.window = window_around(island, chosen);
  for (int y = 0; y < page.window.height; ++y) {
    for (int x = 0; x < page.window.width; ++x) {
      page.terrain += static_cast<char>(island.at({page.window.left + x, page.window.top + y}));
    }
  }
  // The costliest window is the middle one; using it keeps the last step the same for every cell.
  const Window middle = window_around(island, {island.width / 2, island.height / 2});
  const auto work = [&](std::int64_t steps) {
    return surroundings(island, middle, steps).cells() * std::ssize(island.moves) * steps;
  };
  page.last_step = largest_that_fits(std::min(island.steps, most_layers), [&](std::int64_t steps) {
    return surroundings(island, middle, steps).cells() <= work_budget && work(steps) <= work_budget;
  });
  page.step = std::min(step, page.last_step);

  const Request request{forward, page.step, chosen};
  const double bits =
      static_cast<double>(page.step) * std::log2(static_cast<double>(island.total_weight));
  const bool in_fractions = bits <= longest_fraction_bits && work(page.step) <= work_budget / 8;
  return in_fractions ? fill<BigInt>(island, request, std::move(page), by_weight)
                      : fill<double>(island, request, std::move(page), by_chance);
}

}  // namespace brink::island
