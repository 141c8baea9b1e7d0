#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/catalogue.hpp"
#include "formats/check/check.hpp"
#include "formats/program/subtasks.hpp"

namespace stackyard::program {

/// What came back from the sandbox.
struct Run {
  std::string_view code;
  std::string_view output;
  std::string_view trace;
  /// "finished", or what stopped it: syntax, exception, module, recursion, memory, output, events, time, size or
  /// stopped.
  std::string_view ending;
  /// Where it was stopped, if that is known, and the interpreter's words or the name at fault.
  int line = 0;
  std::string_view detail;
  /// How many discs it was told of; empty for other puzzles.
  std::string_view discs;
};

/// It refers to the run's texts.
struct RunVerdict {
  /// Without a list that can be judged, it has a `question`, and an empty plan.
  Verdict moves;
  /// Up to an illegal step, with the steps counted.
  Trace trace;
  /// Why the program didn't finish; empty if it did.
  Text fault;
  /// The program's line that makes the illegal step, or else that has the fault; 0 if there is none.
  int line = 0;
  std::optional<FaultyCall> faultyCall;
  /// The main finding first.
  Texts findings;
};

/// As `checkMoves`, but a size that `chosen` leaves open is that of the task or of the program's outermost call,
/// unless a program that finished without taking the task's size shows another.
RunVerdict judgeRun(const Run& run, const Settings& chosen, const Budget& budget, std::string_view reading = {},
                    std::string_view pattern = {});

/// The fields of `check --format json`, with `error` and `codeLine`. A program that doesn't finish solves nothing.
std::string verdictJson(const RunVerdict& verdict, const Catalogue& catalogue);

}  // namespace stackyard::program
