#pragma once

#include "bindings/read.hpp"
#include "bindings/task.hpp"

namespace brink::bindings {

/// The bindings that both labs share. `read` turns a JavaScript value into the lab's checked
/// problem, whose namespace supplies `solve`.
template <auto read>
struct Binder {
  /// A task that runs `start` on the problem.
  template <class Start>
  static auto task(const val& problem, Start start) {
    return launch([&] { return read(problem); }, start);
  }

  template <auto solver>
  static auto without_options(const Unknown& problem) {
    return task(problem, solver);
  }

  static auto solving_by_method(const Unknown& problem, const Unknown& options) {
    return task(problem, [&](const auto& checked) { return solve(checked, method_in(options)); });
  }
};

}  // namespace brink::bindings
