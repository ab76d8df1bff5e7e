#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <span>
#include <utility>

#include "cards/check.hpp"
#include "common/error.hpp"
#include "island/check.hpp"

/// A fuzzer's bytes, read as a problem.
namespace brink::fuzz {

inline void require(bool holds) {
  if (!holds) std::abort();
}

class Bytes {
 public:
  explicit Bytes(std::span<const std::uint8_t> data) : data_(data) {}

  int below(int count) {
    if (data_.empty()) return 0;
    const int byte = data_.front();
    data_ = data_.subspan(1);
    return byte % count;
  }

  template <class Item, std::size_t count>
  Item among(const std::array<Item, count>& items) {
    return items.at(below(count));
  }

  /// Mostly small and whole; else missing, at the edge of a limit, or nonsense.
  RawNumber number() {
    const int kind = below(16);
    if (kind < 10) return below(kind < 7 ? 8 : 256);
    if (kind == 10) return -below(8);
    if (kind == 11) return {};
    if (kind == 12) return among(std::array<double, 6>{NAN, HUGE_VAL, -HUGE_VAL, 0.5, 1e300, -0.0});
    if (kind == 13) return any_double();
    const double edge = among(std::array{1e3, 1e6, -1e6, 0x1p31, 1e12, 1e15, 0x1p53, 0x1p63});
    return edge + below(3) - 1;
  }

  template <class Read>
  auto list(int longest, Read read) {
    std::vector<decltype(read())> items(below(longest + 1));
    for (auto& item : items) item = read();
    return items;
  }

  /// Rows of terrain, now and then with a stray byte or of the wrong length.
  std::vector<std::string> map() {
    const int width = below(9);
    return list(8, [&] {
      std::string row(below(32) == 31 ? below(9) : width, '.');
      for (char& cell : row) {
        const int kind = below(32);
        cell = kind == 31 ? static_cast<char>(below(256)) : "....~##*"[kind % 8];
      }
      return row;
    });
  }

  /// All that is left, as rows of text just as they come.
  std::vector<std::string> lines() {
    std::vector<std::string> rows(1);
    for (const std::uint8_t byte : std::exchange(data_, {})) {
      if (byte == '\n') {
        rows.emplace_back();
      } else {
        rows.back() += static_cast<char>(byte);
      }
    }
    return rows;
  }

 private:
  double any_double() {
    std::uint64_t bits = 0;
    for (int byte = 0; byte < 8; ++byte) bits = bits << 8 | below(256);
    return std::bit_cast<double>(bits);
  }

  std::span<const std::uint8_t> data_;
};

inline island::RawIsland raw_island(Bytes& bytes) {
  island::RawIsland raw;
  const int shapes = bytes.below(8);
  if (shapes % 2 == 1) raw.size = bytes.number();
  if (shapes / 2 % 2 == 1) raw.map = bytes.map();
  if (shapes / 4 == 1) {
    raw.width = bytes.number();
    raw.height = bytes.number();
  }
  raw.x = bytes.number();
  raw.y = bytes.number();
  raw.steps = bytes.number();
  raw.moves_name = bytes.among(std::array{"four", "king", "knight", "", "list"});
  if (raw.moves_name == "list") {
    raw.moves = bytes.list(
        5, [&] { return island::RawMove{bytes.number(), bytes.number(), bytes.number()}; });
  }
  if (bytes.below(2) == 1) {
    const std::array edges{"water", "wall", "open", "wrap"};
    for (RawName& edge : raw.edges) edge = bytes.among(edges);
    // Sides that wrap mostly come in pairs, or few such problems would pass the checks.
    for (const std::size_t side : {0, 2}) {
      if (raw.edges.at(side) == "wrap" && bytes.below(8) > 0) raw.edges.at(side + 1) = "wrap";
    }
    raw.blocked = bytes.among(std::array{"stay", "redraw", "redraw", ""});
  }
  return raw;
}

inline cards::RawGame raw_game(Bytes& bytes) {
  cards::RawGame raw;
  const int shapes = bytes.below(4);
  if (shapes % 2 == 1) raw.n = bytes.number();
  if (shapes / 2 == 1) {
    raw.deck = bytes.list(5, [&] { return cards::RawCard{bytes.number(), bytes.number()}; });
  }
  raw.a = bytes.number();
  raw.b = bytes.number();
  raw.hand = bytes.list(3, [&] { return bytes.number(); });
  raw.ace = bytes.among(std::array{"one", "soft", "hit-soft", ""});
  if (bytes.below(2) == 1) {
    raw.replace = bytes.among(std::array{"false", "false", "true", ""});
    if (bytes.below(2) == 1) raw.ace_high = bytes.number();
  }
  return raw;
}

/// Runs `attempt`, which may be refused only by an `Error` that says where and why.
inline int try_bytes(std::span<const std::uint8_t> data, void (*attempt)(Bytes&)) {
  Bytes bytes(data);
  try {
    attempt(bytes);
  } catch (const Error& error) {
    require(!error.field.empty() && !error.id.empty());
  }
  return 0;
}

}  // namespace brink::fuzz
