#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace brink {

/// A number as a caller gave it: empty if left out, NaN if it was not a number at all.
using RawNumber = std::optional<double>;

/// A name as a caller gave it: empty if left out, "" if it was not text at all.
using RawName = std::optional<std::string>;

/// Where a number came from. `field` is the property to blame. `subject` tells the message which
/// number it was: the field itself, or a key such as "cardWeight" for a number inside a list.
struct Source {
  Source(const char* name) : field(name), subject(name) {}
  Source(const char* field_name, const char* subject_key)
      : field(field_name), subject(subject_key) {}
  const char* field;
  const char* subject;
};

/// `raw` as a whole number from `least` to `most`; anything else is "invalid".
std::int64_t whole_within(RawNumber raw, Source source, std::int64_t least, std::int64_t most);

/// The same, but a whole number past `limit` makes sense and so is refused as "too-large".
std::int64_t whole_to_limit(RawNumber raw, Source source, std::int64_t least, std::int64_t limit);

/// The position of `raw` among `names`. The first name is the default.
int one_of(const RawName& raw, const char* field, std::span<const char* const> names);

}  // namespace brink
