#include "scenes/figures/recursion.hpp"

#include <set>

#include "core/ranges.hpp"
#include "core/stored_plan.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/hanoi/lengths.hpp"
#include "scenes/figures/bits_figure.hpp"
#include "scenes/figures/call_figures.hpp"
#include "scenes/figures/pseudocode.hpp"
#include "support/fragment.hpp"
#include "support/testing.hpp"

namespace stackyard::figures {
namespace {

std::string lineOf(const Texts& lines, int number) { return std::string(trim(lines.at(number - 1).english())); }

struct Solved {
  explicit Solved(std::string_view link, ProgramLanguage language = ProgramLanguage::pseudocode)
      : puzzle(openPuzzle(testing::settingsIn(link))),
        solution(puzzle->construct()),
        whole(recursionOf(*puzzle, solution)) {
    if (!whole) return;
    program = programFor(*whole, language);
    trace.emplace(*whole, program.statements);
  }

  /// Such as "AC"; moves count from 1.
  [[nodiscard]] std::string pegsOf(const Count& move) const {
    const Move made = solution.plan->step(move - 1).front();
    return letterName(made.from) + letterName(made.to);
  }
  [[nodiscard]] CallState atMove(const Count& move) const { return trace->stateAt(trace->eventOfStep(move)); }

  std::shared_ptr<const Puzzle> puzzle;
  Solution solution;
  std::optional<Invocation> whole;
  Program program;
  std::optional<RecursionTrace> trace;
};

/// The programs as a student would write them, noting every event.
struct PlainRecursion {
  struct Event {
    CallEvent::Kind kind;
    std::vector<std::string> stack;
    int step;
  };

  void note(CallEvent::Kind kind) { events.push_back({kind, stack, moves += kind == CallEvent::Kind::move ? 1 : 0}); }
  void enter(std::string call) {
    stack.push_back(std::move(call));
    note(CallEvent::Kind::call);
  }
  void leave() {
    stack.pop_back();
    note(CallEvent::Kind::returned);
  }

  void threePegs(std::string_view name, int n, char from, char to, char via) {
    enter(concat(name, "(", n, ", ", from, ", ", to, ", ", via, ")"));
    if (n > 0) {
      name == "unshuffle" ? pour(n - 1, from, via)
                          : threePegs(name == "hanoi" ? name : "shuffle", n - 1, from, via, to);
      note(CallEvent::Kind::move);
      name == "shuffle" ? pour(n - 1, via, to) : threePegs(name == "hanoi" ? name : "unshuffle", n - 1, via, to, from);
    } else {
      note(CallEvent::Kind::baseCase);
    }
    leave();
  }

  void pour(int n, char from, char to) {
    enter(concat("pour(", n, ", ", from, ", ", to, ")"));
    note(n > 0 ? CallEvent::Kind::move : CallEvent::Kind::baseCase);
    if (n > 0) pour(n - 1, from, to);
    leave();
  }

  void stewart(int n, char from, char to, const std::string& spare) {
    enter(concat("stewart(", n, ", ", from, ", ", to, ", ", spare.empty() ? "\"\"" : spare, ")"));
    if (n > 1) {
      const int parked = hanoi::frameStewartSplit(n, static_cast<int>(spare.size()) + 2);
      stewart(parked, from, spare[0], to + spare.substr(1));
      stewart(n - parked, from, to, spare.substr(1));
      stewart(parked, spare[0], to, from + spare.substr(1));
    } else {
      note(CallEvent::Kind::move);
    }
    leave();
  }

  /// The first event after `index` with at most this many calls under way, or else the last.
  [[nodiscard]] std::size_t nextAtDepth(std::size_t index, int depth) const {
    while (index + 1 < events.size()) {
      if (std::ssize(events[++index].stack) <= depth) break;
    }
    return index;
  }

  void checkAgainst(const Solved& solved) const {
    const CallTrace& trace = *solved.trace;
    REQUIRE(trace.size() == events.size());
    std::size_t lastMove = 0;
    for (std::size_t index = 0; index < events.size(); ++index) {
      CAPTURE(index);
      const Event& event = events[index];
      const CallState state = trace.stateAt(index);
      std::vector<std::string> calls;
      calls.reserve(state.stack.size());
      for (const Call& call : state.stack) calls.push_back(call.text());
      REQUIRE(join(calls, " ") == join(event.stack, " "));
      CHECK((state.event.kind == event.kind && state.event.step == event.step));
      const auto depth = static_cast<int>(calls.size());
      CHECK(depth <= trace.depth());
      CHECK(trace.stepOver(state) == nextAtDepth(index, depth));
      CHECK(trace.stepOut(state) == nextAtDepth(index, depth - 1));
      if (event.kind == CallEvent::Kind::move) lastMove = index;
      CHECK(trace.eventAt(event.step, static_cast<int>(index - lastMove)) == index);
    }
    CHECK(trace.eventAt(0, 1'000'000) + 1 == trace.eventAt(1, 0));
    CHECK(trace.eventAt(moves, 1'000'000) + 1 == trace.size());
  }

