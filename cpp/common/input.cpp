#include "common/input.hpp"

#include <cmath>

#include "common/error.hpp"

namespace brink {
namespace {

bool is_whole(double number) { return std::isfinite(number) && number == std::floor(number); }

}  // namespace

std::int64_t whole_within(RawNumber raw, Source source, std::int64_t least, std::int64_t most) {
  if (raw && is_whole(*raw) && *raw >= static_cast<double>(least) &&
      *raw <= static_cast<double>(most)) {
    return static_cast<std::int64_t>(*raw);
  }
  if (!raw) {
    reject(source.field, "wholeMissing",
           {{"subject", source.subject}, {"least", least}, {"most", most}});
  }
  reject(source.field, "wholeWithin",
         {{"subject", source.subject}, {"least", least}, {"most", most}});
}

std::int64_t whole_to_limit(RawNumber raw, Source source, std::int64_t least, std::int64_t limit) {
  if (raw && is_whole(*raw) && *raw > static_cast<double>(limit)) {
    refuse_too_large(source.field, "pastLimit", {{"subject", source.subject}, {"limit", limit}});
  }
  return whole_within(raw, source, least, limit);
}

int one_of(const RawName& raw, const char* field, std::span<const char* const> names) {
  if (!raw) return 0;
  std::string allowed;
  int position = 0;
  for (const char* name : names) {
    if (*raw == name) return position;
    allowed += position++ == 0 ? "\"" : ", \"";
    allowed += name;
    allowed += '"';
  }
  reject(field, "oneOf", {{"subject", field}, {"names", allowed}});
}

}  // namespace brink
