#include "formats/program/trace.hpp"

#include <algorithm>

#include "core/characters.hpp"
#include "core/strings.hpp"
#include "formats/lines.hpp"

namespace stackyard::program {
namespace {

std::string_view takeField(std::string_view& fields) {
  const std::string_view field = fields.substr(0, fields.find('\t'));
  fields.remove_prefix(std::min(field.size() + 1, fields.size()));
  return field;
}

/// Negative unless it is a whole number, and never so large that sums of them overflow.
int takeNumber(std::string_view& fields) {
  constexpr std::int64_t kLargest = 1 << 24;
  return static_cast<int>(std::clamp<std::int64_t>(parseInteger(takeField(fields)).value_or(-1), -1, kLargest));
}

}  // namespace

Trace readTrace(std::string_view text) {
  constexpr int kLastLine = 1 << 30;
  Trace trace;
  int outputLine = 1;
  int moveLine = 0;
  for (Lines lines(text); lines.next() && trace.events.size() < kMostEvents;) {
    std::string_view fields = lines.text();
    const std::string_view name = takeField(fields);
    if (name == "sized") trace.sized = true;
    if (name == "called") trace.called = fields;
    const int line = std::max(takeNumber(fields), 0);
    if (name == "call") {
      trace.events.push_back({.kind = Event::Kind::call, .line = line, .fields = fields});
    } else if (name == "return" || name == "unwind") {
      trace.events.push_back({.kind = name == "return" ? Event::Kind::leave : Event::Kind::unwind, .line = line});
    } else if (name == "move") {
      trace.moves.append(fields).push_back('\n');
      ++moveLine;
      trace.events.push_back({.kind = Event::Kind::move, .line = line, .firstLine = moveLine, .lastLine = moveLine});
    } else if (name == "print" || name == "blank") {
      const int first = outputLine;
      outputLine = std::min(outputLine + std::max(takeNumber(fields), 0), kLastLine);
      const int last = fields == "1" ? outputLine : outputLine - 1;
      if (name == "print") trace.events.push_back({.line = line, .firstLine = first, .lastLine = last});
    }
  }
  return trace;
}

CallFields fieldsOfCall(const Event& call) {
  constexpr std::size_t kLongestName = 80;
  constexpr std::size_t kLongestArguments = 400;
  std::string_view fields = call.fields;
  CallFields read{.line = std::max(takeNumber(fields), 0),
                  .name = firstOf(takeField(fields), kLongestName),
                  .discs = takeNumber(fields),
                  .source = takeField(fields),
                  .target = takeField(fields)};
  for (fields = firstOf(fields, kLongestArguments); !fields.empty();) {
    read.arguments.append(read.arguments.empty() ? "" : ", ").append(takeField(fields));
  }
  return read;
}

void countSteps(Trace& trace, std::span<const int> lines) {
  const Event::Kind writing = trace.moves.empty() ? Event::Kind::print : Event::Kind::move;
  std::vector<Event*> writers;
  for (Event& event : trace.events) {
    event.steps = 0;
    if (event.kind == writing) writers.push_back(&event);
  }
  auto first = writers.begin();
  for (auto step = lines.begin(); step != lines.end();) {
    const int line = *step;
    const auto next = std::find_if(step, lines.end(), [line](int other) { return other != line; });
    first = std::find_if(first, writers.end(), [line](const Event* each) { return each->lastLine >= line; });
    const auto end = std::find_if(first, writers.end(), [line](const Event* each) { return each->firstLine > line; });
    // Steps that share a line were printed one by one, if enough events wrote it, or else all by the last of them.
    const bool singly = end - first >= next - step;
    for (; step != next; ++step) {
      if (first != end) (*(end - (singly ? next - step : 1)))->steps = static_cast<int>(step - lines.begin()) + 1;
    }
  }
  int steps = 0;
  for (Event& event : trace.events) event.steps = steps = std::max(steps, event.steps);
}

}  // namespace stackyard::program
