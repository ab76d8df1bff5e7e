#pragma once

#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "course/mistake.hpp"

/// Questions to do by hand, for practice and for worksheets.
///
/// A seed must give the same questions in every release. Whatever would change them, in any file of
/// this folder, needs a new version of the generator beside the old one.
namespace brink::course {

enum class Kind : std::uint8_t {
  island_chance,
  cards_chance,
  path_count,
  next_layer,
  mean,
  real_deck,
  which_mistake
};
enum class Level : std::uint8_t { easy, medium, hard };

/// A fraction in lowest terms. The numbers here are small, and big integers would be far slower.
struct Ratio {
  Ratio() = default;
  Ratio(std::int64_t top, std::int64_t bottom)
      : numerator(top / std::gcd(top, bottom)), denominator(bottom / std::gcd(top, bottom)) {}

  [[nodiscard]] double value() const {
    return static_cast<double>(numerator) / static_cast<double>(denominator);
  }
  Ratio operator+(Ratio other) const {
    return {numerator * other.denominator + other.numerator * denominator,
            denominator * other.denominator};
  }
  Ratio operator*(Ratio other) const {
    return {numerator * other.numerator, denominator * other.denominator};
  }

  std::int64_t numerator = 0;
  std::int64_t denominator = 1;
};

struct WalkSetup {
  int width = 0;
  int height = 0;
  int x = 0;
  int y = 0;
  int steps = 0;
  /// The weights of the moves left, right, up and down.
  std::vector<int> weights{1, 1, 1, 1};
  /// The side that is a wall, in the same order, or −1.
  int wall = -1;
};

struct GameSetup {
  /// How many cards there are of each value, from 0.
  std::vector<int> counts;
  int a = 0;
  int b = 0;
  bool puts_back = true;
};

/// One layer of a walk's table, row by row. Every number in it is over `denominator`.
struct Layer {
  std::vector<int> cells;
  /// What went into the water on this step.
  int fell = 0;
  int denominator = 1;
};

/// One thing that can come next, as a term of a weighted average.
struct Term {
  int weight = 1;
  /// The sum that a card leads to.
  int sum = 0;
  Ratio value;
};

/// One entry of a table, with the terms that it is the average of.
struct Entry {
  int sum = 0;
  /// For a real deck: the cards that make the sum.
  std::vector<int> drawn;
  std::vector<Term> terms;
  Ratio value;
};

/// How an answer was reached, rightly or by one mistake.
struct Working {
  Mistake mistake = Mistake::none;
  std::vector<Layer> layers;
  /// Each comes after those that it is made from.
  std::vector<Entry> entries;
  Ratio answer;
};

struct Slip {
  Mistake mistake = Mistake::none;
  Ratio value;
};

/// It has either a `walk` or a `game`.
struct Question {
  std::optional<WalkSetup> walk;
  std::optional<GameSetup> game;
  Working working;
  /// How far from the answer a reply may be.
  double tolerance = 0;
  std::vector<Slip> slips;
  /// For "which mistake is it?": the working to find fault with. The slips are the choices.
  std::optional<Working> flawed;
};

}  // namespace brink::course
