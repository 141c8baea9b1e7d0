#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>

#include "core/settings.hpp"
#include "os.hpp"
#include "progress.hpp"

namespace stackyard::cli {

/// Hands jobs to the cores, and their results to `take` in the order of the jobs. It holds a limited number of both.
/// Ctrl-C drops the jobs that haven't begun, and whatever follows them.
class Pipeline {
 public:
  using Consumer = std::function<void(const Message& result)>;

  /// `settings` may have `threads`.
  Pipeline(const Settings& settings, BatchProgress& progress, Consumer take);

  /// It may first wait for earlier jobs. `bytes` is the size of the job's texts.
  void add(Message job, std::size_t bytes = 0);
  /// Waits for every job.
  void drain();
  /// Runs what may wait for input without end, after all rows so far are out. Ctrl-C then ends the program.
  void whileIdle(const std::function<void()>& action);
  /// No more results are taken.
  void close() { closed_ = true; }
  /// Whether more jobs are wanted.
  [[nodiscard]] bool isOpen() const { return !closed_ && !os::interrupted(); }

 private:
  struct Slot {
    std::size_t bytes = 0;
    std::optional<Message> result;
  };

  /// Takes what has come, after waiting up to `seconds` for a result.
  void collect(double seconds);

  InterruptGuard guard_;
  BatchProgress& progress_;
  Consumer take_;
  os::Workers workers_;
  /// From the oldest job whose result hasn't been taken, which has the number `taken_`.
  std::deque<Slot> slots_;
  std::uint64_t taken_ = 0;
  std::size_t bytes_ = 0;
  bool closed_ = false;
};

}  // namespace stackyard::cli
