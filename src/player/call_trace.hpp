#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/plan.hpp"

namespace stackyard {

/// One call of a function, and the stretch of the run that it takes up.
struct Call {
  std::string name;
  /// "3, A, C, B"
  std::string arguments;
  /// The events that enter it and return from it. If it never returns, the second is one past the trace's last.
  Count firstEvent;
  Count lastEvent;
  /// How many steps of the plan have been made at each of those.
  Count stepsBefore;
  Count stepsAfter;
  /// The line of its function's head, and the caller's line that makes the call. Lines count from 1; 0 is none.
  int line = 0;
  int calledAt = 0;
  /// How many calls are under way around it.
  int depth = 0;
  /// For the trace's own use.
  int id = 0;

  /// "hanoi(3, A, C, B)"
  [[nodiscard]] std::string text() const;
};

struct CallEvent {
  enum class Kind : std::uint8_t {
    call,
    /// Control is back in the caller, on the line of the call.
    returned,
    move,
    /// A call finds that it has nothing to do.
    baseCase,
    /// Any other line is run.
    line,
  };

  Kind kind = Kind::line;
  int line = 0;
  /// How many steps have been made, this event's included.
  Count step;
};

/// A run at one event: all that its stack, tree and lit line are drawn from.
struct CallState {
  Count index;
  CallEvent event;
  /// The calls under way, outermost first. It is empty once the outermost has returned.
  std::vector<Call> stack;
  /// Set if the event is a return.
  std::optional<Call> returned;
};

/// The run of a program as numbered events. Event 0 enters the outermost call. A run may be far too long to store, so
/// a trace only answers questions about it.
class CallTrace {
 public:
  virtual ~CallTrace() = default;

  [[nodiscard]] virtual Count size() const = 0;
  /// No more calls than this are ever under way at once.
  [[nodiscard]] virtual int depth() const = 0;
  [[nodiscard]] virtual Call outermost() const = 0;
  /// Of the calls that `caller` makes itself, the first that hasn't returned before `event`.
  [[nodiscard]] virtual std::optional<Call> innerCall(const Call& caller, const Count& event) const = 0;
  /// The first event by which this many steps have been made, or else the last.
  [[nodiscard]] virtual Count eventOfStep(const Count& step) const = 0;
  /// What the call is about, such as its sub-tower. `plan` holds the run's steps.
  [[nodiscard]] virtual std::vector<Item> itemsOf(const Call& call, const Plan& plan) const = 0;

  /// `nearby` is the stack of any other event. The calls that it shares needn't be found again.
  [[nodiscard]] CallState stateAt(const Count& event, std::vector<Call> nearby = {}) const;
  /// The event that lies `offset` after a step's own, but before the next step's. That is how a timeline names one.
  [[nodiscard]] Count eventAt(const Count& step, int offset) const;

  // Where a debugger's steps lead; none goes past the last event.
  /// The next event in the present call or its caller, which passes over any call in between.
  [[nodiscard]] Count stepOver(const CallState& state) const;
  /// The return of the present call.
  [[nodiscard]] Count stepOut(const CallState& state) const;

 private:
  /// An event of the call that is neither a call nor a return.
  [[nodiscard]] virtual CallEvent ownEvent(const Call& call, const Count& event) const = 0;
};

}  // namespace stackyard
