#include "common/error.hpp"

#include <utility>

namespace brink {
namespace {

Error make_error(const char* code, const char* field, const char* id, Arguments arguments) {
  Error error;
  error.code = code;
  error.field = field;
  error.id = id;
  error.arguments = arguments;
  return error;
}

}  // namespace

Argument::Argument(const char* argument_name, std::int64_t value)
    : name(argument_name), number(value) {}

Argument::Argument(const char* argument_name, std::string value)
    : name(argument_name), text(std::move(value)) {}

void reject(const char* field, const char* id, Arguments arguments) {
  throw make_error("invalid", field, id, arguments);
}

void refuse_too_large(const char* field, const char* id, Arguments arguments) {
  throw make_error("too-large", field, id, arguments);
}

}  // namespace brink
