#pragma once

#include "bindings/binder.hpp"
#include "bindings/problems.hpp"

namespace brink::bindings {

template <>
inline std::string name_of(island::Terrain value) {
  return {static_cast<char>(value)};
}

// Both labs have an `Answer`, a `Curve` and so on, so each opens its names in a namespace of its
// own.
namespace island_lab {

using namespace island;

using Bind = Binder<read_island>;

template <auto solver>
auto asking(const Unknown& problem, const Unknown& question) {
  return Bind::task(problem, [&](const Island& island) {
    return solver(island, read_question(island, question));
  });
}

}  // namespace island_lab
}  // namespace brink::bindings
