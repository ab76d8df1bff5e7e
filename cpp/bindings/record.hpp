#pragma once

#include "bindings/task.hpp"

namespace brink::bindings {

/// Declares a struct that is returned as an object, with lists and optionals of it and tasks that
/// give it.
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
