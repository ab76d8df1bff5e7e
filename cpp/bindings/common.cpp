#include <algorithm>
#include <climits>

#include "bindings/read.hpp"
#include "bindings/record.hpp"
#include "bindings/task.hpp"
#include "common/chance.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"

namespace brink::bindings {
namespace {

template <class Number>
Js<std::vector<Number>> copy_out(const std::vector<Number>& numbers) {
  const val view(emscripten::typed_memory_view(numbers.size(), numbers.data()));
  return Js<std::vector<Number>>(view.call<val>("slice"));
}

}  // namespace

Js<BigInt> plain(const BigInt& number) {
  std::string hex = "0x0";
  const auto* limbs = number.backend().limbs();
  for (std::size_t limb = number.backend().size(); limb-- > 0;) {
    for (int bit = sizeof(*limbs) * CHAR_BIT - 4; bit >= 0; bit -= 4) {
      hex += "0123456789abcdef"[(limbs[limb] >> bit) % 16];
    }
  }
  return Js<BigInt>(val::global("BigInt")(hex));
}

Js<std::vector<double>> plain(const std::vector<double>& numbers) { return copy_out(numbers); }
Js<std::vector<int>> plain(const std::vector<int>& numbers) { return copy_out(numbers); }

bool Task::advance() {
  try {
    if (work_ && !work_->advance()) return false;
    if (work_) result_ = work_->result();
  } catch (...) {
    fail();
  }
  work_.reset();
  return true;
}

void Task::fail() {
  work_.reset();
  try {
    try {
      throw;
    } catch (const std::bad_alloc&) {
      refuse_too_large("problem", "outOfMemory");
    }
  } catch (const Error& error) {
    failure_ = error;
  }
}

EMSCRIPTEN_BINDINGS(common) {
  emscripten::register_type<Unknown>("unknown");
  name_type<std::string>("string");
  name_type<BigInt>("bigint");
  name_type<std::vector<double>>("Float64Array");
  name_type<std::vector<int>>("Int32Array");
  name_type<std::optional<double>>("number | undefined");
  name_task<double>("number");

  Record<Argument>("Argument")
      .field<&Argument::name>("name")
      .field<&Argument::text>("text")
      .field<&Argument::number>("number");
  Record<Error>("Failure")
      .field<&Error::code>("code")
      .field<&Error::field>("field")
      .field<&Error::id>("id")
      .field<&Error::arguments>("arguments");
  emscripten::class_<Task>("Task")
      .smart_ptr<std::shared_ptr<Task>>("SharedTask")
      .function("advance", &Task::advance)
      .function("progress", &Task::progress)
      .function("result", &Task::result)
      .function("failure", &Task::failure);

  Record<Fraction>("Fraction")
      .field<&Fraction::numerator>("numerator")
      .field<&Fraction::denominator>("denominator");
  Record<Amount>("Amount").field<&Amount::value>("value").field<&Amount::exact>("exact");
  Record<Chance>("Chance")
      .field<&Chance::value>("value")
      .field<&Chance::rest>("rest")
      .field<&Chance::sure>("sure");
  Record<Sample>("Sample")
      .field<&Sample::trials>("trials")
      .field<&Sample::hits>("hits")
      .field<&Sample::low>("low")
      .field<&Sample::high>("high")
      .field<&Sample::miss_low>("missLow")
      .field<&Sample::miss_high>("missHigh")
      .field<&Sample::mean>("mean")
      .field<&Sample::squares>("squares");
}

}  // namespace brink::bindings
