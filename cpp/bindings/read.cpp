#include "bindings/read.hpp"

#include <cmath>

#include "bindings/library.hpp"
#include "common/limits.hpp"

namespace brink::bindings {

val property(const val& object, const val& key) {
  if (is_absent(object)) return val::undefined();
  return val::take_ownership(brink_property(object.as_handle(), key.as_handle()));
}

val property(const val& object, const char* name) { return property(object, val(name)); }

bool is_list(const val& value) { return brink_is_list(value.as_handle()); }

RawNumber number_of(const val& value) {
  if (is_absent(value)) return {};
  return value.isNumber() ? value.as<double>() : NAN;
}

RawNumber number_in(const val& object, const char* name) {
  return number_of(property(object, name));
}

RawName text_of(const val& value, std::int64_t limit) {
  if (is_absent(value)) return {};
  if (!value.isString()) return "";
  constexpr int most_bytes_a_unit = 3;
  const double units = std::min(value["length"].as<double>(), static_cast<double>(limit + 1));
  std::string text(most_bytes_a_unit * static_cast<std::size_t>(units), ' ');
  text.resize(brink_write_text(value.as_handle(), text.data(), static_cast<int>(text.size())));
  return text;
}

RawName flag_in(const val& object, const char* name) {
  const val value = property(object, name);
  if (is_absent(value)) return {};
  if (value.isTrue()) return "true";
  return value.isFalse() ? "false" : "";
}

RawName method_in(const val& options) {
  const bool misplaced = options.isString() || options.isNumber();
  return misplaced ? "" : text_of(property(options, "method"));
}

RawTrials trials_in(const val& options) {
  const val earlier = property(options, "from");
  const auto so_far = [&](const char* name) {
    return is_absent(earlier) ? 0 : number_in(earlier, name).value_or(NAN);
  };
  return {number_in(options, "trials"),
          number_in(options, "seed"),
          so_far("trials"),
          so_far("hits"),
          number_in(earlier, "mean").value_or(0),
          number_in(earlier, "squares").value_or(0)};
}

TrialId trial_in(const val& options) {
  return check_trial(number_in(options, "seed"), number_in(options, "trial"));
}

std::int64_t step_in(const val& options) {
  return whole_to_limit(number_in(options, "step"), "step", 0, limits::steps);
}

}  // namespace brink::bindings
