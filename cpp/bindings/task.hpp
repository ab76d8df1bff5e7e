#pragma once

#include <memory>
#include <optional>
#include <string>

#include "bindings/plain.hpp"
#include "common/error.hpp"
#include "common/job.hpp"

namespace brink::bindings {

/// A job as JavaScript holds it. Exceptions stop here and become its `failure`.
class Task {
 public:
  struct Work {
    virtual ~Work() = default;
    virtual bool advance() = 0;
    [[nodiscard]] virtual double progress() const = 0;
    virtual val result() = 0;
  };

  bool advance();
  [[nodiscard]] double progress() const { return work_ ? work_->progress() : 0; }
  [[nodiscard]] val result() const { return result_; }
  [[nodiscard]] Js<std::optional<Error>> failure() const { return plain(failure_); }

  template <class Begin>
  static val launch(Begin begin) {
    const auto task = std::make_shared<Task>();
    try {
      task->work_ = begin();
    } catch (...) {
      task->fail();
    }
    return val(task);
  }

 private:
  /// Call while an exception is being handled.
  void fail();

  std::unique_ptr<Work> work_;
  val result_;
  std::optional<Error> failure_;
};

/// A job together with the problem that it refers to.
template <class Problem, class Result>
class Running : public Task::Work {
 public:
  template <class Start>
  Running(Problem problem, Start start) : problem_(std::move(problem)), job_(start(problem_)) {}
  bool advance() override { return job_.advance(); }
  [[nodiscard]] double progress() const override { return job_.progress(); }
  val result() override { return val(plain(job_.run())); }

 private:
  Problem problem_;
  Job<Result> job_;
};

/// Names the TypeScript type of a task that gives a `Result`.
template <class Result>
void name_task(const std::string& result_name) {
  name_type<Job<Result>>("{ result(): " + result_name + " } & Task");
}

/// A task that runs `start` on what `check` returns.
template <class Check, class Start>
auto launch(Check check, Start start) {
  using Problem = decltype(check());
  using JobType = decltype(start(std::declval<Problem&>()));
  using Result = decltype(std::declval<JobType>().run());
  return Js<JobType>(
      Task::launch([&] { return std::make_unique<Running<Problem, Result>>(check(), start); }));
}

}  // namespace brink::bindings