  std::vector<std::string> stack;
  std::vector<Event> events;
  int moves = 0;
};

TEST_CASE("every event, and every step over and out, is that of a plain recursion") {
  for (int discs = 1; discs <= 6; ++discs) {
    CAPTURE(discs);
    for (const auto& [name, rule] : {std::pair("hanoi", "classic"), std::pair("relaxed", "relaxed")}) {
      PlainRecursion plain;
      plain.threePegs(name, discs, 'A', 'C', 'B');
      plain.checkAgainst(Solved(concat("discs=", discs, "&rule=", rule)));
    }
    PlainRecursion plain;
    plain.stewart(2 * discs, 'A', discs % 2 == 0 ? 'D' : 'E', discs % 2 == 0 ? "BC" : "BCD");
    plain.checkAgainst(Solved(concat("discs=", 2 * discs, "&pegs=", 4 + discs % 2)));
  }
}

TEST_CASE("in every language, an event lights a line that does it") {
  for (const char* link : {"discs=2", "discs=3&rule=relaxed", "discs=4&pegs=4"}) {
    for (int language = 0; language < 4; ++language) {
      const Solved solved(link, static_cast<ProgramLanguage>(language));
      std::set<int> lit;
      for (Count index; index < solved.trace->size(); index += 1) {
        const CallState state = solved.trace->stateAt(index);
        const std::string line = lineOf(solved.program.lines, state.event.line);
        CAPTURE(line);
        lit.insert(state.event.line);
        const bool isHead = line.ends_with(':') || line.ends_with('{');
        CHECK(isHead == (state.event.kind == CallEvent::Kind::call));
        if (isHead) CHECK((" " + line).contains(concat(" ", state.stack.back().name, "(")));
        if (state.returned) CHECK(line.starts_with(state.returned->name + "("));
        if (state.event.kind == CallEvent::Kind::move) CHECK(line.contains("move"));
        if (state.event.kind == CallEvent::Kind::baseCase) CHECK(line.contains("return"));
      }
      CHECK(std::vector(lit.begin(), lit.end()) == solved.program.statements);
    }
  }
}

TEST_CASE("a call's sub-tower is the discs that it moves") {
  for (const char* link : {"discs=4", "discs=5&rule=relaxed", "discs=9&pegs=4", "start=4/3,2,1/&goal=4,3,2,1//"}) {
    const Solved solved(link);
    for (Count index; index + 1 < solved.trace->size(); index += 1) {
      const Call call = solved.trace->stateAt(index).stack.back();
      std::set<Item> moved;
      for (Count step = call.stepsBefore; step < call.stepsAfter; step += 1) {
        moved.insert(solved.solution.plan->step(step).front().item);
      }
      const std::vector<Item> items = solved.trace->itemsOf(call, *solved.solution.plan);
      CHECK(std::set(items.begin(), items.end()) == moved);
    }
  }
}

TEST_CASE("the innermost call makes the plan's move, however long the plan") {
  for (const char* link :
       {"discs=1", "discs=64", "discs=1000", "discs=64&rule=relaxed", "discs=2&rule=relaxed", "discs=8&pegs=4",
        "discs=1000&pegs=4", "discs=64&pegs=7", "discs=5&pegs=10", "start=4/3,2,1/&goal=4,3,2,1//",
        "start=//5,4,3,2,1//&goal=/5,4,3,2,1///", "start=/3,2,1/&goal=3,2,1//&rule=relaxed"}) {
    INFO(std::string(link));
    const Solved solved(link);
    REQUIRE(solved.whole);
    const Count length = solved.solution.plan->length();
    CHECK(solved.trace->outermost().stepsAfter == length);
    for (int part = 0; part <= 13; ++part) {
      const Count move = (length - 1) * part / 13 + 1;
      const CallState state = solved.atMove(move);
      CHECK((state.event.kind == CallEvent::Kind::move && state.event.step == move));
      CHECK(Invocation::of(state.stack.back()).pegs.substr(0, 2) == solved.pegsOf(move));
    }
  }
}

TEST_CASE("the relaxed loop's line and variables are those of running it") {
  for (const int discs : {4, 5}) {
    const Solved solved(concat("rule=relaxed&discs=", discs));
    int move = 0;
    char pile = discs % 2 == 0 ? 'B' : 'C';
    char other = discs % 2 == 0 ? 'C' : 'B';
    const auto expect = [&](std::string_view line, char from, char to, int d, int i) {
      CHECK(solved.pegsOf(++move) == concat(from, to));
      const LoopState listing = loopAt(solved.atMove(move));
      CHECK(lineOf(listing.lines, listing.current) == line);
      if (d == discs) return;
      CHECK(withSemicolons(listing.variables)
                .english()
                .ends_with(concat("pile, other = ", pile, ", ", other, "; d = ", d, i > 0 ? concat("; i = ", i) : "")));
    };
    for (int d = 1; d < discs; ++d, std::swap(pile, other)) {
      expect("move disc d: from → pile", 'A', pile, d, 0);
      for (int i = 1; i < d; ++i) expect("move other → pile", other, pile, d, i);
    }
    expect("move disc n: from → to", 'A', 'C', discs, 0);
    pile = 'B';
    other = 'A';
    for (int d = discs - 1; d >= 1; --d, std::swap(pile, other)) {
      for (int i = 1; i < d; ++i) expect("move pile → other", pile, other, d, i);
      expect("move disc d: pile → to", pile, 'C', d, 0);
    }
  }
}

TEST_CASE("in the classic loop, disc 1 follows its circle") {
  for (const char* link : {"discs=3", "discs=4"}) {
    const Solved solved(link);
    for (int move = 1; move <= 7; move += 2) {
      const LoopState listing = loopAt(solved.atMove(move));
      const std::string pegs = solved.pegsOf(move);
      CHECK(lineOf(listing.lines, listing.current).contains("disc 1"));
      CHECK(listing.variables[1].english().contains(concat(pegs[0], " → ", pegs[1])));
    }
  }
}

TEST_CASE("moves that have strayed are traced back to where they left the plan") {
  const Solved solved("discs=4");
  auto own = std::make_shared<StoredPlan>(*solved.puzzle);
  for (int step = 0; step < 3; ++step) own->append(solved.solution.plan->step(step));
  for (const Move move : {Move{2, 0}, Move{2, 1}}) REQUIRE(!own->append({&move, 1}));
  Timeline timeline;
  timeline.show(own, own->length());
  REQUIRE(!moveOn(*solved.solution.plan, timeline));
  CHECK(moveLeftAt(*solved.solution.plan, timeline) == 3);
}

TEST_CASE("other plans have no recursion") {
  for (const char* link : {"discs=0", "graph=cyclic", "parallel=batch", "start=3/2/1", "rule=bottleneck"}) {
    CHECK_FALSE(Solved(link).whole);
  }
}

TEST_CASE("the tree always holds the event's call, and no two calls overlap") {
  for (const char* link : {"discs=5", "discs=64", "discs=64&rule=relaxed", "discs=30&pegs=4"}) {
    const Solved solved(link);
    for (int part = 0; part <= 29; ++part) {
      const CallState state = solved.trace->stateAt((solved.trace->size() - 1) * part / 29);
      const Call& focus = state.returned ? *state.returned : state.stack.back();
      Picture picture(palette(false));
      std::vector<CallBox> drawn;
      drawCallTree(picture, {0, 0, -20, callTreeHeight(6)}, *solved.trace, state, drawn);
      CHECK(drawn.empty());
      drawCallTree(picture, {0, 0, 328, callTreeHeight(6)}, *solved.trace, state, drawn);
      CHECK(std::ranges::any_of(drawn, [&](const CallBox& each) { return each.call.firstEvent == focus.firstEvent; }));
      for (const CallBox& each : drawn) {
        CHECK(std::ranges::count_if(drawn,
                                    [&](const CallBox& other) { return other.box.contains(each.box.centre()); }) == 1);
      }
    }
  }
}

TEST_CASE("wrapping a program loses nothing but blanks, and its lit line is always in view") {
  const auto withoutBlanks = [](std::string text) {
    std::erase(text, ' ');
    return text;
  };
  const Solved solved("discs=4&pegs=4", ProgramLanguage::java);
  for (const double width : {10.0, 200.0, 328.0, 700.0}) {
    const WrappedCode code(solved.program.lines, Catalogue::english(), width);
    std::vector<std::string> lines(solved.program.lines.size());
    for (const CodeRow& row : code.rows) lines[row.line - 1] += row.text;
    for (int line = 1; line <= std::ssize(lines); ++line) {
      CHECK(withoutBlanks(lines[line - 1]) == withoutBlanks(lineOf(solved.program.lines, line)));
    }
    CHECK((code.rows.size() == lines.size()) == (width == 700));
    for (Count index; index < solved.trace->size(); index += 1) {
      const CallState state = solved.trace->stateAt(index);
      Picture picture(palette(false));
      CHECK(drawListing(picture, {0, 0, width, 7 * kLineHeight + 8}, code, state.event.line, state.stack).height > 0);
      CHECK(contains(picture.layers()[0].labels, palette(false).onAccent, &Label::colour));
    }
  }
}

TEST_CASE("the bits are exact at 64 discs") {
  const Solved solved("discs=64");
  Picture picture(palette(false));
  drawBits(picture, {0, 0, 560, 200}, static_cast<const hanoi::Hanoi&>(*solved.puzzle), 64, (Count(1) << 63) + 6);
  std::string column;
  std::vector<std::string> columns;
  for (const Label& label : picture.layers()[0].labels) {
    if (label.align == Align::centre) column += label.text.english() + " ";
    if (std::ranges::count(column, ' ') == 3) columns.push_back(std::exchange(column, {}));
  }
  REQUIRE(columns.size() == 64);
  CHECK(concat(columns[63], columns[62], columns[2], columns[1], columns[0]) == "64 1 1 63 0 1 3 1 1 2 1 0 1 0 1 ");
  const std::vector<Texts> table = bitsInWords(4, 6);
  CHECK(concat(table[1][1].english(), " ", table[2][1].english()) == "0110 0101");
}

}  // namespace
}  // namespace stackyard::figures
