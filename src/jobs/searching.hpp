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
  std::shared_ptr<const Plan> sentPlan_;
  /// A solver may improve a long plan thousands of times, so after the first few it waits for the next beat.
  int promptReplies_ = 24;
  /// Each reply costs a frame, and without a graphics card that takes a core from the search. So a beat without a new
  /// plan is passed on only from this second.
  double reportsAt_ = 0;
  Solving solving_;
};

/// Joins the search that this request to `solve` has begun at a workplace with the same memory and cores.
std::unique_ptr<Following> follow(const Message& request, const Workplace& workplace);

}  // namespace stackyard
