#pragma once

#include <emscripten/val.h>

#include <optional>
#include <vector>

#include "common/input.hpp"
#include "common/sample.hpp"

/// Reads JavaScript values as raw input. Nothing is validated here: a value of the wrong type
/// becomes one that the core will reject, such as NaN. Text or a list that is too long is copied
/// only to one past its limit, which is enough for the core to refuse it.
namespace brink::bindings {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(Unknown);

inline bool is_absent(const val& value) { return value.isUndefined() || value.isNull(); }

val property(const val& object, const val& key);
val property(const val& object, const char* name);
bool is_list(const val& value);
RawNumber number_of(const val& value);
RawNumber number_in(const val& object, const char* name);
RawName text_of(const val& value, std::int64_t limit = 1'000'000);
/// "true" or "false".
RawName flag_in(const val& object, const char* name);
RawName method_in(const val& options);
RawTrials trials_in(const val& options);
TrialId trial_in(const val& options);
/// The step that a view asks for.
std::int64_t step_in(const val& options);

/// Anything but a list reads as a list of one missing entry.
template <class Read>
auto list_of(const val& list, std::int64_t limit, Read read) {
  std::vector<decltype(read(list))> entries;
  if (!is_list(list)) return decltype(entries){read(val::undefined())};
  const double length = number_in(list, "length").value_or(0);
  for (int index = 0; index < length && index <= limit; ++index) {
    entries.push_back(read(property(list, val(index))));
  }
  return entries;
}

}  // namespace brink::bindings
