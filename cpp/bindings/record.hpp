#pragma once

#include "bindings/task.hpp"

namespace brink::bindings {

/// Lets a C++ struct be returned to JavaScript as a plain object. It also gives TypeScript names
/// to the types built on it: `T[]`, `T | undefined` and a task whose result is a `T`.
template <class T>
class Record {
 public:
  explicit Record(const char* name) : object_(name) {
    name_type<std::vector<T>>(std::string(name) + "[]");
    name_type<std::optional<T>>(std::string(name) + " | undefined");
    name_task<T>(name);
  }

  template <auto member>
  Record& field(const char* name) {
    using Field = decltype(read<member>(std::declval<T>()));
    object_.field(name, &read<member>, &never_written<Field>);
    return *this;
  }

 private:
  template <auto member>
  static auto read(const T& record) {
    return plain(record.*member);
  }
  template <class Field>
  static void never_written(T& /*record*/, const Field& /*value*/) {}

  emscripten::value_object<T> object_;
};

}  // namespace brink::bindings
