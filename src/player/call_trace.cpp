#include "player/call_trace.hpp"

#include <algorithm>

namespace stackyard {

std::string Call::text() const { return concat(name, "(", arguments, ")"); }

CallState CallTrace::stateAt(const Count& event, std::vector<Call> nearby) const {
  while (!nearby.empty() && (event < nearby.back().firstEvent || event >= nearby.back().lastEvent)) nearby.pop_back();
  CallState state{.index = event, .stack = std::move(nearby)};
  for (std::optional<Call> call = state.stack.empty() ? outermost() : innerCall(state.stack.back(), event);
       call && call->firstEvent <= event; call = innerCall(state.stack.back(), event)) {
    if (call->lastEvent == event) {
      state.event = {CallEvent::Kind::returned, call->calledAt, call->stepsAfter};
      state.returned = std::move(call);
      return state;
    }
    state.stack.push_back(std::move(*call));
  }
  const Call& present = state.stack.back();
  state.event = present.firstEvent == event ? CallEvent{CallEvent::Kind::call, present.line, present.stepsBefore}
                                            : ownEvent(present, event);
  return state;
}

Count CallTrace::eventAt(const Count& step, int offset) const {
  Count own = eventOfStep(step);
  if (offset == 0) return own;
  const Count end = step < outermost().stepsAfter ? eventOfStep(step + 1) : size();
  return std::max(own, std::min(own + offset, end - 1));
}

Count CallTrace::stepOver(const CallState& state) const {
  const Count next = state.index + 1;
  const std::optional<Call> inner = state.stack.empty() ? std::nullopt : innerCall(state.stack.back(), next);
  return std::min(inner && inner->firstEvent == next ? inner->lastEvent : next, size() - 1);
}

Count CallTrace::stepOut(const CallState& state) const {
  return state.stack.empty() ? state.index : std::min(state.stack.back().lastEvent, size() - 1);
}

}  // namespace stackyard
