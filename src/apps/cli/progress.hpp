#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "search/job.hpp"

namespace stackyard::cli {

/// While it lives, Ctrl-C stops the work instead of the program.
struct InterruptGuard {
  InterruptGuard();
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();
};

/// Shows how a search stands, on standard error if that is a terminal, and clears the line when it ends.
class ProgressLine {
 public:
  explicit ProgressLine(const Noun& stepNoun) : stepNoun_(stepNoun) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void show(const Solution& best);

 private:
  Noun stepNoun_;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  bool shown_ = false;
};

/// Prints a batch's rows, with a bar on standard error if that is a terminal.
class BatchProgress {
 public:
  /// Without a total there is only a count.
  explicit BatchProgress(std::optional<std::uint64_t> total) : total_(total) {}
  BatchProgress(const BatchProgress&) = delete;
  BatchProgress& operator=(const BatchProgress&) = delete;
  ~BatchProgress() { clear(); }

  [[nodiscard]] std::uint64_t rows() const { return rows_; }
  [[nodiscard]] double seconds() const;

  void printRow(std::string_view row);
  /// Ten times a second at most, sends the rows so far on their way and draws the bar.
  void refresh();
  void clear();

 private:
  std::optional<std::uint64_t> total_;
  std::uint64_t rows_ = 0;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  double refreshed_ = 0;
  bool shown_ = false;
};

/// Runs a search that shows its progress, and that Ctrl-C ends with its best so far.
/// It also ends when `suffices`, if given, holds for a solution on the way. It goes on from a `known` plan.
/// The puzzle must be that of the settings, which also give the budget.
Solution solveWatched(const Puzzle& puzzle, const Settings& settings,
                      const std::function<bool(const Solution&)>& suffices = {}, const Solution& known = {},
                      const ProgressListener& onNews = {});

}  // namespace stackyard::cli
