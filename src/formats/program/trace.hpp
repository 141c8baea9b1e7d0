#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Judging the run of a student's program. All that a run reports is text that the program may have made up.
namespace stackyard::program {

/// A line of a trace is an event's name and its fields, with tabs between them. Other lines are ignored.
///
///   call    the caller's line, the function's line, its name, the sub-task's discs, source and target, the arguments
///   return  line
///   unwind  line; an exception leaves the call
///   print   line, how many line feeds, and 1 if text follows the last
///   blank   the same, for white space alone
///   move    line, a step as the checker reads it
///   sized   the program has taken the number of discs from its task
///   called  the call that was made for a program that makes none
struct Event {
  enum class Kind : std::uint8_t { call, leave, unwind, print, move };

  Kind kind = Kind::print;
  /// In the program, from 1; 0 if it isn't known.
  int line = 0;
  /// The fields after the line.
  std::string_view fields;
  /// The lines of the judged text that it helped to write, if any.
  int firstLine = 0;
  int lastLine = 0;
  /// How many steps have been listed by the end of it.
  int steps = 0;

  [[nodiscard]] bool leavesCall() const { return kind == Kind::leave || kind == Kind::unwind; }
};

/// What a `call` says.
struct CallFields {
  int line = 0;
  std::string_view name;
  /// For a recursive function that seems to move a tower; otherwise negative, and empty.
  int discs = -1;
  std::string_view source;
  std::string_view target;
  /// "3, 'A', 'C', 'B'"
  std::string arguments;
};

/// It refers to the text that it was read from.
struct Trace {
  std::vector<Event> events;
  /// A line for each call of `move`. Where there is one, the output isn't judged.
  std::string moves;
  bool sized = false;
  std::string_view called;
};

inline constexpr std::size_t kMostEvents = 1'000'000;

Trace readTrace(std::string_view text);
CallFields fieldsOfCall(const Event& call);
/// Fills in each event's `steps`, from the line of the judged text on which each step begins.
void countSteps(Trace& trace, std::span<const int> lines);

}  // namespace stackyard::program
