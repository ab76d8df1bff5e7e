// The JavaScript that the bindings call. Emscripten links it in.
addToLibrary({
  $unlessItThrows: (read, fallback) => {
    // A JavaScript exception that passed through WebAssembly would skip the code that restores the
    // C++ stack pointer, and so leak stack space on every throw.
    try {
      return read();
    } catch {
      return fallback;
    }
  },

  brink_property__deps: ["$Emval", "$unlessItThrows"],
  brink_property: (object, key) =>
    Emval.toHandle(unlessItThrows(() => Emval.toValue(object)[Emval.toValue(key)], NaN)),

  // Embind's own test is instanceof, which an array from another frame fails.
  brink_is_list__deps: ["$Emval", "$unlessItThrows"],
  brink_is_list: (value) => unlessItThrows(() => Array.isArray(Emval.toValue(value)), false),

  // Embind copies text a character at a time, which is slow for a map.
  brink_write_text__deps: ["$Emval"],
  brink_write_text: (text, to, room) =>
    new TextEncoder().encodeInto(Emval.toValue(text), HEAPU8.subarray(to, to + room)).written,

  brink_final_sums__deps: ["$Emval"],
  brink_final_sums: (pairs, count) => {
    const sums = new Array(count);
    for (let index = 0, at = pairs / 8; index < count; index++, at += 2) {
      sums[index] = { sum: HEAPF64[at], chance: HEAPF64[at + 1] };
    }
    return Emval.toHandle(sums);
  },
});
