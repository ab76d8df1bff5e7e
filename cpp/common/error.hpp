#pragma once

#include <cstdint>
#include <exception>
#include <initializer_list>
#include <string>
#include <utility>

namespace brink {

/// Bad input, or work past a limit. `field` names the property at fault.
struct Error : std::exception {
  Error(std::string error_code, std::string error_field, std::string error_message)
      : code(std::move(error_code)),
        field(std::move(error_field)),
        message(std::move(error_message)) {}
  [[nodiscard]] const char* what() const noexcept override { return message.c_str(); }

  std::string code;
  std::string field;
  std::string message;
};

/// A piece of a message: words, or a whole number written with thousands separators.
class Phrase {
 public:
  Phrase(const char* words) : words_(words) {}
  Phrase(const std::string& words) : words_(words.c_str()) {}
  Phrase(std::int64_t number) : number_(number) {}
  Phrase(int number) : number_(number) {}
  [[nodiscard]] std::string text() const;

 private:
  const char* words_ = nullptr;
  std::int64_t number_ = 0;
};

using Message = std::initializer_list<Phrase>;

[[noreturn]] void reject(const char* field, Message message);
[[noreturn]] void refuse_too_large(const char* field, Message message);

}  // namespace brink
