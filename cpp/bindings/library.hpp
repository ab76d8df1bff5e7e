#pragma once

#include <emscripten/val.h>

/// The functions of library.js.
extern "C" {

/// `object[key]`, or NaN if reading it throws.
emscripten::EM_VAL brink_property(emscripten::EM_VAL object, emscripten::EM_VAL key);

bool brink_is_list(emscripten::EM_VAL value);

/// Writes as much of a string as fits in `room` bytes of UTF-8, and returns how many it wrote.
int brink_write_text(emscripten::EM_VAL text, char* to, int room);

/// `count` objects from pairs of a sum and its chance.
emscripten::EM_VAL brink_final_sums(const double* pairs, int count);
}
