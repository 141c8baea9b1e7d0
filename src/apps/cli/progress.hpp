#pragma once

#include <chrono>
#include <functional>

#include "search/job.hpp"

namespace stackyard::cli {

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

/// Runs a search that shows its progress, and that Ctrl-C ends with its best so far.
/// It also ends when `suffices`, if given, holds for a solution on the way. It goes on from a `known` plan.
Solution solveWatched(const Puzzle& puzzle, const Budget& budget,
                      const std::function<bool(const Solution&)>& suffices = {}, const Solution& known = {});

}  // namespace stackyard::cli
