#include "island/tuned/strides.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <vector>

#include "common/random.hpp"

namespace brink::island {
namespace {

constexpr int most_abreast = 256;
constexpr int moves_per_batch = 1 << 24;

/// The cells of land to the left, right, top and bottom: one goes negative in the sea.
using Room = std::int32_t __attribute__((vector_size(16)));

Room room_at(const Island& island, Cell cell) {
  return Room{cell.x, island.width - 1 - cell.x, cell.y, island.height - 1 - cell.y};
}

bool any_negative(Room room) {
  const auto [one, other] = std::bit_cast<std::array<std::uint64_t, 2>>(room);
  return ((one | other) & 0x8000'0000'8000'0000) != 0;
}

/// What some moves add to the room: in the end, and at its least along the way.
struct Stride {
  Room shift{};
  Room dip{};
};

const std::array<Room, 4> single_moves{Room{0, 0, -1, 1}, Room{-1, 1, 0, 0}, Room{1, -1, 0, 0},
                                       Room{0, 0, 1, -1}};

const std::array<Stride, 256> strides = [] {
  std::array<Stride, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    auto& [shift, dip] = table[byte];
    for (int bit = 0; bit < 8; bit += 2) {
      shift += single_moves[(byte >> bit) % 4];
      dip = shift < dip ? shift : dip;
    }
  }
  return table;
}();

/// A trial under way.
struct Course {
  Room room;
  Random random;

  /// Makes the `moves` of one random word, and returns whether they kept to land. It walks on even
  /// through the sea, so that there is no branch to mispredict.
  bool stays_dry(int moves) {
    std::uint64_t bits = random.bits();
    Room wet{};
    const auto take_four = [&] {
      wet |= room + strides[bits % 256].dip;
      room += strides[bits % 256].shift;
      bits >>= 8;
    };
    if (moves == moves_per_word) {
#pragma GCC unroll 8
      for (int made = 0; made < moves_per_word; made += 4) take_four();
    } else {
      for (; moves >= 4; moves -= 4) take_four();
      for (; moves > 0; --moves, bits >>= 2) wet |= room += single_moves[bits % 4];
    }
    return !any_negative(wet);
  }
};

/// Moves every course on, and returns those still on land, gathered at the front.
[[gnu::noinline]] std::span<Course> survivors(std::span<Course> courses, int moves) {
  std::size_t kept = 0;
  for (Course course : courses) {
    const bool dry = course.stays_dry(moves);
    courses[kept] = course;
    kept += dry ? 1 : 0;
  }
  return courses.first(kept);
}

}  // namespace

int stride_on_land(const Island& island, Cell& cell, std::uint64_t& bits, int most) {
  Room room = room_at(island, cell);
  std::uint64_t left = bits;
  int made = 0;
  for (; made + 4 <= most && !any_negative(room + strides[left % 256].dip); made += 4, left >>= 8) {
    room += strides[left % 256].shift;
  }
  bits = left;
  cell = {room[0], room[2]};
  return made;
}

void run_trials_in_strides(const Island& island, Trials& trials) {
  // Trials go side by side, so that the processor never waits on one. Long ones go a few at a time.
  const auto steps = static_cast<int>(island.steps);
  const int abreast = std::clamp(moves_per_batch / (steps + 1), 1, most_abreast);
  const Room start = room_at(island, island.start);
  std::vector<Course> courses(abreast, {start, Random(0, 0)});
  for (bool pause = false; !pause && !trials.finished();) {
    const std::int64_t batch = std::min<std::int64_t>(abreast, trials.left());
    std::span<Course> walking(courses.data(), static_cast<std::size_t>(batch));
    TrialId id{trials.seed(), trials.next()};
    for (Course& course : walking) course = {start, Random(id.seed, id.trial++)};
    std::int64_t words = 0;
    for (int left = steps; left > 0 && !walking.empty(); left -= moves_per_word) {
      words += std::ssize(walking);
      walking = survivors(walking, std::min(left, moves_per_word));
    }
    pause = trials.spend(batch + words);
    trials.count(batch, batch - std::ssize(walking));
  }
}

}  // namespace brink::island
