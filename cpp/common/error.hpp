#pragma once

#include <cstdint>
#include <exception>
#include <initializer_list>
#include <string>
#include <vector>

namespace brink {

/// A named value for a message to show: a whole number, or else a name from the interface such as
/// "steps". It never holds a phrase, which could not be translated.
struct Argument {
  Argument() = default;
  Argument(const char* argument_name, std::int64_t value);
  Argument(const char* argument_name, std::string value);

  std::string name;
  /// Empty if the value is `number`.
  std::string text;
  std::int64_t number = 0;
};

/// Bad input, or work past a limit. The words are in the message catalogue, web/messages/en.ts.
struct Error : std::exception {
  [[nodiscard]] const char* what() const noexcept override { return id.c_str(); }

  /// "invalid" or "too-large".
  std::string code;
  /// The property at fault.
  std::string field;
  /// The name of a message in the catalogue's `refusals`.
  std::string id;
  std::vector<Argument> arguments;
};

using Arguments = std::initializer_list<Argument>;

/// Throws an `Error` for input that makes no sense.
[[noreturn]] void reject(const char* field, const char* id, Arguments arguments = {});
/// Throws an `Error` for input that makes sense but is past a limit.
[[noreturn]] void refuse_too_large(const char* field, const char* id, Arguments arguments = {});

}  // namespace brink
