#pragma once

#include <memory>

#include "jobs/perform.hpp"
#include "puzzles/solving.hpp"

namespace stackyard {

/// The job `solve`, a step at a time.
class SolveJob {
 public:
  /// The workplace must outlive it.
  SolveJob(const Message& request, const Workplace& workplace);
  SolveJob(const SolveJob&) = delete;
  SolveJob& operator=(const SolveJob&) = delete;

  Leader::State advance(double seconds) { return solving_.advance(seconds); }
  /// The last reply.
  Message finish();

 private:
  JobWatcher watcher();
  Message report(const Solution& solution);

  const Workplace& workplace_;
  std::shared_ptr<const Puzzle> puzzle_;
  Progress latest_;
  bool unsent_ = false;
  /// A solver may improve a long plan thousands of times, so after the first few it waits for the next beat.
  int promptReplies_ = 24;
  Solving solving_;
};

/// Joins the search that this request to `solve` has begun at a workplace with the same memory and cores.
std::unique_ptr<Following> follow(const Message& request, const Workplace& workplace);

}  // namespace stackyard
