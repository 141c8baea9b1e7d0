#include "player/recorded_trace.hpp"

#include <random>

#include "puzzles/catalog.hpp"
#include "scenes/figures/call_figures.hpp"
#include "support/testing.hpp"

namespace stackyard::figures {
namespace {

/// A run of random events, which may end in mid-call, and its stack and steps at each.
struct RandomRun {
  explicit RandomRun(unsigned seed) {
    std::mt19937 random(seed);
    std::vector<std::string> stack = stacks.front();
    for (int line = 1; line < 60 && !stack.empty(); ++line) {
      const auto kind = random() % 5;
      steps.push_back(steps.back() + (kind == 4 ? static_cast<int>(random() % 3) : 0));
      if (kind < 2) {
        trace.addCall(concat("f", line), concat("'é', ", line), line, line - 1, steps.back());
        stack.push_back(concat("f", line, "('é', ", line, ")"));
      } else if (kind < 4 && (stack.size() > 1 || line > 40)) {
        trace.addReturn(steps.back());
        stack.pop_back();
      } else {
        trace.addLine(line, steps.back());
      }
      stacks.push_back(stack);
    }
  }

  [[nodiscard]] std::size_t nextWithin(std::size_t index, std::ptrdiff_t depth) const {
    while (index + 1 < stacks.size()) {
      if (std::ssize(stacks[++index]) <= depth) break;
    }
    return index;
  }

  RecordedTrace trace{"main"};
  std::vector<std::vector<std::string>> stacks{{"main()"}};
  std::vector<int> steps{0};
};

TEST_CASE("a recorded trace gives back the stack at each event, and steps over and out as a scan does") {
  int unfinished = 0;
  for (unsigned seed = 1; seed <= 60; ++seed) {
    const RandomRun run(seed);
    const CallTrace& trace = run.trace;
    unfinished += run.stacks.back().empty() ? 0 : 1;
    REQUIRE(trace.size() == run.stacks.size());
    for (std::size_t index = 0; index < run.stacks.size(); ++index) {
      const CallState state = trace.stateAt(index, trace.stateAt(index * seed % run.stacks.size()).stack);
      std::vector<std::string> calls;
      calls.reserve(state.stack.size());
      for (const Call& call : state.stack) calls.push_back(call.text());
      REQUIRE(calls == run.stacks[index]);
      CHECK(state.event.step == run.steps[index]);
      CHECK((state.event.kind == CallEvent::Kind::move) == (index > 0 && run.steps[index] > run.steps[index - 1]));
      CHECK(trace.stepOver(state) == run.nextWithin(index, std::ssize(calls)));
      CHECK(trace.stepOut(state) == run.nextWithin(index, std::ssize(calls) - 1));
      CHECK(trace.eventAt(run.steps[index], (index - trace.eventOfStep(run.steps[index])).toInt()) == index);

      Picture picture(palette(false));
      std::vector<CallBox> drawn;
      drawCallTree(picture, {0, 0, 328, callTreeHeight(6)}, trace, state, drawn);
      const Count focus = (state.returned ? *state.returned : state.stack.back()).firstEvent;
      CHECK(std::ranges::any_of(drawn, [&](const CallBox& each) { return each.call.firstEvent == focus; }));
    }
  }
  CHECK((unfinished > 5 && unfinished < 55));
}

TEST_CASE("a recorded trace ignores what follows its end, and steps that go back") {
  RecordedTrace trace("main");
  trace.addLine(1, 2);
  trace.addReturn(1);
  trace.addReturn(3);
  trace.addCall("late", "", 1, 1, 4);
  trace.addLine(1, 5);
  CHECK(trace.size() == 3);
  CHECK(trace.stateAt(trace.eventAt(9, 9)).event.step == 2);
}

TEST_CASE("a recorded call's items are those that it moves") {
  const auto plan = openPuzzle({{"discs", "3"}})->construct().plan;
  RecordedTrace trace("main");
  trace.addCall("f", "", 1, 1, 4);
  trace.addLine(2, 99);
  CHECK(trace.itemsOf(trace.stateAt(1).stack.back(), *plan) == std::vector<Item>{1, 2});
}

TEST_CASE("a million events in one loop, or ten thousand calls deep, make a small picture") {
  for (const bool deep : {false, true}) {
    RecordedTrace trace("main");
    for (int call = 0; call < (deep ? 10'000 : 333'333); ++call) {
      trace.addCall("move", "A, C", 1, 5, call);
      trace.addLine(2, call + 1);
      if (!deep) trace.addReturn(call + 1);
    }
    for (const Count& event : {Count(0), trace.size() / 2, trace.size() - 1}) {
      const CallState state = trace.stateAt(event);
      Picture picture(palette(false));
      std::vector<CallBox> drawn;
      drawCallTree(picture, {0, 0, 560, callTreeHeight(6)}, trace, state, drawn);
      drawStack(picture, {0, 0, 200, 6 * kLineHeight}, {0, 0, 560, 500}, state, drawn);
      CHECK((drawn.size() >= 2 && picture.layers()[0].shapes.size() < 100));
    }
  }
}

}  // namespace
}  // namespace stackyard::figures
