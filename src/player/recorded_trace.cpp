#include "player/recorded_trace.hpp"

#include <algorithm>
#include <limits>

namespace stackyard {

RecordedTrace::RecordedTrace(std::string_view topLevel) { addCall(topLevel, "", 0, 0, 0); }

void RecordedTrace::addCall(std::string_view name, std::string_view arguments, int line, int calledAt, int step) {
  if (open_ == 0 && !events_.empty()) return;
  if (levels_.size() == open_) levels_.emplace_back();
  levels_[open_++].push_back({.firstEvent = static_cast<int>(events_.size()),
                              .lastEvent = std::numeric_limits<int>::max(),
                              .calledAt = calledAt,
                              .text = texts_.size(),
                              .nameSize = name.size(),
                              .argumentsSize = arguments.size()});
  texts_.append(name).append(arguments);
  addLine(line, step);
}

void RecordedTrace::addReturn(int step) {
  if (open_ == 0) return;
  addLine(0, step);
  levels_[--open_].back().lastEvent = static_cast<int>(events_.size()) - 1;
}

void RecordedTrace::addLine(int line, int step) {
  if (open_ > 0) events_.push_back({line, events_.empty() ? 0 : std::max(step, events_.back().step)});
}

Call RecordedTrace::callAt(int depth, int index) const {
  const Record& record = levels_[depth][index];
  const auto count = static_cast<int>(events_.size());
  return {.name = texts_.substr(record.text, record.nameSize),
          .arguments = texts_.substr(record.text + record.nameSize, record.argumentsSize),
          .firstEvent = record.firstEvent,
          .lastEvent = std::min(record.lastEvent, count),
          .stepsBefore = events_[record.firstEvent].step,
          .stepsAfter = events_[std::min(record.lastEvent, count - 1)].step,
          .line = events_[record.firstEvent].line,
          .calledAt = record.calledAt,
          .depth = depth};
}

std::optional<Call> RecordedTrace::innerCall(const Call& caller, const Count& event) const {
  const int depth = caller.depth + 1;
  if (depth == std::ssize(levels_)) return std::nullopt;
  const std::vector<Record>& level = levels_[depth];
  const auto found =
      std::ranges::lower_bound(level, std::max(event, caller.firstEvent).toInt(), {}, &Record::lastEvent);
  if (found == level.end() || caller.lastEvent < found->firstEvent) return std::nullopt;
  return callAt(depth, static_cast<int>(found - level.begin()));
}

Count RecordedTrace::eventOfStep(const Count& step) const {
  return std::ranges::lower_bound(events_.begin(), events_.end() - 1, step.toInt(), {}, &Event::step) - events_.begin();
}

CallEvent RecordedTrace::ownEvent(const Call& /*call*/, const Count& event) const {
  const Event& own = events_[event.toInt()];
  const bool moves = own.step > events_[event.toInt() - 1].step;
  return {moves ? CallEvent::Kind::move : CallEvent::Kind::line, own.line, own.step};
}

std::vector<Item> RecordedTrace::itemsOf(const Call& call, const Plan& plan) const {
  std::vector<Item> items;
  const Count steps = std::min(call.stepsAfter, plan.length()) - call.stepsBefore;
  if (steps <= 0) return items;
  std::vector<char> seen;
  plan.list(call.stepsBefore, steps.toUint64(), [&](const StepBlock& block) {
    for (const Move& move : block.moves) {
      if (move.item >= std::ssize(seen)) seen.resize(move.item + 1);
      if (move.item != kUnstated && std::exchange(seen[move.item], 1) == 0) items.push_back(move.item);
    }
  });
  return items;
}

}  // namespace stackyard
