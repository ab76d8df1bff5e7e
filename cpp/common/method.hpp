#pragma once

#include <array>

#include "common/input.hpp"
#include "common/job.hpp"

namespace brink {

/// One way of solving a lab's problem. `run` refuses a problem that it does not fit.
template <class Problem, class Result>
struct Method {
  const char* name;
  Job<Result> (*run)(const Problem&);
};

/// The one of `methods` that the caller named; null if that was "auto", or none.
template <class Entry, std::size_t count>
const Entry* named_method(const RawName& name, const std::array<const Entry*, count>& methods) {
  std::array<const char*, count + 1> names{"auto"};
  for (std::size_t index = 0; index < count; ++index) names[index + 1] = methods[index]->name;
  const int position = one_of(name, "method", names);
  return position == 0 ? nullptr : methods[position - 1];
}

}  // namespace brink
