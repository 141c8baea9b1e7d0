#pragma once

#include <atomic>
#include <functional>
#include <memory>

#include "jobs/message.hpp"
#include "search/leader.hpp"

namespace stackyard {

class SolveJob;

/// Where a job runs.
struct Workplace {
  std::function<void(const Message& reply)> reply;
  /// Bytes that a search may use.
  std::size_t memory = 0;
  /// The most that a search may use.
  int cores = 1;
  /// Where the other cores aren't threads of this program.
  Crew* crew = nullptr;
  const std::atomic<bool>* cancelled = nullptr;
  /// Does the job `figure`, whose code is in a later layer.
  Message (*drawFigure)(const Message& request) = nullptr;

  [[nodiscard]] Budget budgetFor(const Message& request) const;
};

/// Does one job, replying as it goes and last with the flag `done`. A failure becomes that reply's `error`,
/// which is rendered in the request's `lang` if that has the flag `rendered`.
///
///   task     the request's other fields          the replies' fields
///   solve    settings, position, known           seconds, spent, and a solution when it has changed
///   open     bytes, the family now shown         settings, remarks
///   export   settings, solution, format, lang,   name, content
///            a faulty list, secret, otherFormats
///   figure   settings, solution, format, options frames, each with its text and seconds
///            history, seconds
///   exports  settings                            names
///   check    settings, bytes, reading, pattern   batches of lines, settings and batches of steps; last, what `judge`
///                                                gives, reading, pattern, inferred, illegal, neighbour, suggestion,
///                                                alternatives, lists
///            perhaps a program's run, with the   also batches of calls; last, failed, faultyCall, and the verdict as
///            output as bytes; brief              JSON. A brief one sends only the last.
///   variables  settings                          json, for a program
///   judge    settings, plan, solution            findings, shortest, wasted
///
/// jobs/results.hpp and jobs/assignments.hpp list the other tasks.
void perform(const Message& request, const Workplace& workplace);

/// Each gives the last reply of a job other than `solve`. A program that calls only the second, which knows only
/// `draw`, links no reader, checker or writer.
Message performTask(const Message& request, const Workplace& workplace);
Message performDrawing(const Message& request, const Workplace& workplace);

/// As `perform`, but a step at a time, for a host that can't block while a search waits for its crew.
class Performance {
 public:
  using Work = Message (*)(const Message& request, const Workplace& workplace);

  Performance(Message request, Workplace workplace, Work work = performTask);
  ~Performance();

  Leader::State advance(double seconds);

 private:
  Message request_;
  Workplace workplace_;
  Work work_;
  std::unique_ptr<SolveJob> search_;
};

}  // namespace stackyard
