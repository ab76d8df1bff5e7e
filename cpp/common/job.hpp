#pragma once

#include <coroutine>
#include <cstdint>
#include <optional>
#include <utility>

namespace brink {

/// What every job has, whatever its result type.
struct JobState {
  std::coroutine_handle<> coroutine;
  JobState* awaited = nullptr;
  double progress = 0;

  /// Runs the innermost unfinished job to its next pause. True once this one has finished.
  bool advance() {
    if (awaited != nullptr && !awaited->advance()) return false;
    awaited = nullptr;
    if (!coroutine.done()) coroutine.resume();
    return coroutine.done();
  }

  [[nodiscard]] double innermost_progress() const {
    return awaited != nullptr ? awaited->innermost_progress() : progress;
  }
};

/// Work that can pause, so that one thread can report progress, take turns and stop.
///
/// A solver is written as a plain loop that says `co_yield fraction_done` now and then, and
/// `co_await`s other jobs. Destroying a job stops it. An exception goes straight to whoever is
/// advancing the outermost job, so jobs do not catch. A job keeps its reference arguments as
/// references: they must outlive it.
template <class Result>
class [[nodiscard]] Job {
 public:
  struct promise_type : JobState {
    std::optional<Result> result;

    Job get_return_object() {
      coroutine = Handle::from_promise(*this);
      return Job(Handle::from_promise(*this));
    }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(double fraction_done) {
      progress = fraction_done;
      return {};
    }
    void return_value(Result value) { result.emplace(std::move(value)); }
    // The usual way is to store the exception and rethrow it later, but Emscripten's
    // std::rethrow_exception leaks memory on every call.
    void unhandled_exception() { throw; }
  };

  Job(Job&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Job(const Job&) = delete;
  Job& operator=(Job&&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() {
    if (handle_) handle_.destroy();
  }

  /// Does one slice of the work. True once the job has finished. A job that throws is over.
  bool advance() { return handle_.promise().advance(); }

  /// How far the innermost running job has got, from 0 to 1.
  [[nodiscard]] double progress() const { return handle_.promise().innermost_progress(); }

  /// Does whatever work is left, and returns the result.
  Result run() {
    while (!advance()) {
    }
    return std::move(*handle_.promise().result);
  }

  bool await_ready() { return advance(); }
  template <class Promise>
  void await_suspend(std::coroutine_handle<Promise> parent) {
    parent.promise().awaited = &handle_.promise();
  }
  Result await_resume() { return run(); }

 private:
  using Handle = std::coroutine_handle<promise_type>;
  explicit Job(Handle handle) : handle_(handle) {}
  Handle handle_;
};

/// The result of a job that has nothing to return.
struct Done {};

/// Tells a job when it has done about a millisecond of work and should pause.
class Pace {
 public:
  /// `work` is in units of about one multiplication and addition.
  bool due(std::uint64_t work) {
    work_ += work;
    if (work_ < slice) return false;
    work_ = 0;
    return true;
  }

  static constexpr std::uint64_t slice = 1 << 20;

 private:
  std::uint64_t work_ = 0;
};

}  // namespace brink
