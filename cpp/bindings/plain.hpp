#pragma once

#include <emscripten/bind.h>

#include <optional>
#include <string>
#include <vector>

#include "common/fraction.hpp"

/// Results as plain JavaScript values that own no wasm memory, each with its TypeScript name.
namespace brink::bindings {

using emscripten::val;

/// The JavaScript form of a `T` that Embind has none for.
template <class T>
struct Js : val {
  explicit Js(const val& value) : val(value) {}
};

template <class T>
void name_type(const std::string& name) {
  emscripten::register_type<Js<T>>(name.c_str());
}

template <class T>
T plain(const T& value) {
  return value;
}
inline double plain(std::int64_t number) { return static_cast<double>(number); }
inline Js<std::string> plain(const std::string& text) { return Js<std::string>(val(text)); }
Js<BigInt> plain(const BigInt& number);
Js<std::vector<double>> plain(const std::vector<double>& numbers);
Js<std::vector<int>> plain(const std::vector<int>& numbers);

/// Specialise for each enumeration that is returned.
template <class Enum>
std::string name_of(Enum value);

template <class Enum>
  requires std::is_enum_v<Enum>
Js<Enum> plain(const Enum& value) {
  return Js<Enum>(val(name_of(value)));
}

template <class T>
Js<std::vector<T>> plain(const std::vector<T>& items) {
  const val array = val::array();
  for (const T& item : items) array.call<void>("push", item);
  return Js<std::vector<T>>(array);
}

template <class T>
Js<std::optional<T>> plain(const std::optional<T>& item) {
  return Js<std::optional<T>>(item ? val(*item) : val::undefined());
}

}  // namespace brink::bindings
