#include "core/random.hpp"
#include "formats/link.hpp"
#include "formats/program/run.hpp"
#include "formats/program/variables.hpp"
#include "puzzles/catalog.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

constexpr Budget kRunBudget{.work = 200'000};

/// The textbook recursion as the tracer reports it: its calls are on lines 3 and 5, and it prints on line 4.
struct TracedHanoi {
  /// Calls for this many discs hand the wrong pegs to their second call.
  int faultyAt = -1;
  std::array<std::string, 3> pegs{"A", "B", "C"};
  bool oneLine = false;
  std::string output;
  std::string trace;

  void call(int discs, int from, int to, int line = 7) {
    const int spare = 3 - from - to;
    trace += concat("call\t", line, "\t1\thanoi\t", discs, "\t", pegs[from], "\t", pegs[to], "\t", discs, "\t",
                    pegs[from], "\t", pegs[to], "\n");
    if (discs > 0) {
      call(discs - 1, from, spare, 3);
      output += concat(pegs[from], "->", pegs[to], oneLine ? " " : "\n");
      trace += oneLine ? "print\t4\t0\t1\n" : "print\t4\t1\t0\n";
      call(discs - 1, discs == faultyAt ? from : spare, to, 5);
    }
    trace += "return\t5\n";
  }

  [[nodiscard]] program::RunVerdict judge(std::string_view link, std::string_view ending = "finished") const {
    return program::judgeRun({.code = "a\nb\nc\n  print(a, b)\n",
                              .output = output,
                              .trace = trace,
                              .ending = ending,
                              .line = 2,
                              .discs = "5"},
                             readLink(link), kRunBudget);
  }
};

TEST_CASE("the smallest call that fails is found, however the pegs are named and the moves are printed") {
  for (const auto& pegs : {std::array<std::string, 3>{"A", "B", "C"}, {"1", "2", "3"}, {"left", "middle", "right"}}) {
    for (int faultyAt = 2; faultyAt <= 5; ++faultyAt) {
      for (const bool oneLine : {false, true}) {
        TracedHanoi run{.faultyAt = faultyAt, .pegs = pegs, .oneLine = oneLine};
        run.call(5, 0, 2);
        CAPTURE(run.output);
        const program::RunVerdict verdict = run.judge("discs=5");
        REQUIRE(verdict.faultyCall);
        CHECK(program::fieldsOfCall(verdict.trace.events[verdict.faultyCall->event]).discs == faultyAt);
        // The trace ends at the print that made the illegal move.
        REQUIRE(verdict.moves.firstIllegal);
        CHECK(verdict.line == 4);
        CHECK(std::cmp_equal(std::ranges::count(verdict.trace.events, 4, &program::Event::line),
                             verdict.moves.firstIllegal->number));
        CHECK(verdict.findings.front().english().contains("(line 4: print(a, b)) is illegal"));
      }
    }
  }
}

TEST_CASE("an open size is never inferred from too few moves") {
  // Without its base case's move, a recursion for three discs prints the plan for two.
  TracedHanoi run{.trace = "call\t7\t1\thanoi\t3\tA\tC\n"};
  run.call(2, 0, 2);
  run.trace += "return\t5\n";
  const program::RunVerdict own = run.judge("");
  CHECK_FALSE(own.moves.solved);
  CHECK(own.moves.optimum == Count(7));

  const program::RunVerdict begun = TracedHanoi{.trace = "move\t1\tA -> B\n"}.judge("");
  CHECK(begun.moves.outcome() == Outcome::wrong);
  CHECK(begun.moves.optimum == Count(31));
}

TEST_CASE("no call is blamed for a right recursion that is given the wrong task") {
  for (const auto& pegs : {std::array<std::string, 3>{"A", "B", "C"}, {"left", "middle", "right"}}) {
    TracedHanoi run{.pegs = pegs};
    run.call(4, 0, 1);
    const program::RunVerdict verdict = run.judge("discs=4");
    CHECK(verdict.moves.outcome() == Outcome::wrong);
    CHECK(!verdict.faultyCall);
  }
}

TEST_CASE("the size is inferred only from a program that has its own, and only if nobody chose one") {
  TracedHanoi run;
  run.call(3, 0, 2);
  CHECK(run.judge("").moves.solved);
  CHECK(!run.judge("discs=5").moves.solved);
  run.trace += "sized\n";
  CHECK(!run.judge("").moves.solved);
  CHECK(!run.judge("").moves.neighbour);
}

TEST_CASE("a program that doesn't finish solves nothing") {
  TracedHanoi run;
  run.call(2, 0, 2);
  const std::string json = program::verdictJson(run.judge("discs=2", "time"), catalogueFor("en"));
  CHECK(json.starts_with(R"({"solved":false,"outcome":"wrong","length":"3",)"));
  CHECK(json.contains(R"("error":"Line 2: The program was stopped after 10 seconds.)"));
}

TEST_CASE("where a program calls move, its output isn't judged") {
  const program::Run run{.output = "A -> C\n", .trace = "print\t1\t1\t0\nmove\t2\tA -> B\n", .ending = "finished"};
  const program::RunVerdict verdict = program::judgeRun(run, readLink("discs=1"), kRunBudget);
  CHECK((verdict.moves.length == 1 && !verdict.moves.solved));
}

TEST_CASE("a made-up trace changes no verdict") {
  const std::array<std::string_view, 16> parts{"call\t", "return\t", "unwind\t", "print\t",      "blank\t", "\n",
                                               "\n",     "1\t",      "2\t",      "0\t",          "A\t",     "C\t",
                                               "\t",     "-7\t",     "x\t",      "99999999999\t"};
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    TracedHanoi run{.faultyAt = round % 2 == 0 ? 2 : -1};
    run.call(3, 0, 2);
    for (int change = 0; change < 12; ++change) {
      run.trace.replace(random.below(static_cast<int>(run.trace.size())), random.below(6),
                        parts[random.below(static_cast<int>(parts.size()))]);
    }
    CHECK(run.judge("discs=3").moves.solved == (round % 2 == 1));
  }
}

TEST_CASE("every puzzle gives its task as variables") {
  const auto variables = [](std::string_view link) { return program::variablesFor(*openPuzzle(readLink(link))); };
  CHECK(variables("discs=2").ends_with(
      R"("discs":2,"pegs":["A","B","C"],"stacks":["A","B","C"],"start":[[2,1],[],[]],"goal":[[],[],[2,1]]})"));
  CHECK(variables("puzzle=retrieve&start=1,2/3/&tiers=3")
            .ends_with(R"("tiers":3,"stacks":["A","B","C"],"start":[[1,2],[3],[]],"goal":null})"));
  CHECK(variables("puzzle=pile&start=a,b&goal=b,a")
            .ends_with(R"("start":{"a":[],"b":["a"]},"goal":{"b":[],"a":["b"]}})"));
  CHECK(variables("puzzle=shunt&sidings=2,2&headshunt=2&start=x,y/&goal=y,x/*")
            .ends_with(R"("start":[["x","y"],[]],"goal":[["y","x"],null]})"));
}

}  // namespace
}  // namespace stackyard
