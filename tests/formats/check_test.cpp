#include "formats/check/check.hpp"

#include "core/text.hpp"
#include "formats/link.hpp"
#include "formats/listing.hpp"
#include "formats/packed_plan.hpp"
#include "formats/puzzle_file.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/solve.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

using testing::errorOf;

constexpr Budget kBudget{.work = 2'000'000};
constexpr std::string_view kRight = "A C\nA B\nC B\nA C\nB A\nB C\nA C\n";

Verdict check(std::string_view text, std::string_view link = "discs=3", std::string_view reading = "") {
  return checkMoves(text, readLink(link), reading, kBudget);
}

std::string numberOf(const auto& step) { return step ? concat(step->number) : ""; }
std::string wordsOf(const Verdict& verdict) { return sentences(verdictInWords(verdict)).english(); }

TEST_CASE("the sample transcripts get their verdicts, with and without the puzzle") {
  for (const testing::Row& row : testing::readTable("tests/data/transcripts/expected.tsv")) {
    for (const char* link : {"discs=3", ""}) {
      CAPTURE(row.at("file"));
      const Verdict verdict = check(testing::readFile("tests/data/transcripts/" + row.at("file")), link);
      CHECK(verdict.solved == (row.at("solved") == "true"));
      CHECK(concat(verdict.length) == row.at("length"));
      CHECK(numberOf(verdict.firstIllegal) == row.at("first_illegal"));
      CHECK(numberOf(verdict.firstWasted) == row.at("first_wasted"));
      CHECK(verdict.optimum == Count(7));
    }
  }
}

TEST_CASE("every plan reads back from every listing, and opens again from JSON") {
  for (const char* link : {"discs=0",
                           "discs=1",
                           "discs=2",
                           "rule=relaxed&discs=5",
                           "graph=linear&discs=3",
                           "graph=cyclic&discs=3",
                           "pegs=10&discs=12",
                           "start=1/2/&goal=1//2",
                           "seed=3&discs=6&pegs=4",
                           "parallel=simultaneous&discs=5",
                           "parallel=simultaneous&start=1/2/&goal=2/1/",
                           "parallel=batch&discs=4",
                           "parallel=disjoint&pegs=4&discs=5",
                           "puzzle=premarshal&start=3/1,2,2/1,3/&ids=a/=b,c from A to B,007/x;y,\"/",
                           "puzzle=premarshal&seed=1",
                           "puzzle=premarshal&stacks=30&fill=2&seed=2",
                           "puzzle=retrieve&seed=2&alike=3",
                           "puzzle=pile&start=a,b c,d&goal=a,b c,d",
                           "puzzle=pile&seed=4",
                           "puzzle=shunt&seed=1",
                           "puzzle=shunt&start=a,c/b,b,a/c,c,a&goal=a,a,b,c,c/*/*",
                           "puzzle=shunt&sidings=6,3,3&start=a,b,a,b,a,a//&goal=b,b,a,a,a,a//"}) {
    CAPTURE(link);
    const auto puzzle = openPuzzle(readLink(link));
    const Solution solution = solve(*puzzle, kBudget);
    REQUIRE(solution.plan);
    SolutionCache cache{{writeFragment(settingsOf(*puzzle)), solution}};
    std::string text;
    for (const auto format : {ListingFormat::text, ListingFormat::pairs, ListingFormat::csv, ListingFormat::json}) {
      text.clear();
      writeListing(format, *puzzle, solution, [&text](std::string_view piece) { text += piece; });
      CAPTURE(text);
      const Verdict verdict = checkMoves(text, readLink(link), "", kBudget, &cache);
      CHECK(verdict.solved);
      CHECK(solution.plan->length() == verdict.length);
    }
    const Settings reopened = readPuzzleFile(text, {}).settings;
    if (solution.plan->length() > 0) {
      CHECK(solution.plan->length() == unpackPlan(*openPuzzle(reopened), reopened.raw("plan")).steps.size());
    }
  }
}

TEST_CASE("an illegal step comes with its line and rule, and stays illegal in a link") {
  for (const auto& [text, rule] : std::vector<std::pair<const char*, const char*>>{
           {"Hanoi\ndisk 1 from A to C\ndisk 3 from A to B\ndisk 1 from C to B", "not-on-top"},
           {"Hanoi\ndisk 1 from A to C\ndisk 9 from A to B\ndisk 1 from C to B", "no-such-item"},
           {"Hanoi\ndisk 1 from A to C\ndisk 2 from A to D\ndisk 1 from C to B", "no-such-stack"},
           {"Hanoi\nfrom A to C\nfrom A to None\nfrom C to B", "no-such-stack"},
           {"Hanoi\nfrom 1 to 3\nfrom 1 to None\nfrom 3 to 2", "no-such-stack"},
           {"Hanoi\nfrom 1 to 3\nfrom 1 to -2\nfrom 3 to 2", "no-such-stack"},
           {"Hanoi\nA -> C\nA -> A\nC -> B", "same-stack"},
           {"; plan\n(move d1 d2 peg3)\n(move d2 d3 peg3)", "impossible"},
       }) {
    CAPTURE(text);
    const Verdict verdict = check(text);
    REQUIRE(verdict.firstIllegal);
    CHECK(verdict.firstIllegal->number == 2);
    CHECK(verdict.firstIllegal->line == 3);
    CHECK(verdict.firstIllegal->refusal.rule == rule);
    const Settings link = settingsOf(verdict);
    CHECK(link.raw("step") == "1");
    StoredPlan plan(*verdict.puzzle);
    const std::vector<Step> steps = unpackPlan(*verdict.puzzle, link.raw("plan")).steps;
    CHECK((!plan.append(steps.at(0)) && plan.append(steps.at(1))));
  }
}

TEST_CASE("a wrong list is never read as a right one") {
  for (const char* text : {
           "A B\nA C\nB C\nA B\nC A\nC B\nA B",
           "source spare\nsource target\nspare target\nsource spare\ntarget source\ntarget spare\nsource spare",
           "X Y\nX Z\nY Z\nX Y\nZ X\nZ Y\nX Y",
           "from C to A\nfrom B to A\nfrom B to C\nfrom C to A\nfrom A to B\nfrom C to B\nfrom C to A",
           "A C\nA B\nC B\nA C\nB A\nB C\nA C\nA C",
           "A C\nA B\nC B\nB B\nA C\nB A\nB C\nA C",
           "A to C\nA to B\nC to B\nA to C\nB to A\nB to C\nMoved 3 disks from A to C",
           "Move 3 disks A to C\nMove A to B\nMove C to B\nMove A to C\nMove B to A\nMove B to C\nMove A to C",
           "[{move,a,c},\n{move,a,c},\n{move,a,b},\n{move,c,b},\n{move,a,c},\n{move,b,a},\n{move,b,c},\n{move,a,c}]",
           "2 A C\n3 A B\n2 C B\n4 A C\n2 B A\n3 B C\n2 A C",
           "src to dst\nsrc to aux\ndst to aux\nsrc to dts\nsrc to dst\naux to src\naux to dst\nsrc to dst",
           "disk 3 A C\ndisk 2 A B\ndisk 3 C B\ndisk 1 A C\ndisk 3 B A\ndisk 2 B C\ndisk 3 A C",
       }) {
    CAPTURE(text);
    const Verdict verdict = check(text);
    CHECK(verdict.alternatives.empty());
    CHECK_FALSE(verdict.solved);
  }
}

TEST_CASE("names without an order get the favourable reading, and say so") {
  const Verdict verdict = check("S T\nS D\nT D\nS T\nD S\nD T\nS T");
  CHECK(verdict.solved);
  CHECK(verdict.reading.words.english().contains("favourable"));
  CHECK_FALSE(check("S T\nS D\nT D\nS T\nD S\nD T\nS T", "discs=3", "pegs=S/T/D").solved);
}

TEST_CASE("two readings that disagree are offered, and each can be asked for") {
  for (const auto& [text, link] : std::vector<std::pair<const char*, const char*>>{
           {"1 -> 2", "start=1/2/&goal=1//2"},
           {"C kutoka A\nB kutoka A\nB kutoka C\nC kutoka A\nA kutoka B\nC kutoka B\nC kutoka A", "discs=3"},
       }) {
    const Verdict verdict = check(text, link);
    REQUIRE(verdict.alternatives.size() == 2);
    CHECK(check(text, link, verdict.alternatives[0].value).solved !=
          check(text, link, verdict.alternatives[1].value).solved);
  }
}

TEST_CASE("a reading can be overridden") {
  constexpr std::string_view kReversed = "disk 2 A B\ndisk 1 A C\ndisk 2 B C";
  const Verdict verdict = check(kReversed, "discs=2");
  REQUIRE(verdict.suggestion);
  CHECK(check(kReversed, "discs=2", verdict.suggestion->value).solved);
  CHECK(check(kReversed, "discs=2", "other,from,to").solved);
  CHECK(check("2 1\n3 1\n3 2", "discs=2", "to,from").solved);
  CHECK(check("1. disc 1: 0 -> 2", "discs=1").reading.words.english() == "fields: disc, from, to; pegs 0, 1, 2");
  CHECK(errorOf([] { check(kRight, "", "form,to"); }).contains("setting reading"));
  CHECK(errorOf([] { check(kRight, "", "step,disc,other,from,to"); }).contains("5 fields"));
  for (const std::string_view reading : {"other,from,to", "from,to,other"}) {
    CHECK(errorOf([&] { check("A B\nA C\nB C\n", "discs=2", reading); }).contains("3 fields"));
  }
}

TEST_CASE("the reading that was found can be asked for, though some lines differ from the rest") {
  for (const std::string_view text :
       {"from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n",
        "Llevar el disco 1 de A a B\nLlevar el disco 2 de A a C\nB to C\n",
        "Move disk 1 from A to B\nMove disk 2 from A to C\nB -> C\n",
        "Llevar el disco 2 de A a B\nLlevar el disco 1 de C a A\n= A to C\n B to A\nStep 03\n A to C"}) {
    CAPTURE(text);
    const Verdict found = check(text, "discs=2");
    CHECK(wordsOf(check(text, "discs=2", found.reading.value)) == wordsOf(found));
  }
}

TEST_CASE("a reading that goes by the disc is refused where the text begins without one") {
  CHECK(errorOf([] {
          check("from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n", "discs=2", "disc,other,to");
        }).contains("moves don't have"));
}

TEST_CASE("a neighbouring puzzle is offered") {
  const auto neighbourOf = [](std::string_view text, std::string_view link) {
    const Verdict verdict = check(text, link);
    return verdict.neighbour ? writeFragment(verdict.neighbour->settings) : "none";
  };
  CHECK(neighbourOf(kRight, "discs=4") == "v=1&discs=3");
  CHECK(neighbourOf(kRight, "discs=3&graph=cyclic") == "v=1&discs=3");
  CHECK(neighbourOf("A C\nA B\nC B", "") == "v=1&goal=/2,1/");
  CHECK(neighbourOf("A B\nA D\nB D", "discs=2") == "v=1&pegs=4&discs=2");
  CHECK(neighbourOf("A B\nA C\nB C\nA B\nC B\nC B\nA C\nB A\nB A\nB C\nA B\nA C\nB C", "") ==
        "v=1&rule=relaxed&discs=4");
  CHECK(neighbourOf("A C\nA B", "discs=3") == "none");
}

TEST_CASE("waste is found with a better step, also after the goal and in other puzzles") {
  CHECK(wordsOf(check("A B\nB C", "discs=1")).contains("instead of disc 1 from A to B, take disc 1 from A to C"));
  const Verdict late = check(concat(kRight, "C A\nA C"));
  CHECK((late.solved && late.shortest == Shortest::no));
  CHECK(numberOf(late.firstWasted) == "8");
  CHECK(numberOf(check("A to C\nC to B", "puzzle=premarshal&start=1,2/3/").firstWasted) == "2");
  CHECK(numberOf(check("aux b\ngoal b\ngoal a", "puzzle=pile&start=a,b&goal=b,a&places=1").firstWasted) == "1");
}

TEST_CASE("an unproven optimum never passes for full marks") {
  const Settings settings{{"pegs", "5"}, {"discs", "30"}};
  const auto puzzle = openPuzzle(settings);
  std::string text;
  writeListing(ListingFormat::pairs, *puzzle, puzzle->construct(), [&text](std::string_view piece) { text += piece; });
  const Verdict verdict = checkMoves(text, settings, "", kBudget);
  CHECK((verdict.solved && !verdict.optimum && verdict.shortest == Shortest::unknown));
}

TEST_CASE("parallel steps are told by lines, counters, brackets and headings") {
  for (const char* text : {"A->B\nA->C, B->A\nA->C", "1,A,B\n2,A,C\n2,B,A\n3,A,C", "[[[0,1]],[[0,2],[1,0]],[[0,2]]]",
                           "Step 1\n A to B\nStep 2\n A to C\n B to A\nStep 3\n A to C", "A->B\n\nA->C\nB->A\n\nA->C",
                           "第1轮\n A→B\n第2轮\n A→C\n B→A\n第3轮\n A→C"}) {
    CAPTURE(text);
    const Verdict verdict = check(text, "discs=2&parallel=simultaneous");
    CHECK((verdict.solved && verdict.length == 3));
  }
}

TEST_CASE("a recursion that never moves the smallest disc keeps its size") {
  const Verdict verdict = check(
      "disk 2 from A to C\ndisk 3 from A to B\ndisk 2 from C to B\ndisk 4 from A to C\ndisk 2 from B to A\ndisk 3 from "
      "B to C\ndisk 2 from A to C",
      "");
  CHECK(verdict.optimum == Count(15));
  CHECK(numberOf(verdict.firstIllegal) == "1");
}

TEST_CASE("a table that has been through a spreadsheet keeps its rows") {
  CHECK(check("step,disc,from,to\n1.0,1.0,A,B\n2.0,2.0,A,C\n3.0,1.0,B,C\n", "discs=2").solved);
  for (const char* cell : {"", "#N/A", "NaN"}) {
    CHECK(check(concat("step,from,to\n1,1,3\n", cell, ",1,2\n3,3,2\n4,1,3\n5,2,1\n6,2,3\n7,1,3\n,,\n")).solved);
  }
  CHECK(check("step,from,to\nNaN,1,2\n2,1,3\n3,2,3\n", "discs=2").solved);
  const std::string_view swap = "parallel=simultaneous&discs=2";
  for (const char* merged :
       {"step,disc,from,to\n1,1,A,C\n2,2,A,C\n,1,C,A\n3,1,A,C\n", "Step;From;To\n1;1;3\n2;1;3\n;3;1\n3;1;3\n"}) {
    CHECK(check(merged, swap).shortest == Shortest::yes);
  }
}

TEST_CASE("a pile's steps may be sentences, and a yard's may be tuples") {
  constexpr std::string_view kPile = "puzzle=pile&start=a,long beam&goal=a,long beam";
  for (const char* text :
       {"Start: a, long beam\n1. Park long beam\n2. Build a\n3. Build long beam\n",
        "Step 1: long beam -> aux\nStep 2: a -> goal\nStep 3: long beam -> goal",
        "move long beam from start to aux\nmove a from start to goal\nto goal from aux: long beam"}) {
    CAPTURE(text);
    CHECK(check(text, kPile).shortest == Shortest::yes);
  }
  CHECK(numberOf(check("park long beam\nbuild a\nlong beam from start to goal", kPile).firstIllegal) == "3");
  CHECK(numberOf(check("park long beam\nbuild z\nbuild a\nbuild long beam", kPile).firstIllegal) == "2");
  CHECK(check("(0, 2)\n(1, 0)", "puzzle=shunt&sidings=2,2&start=1,2/&goal=/1,2").solved);
}

TEST_CASE("text without moves says what was expected") {
  for (const char* text :
       {"", "Hello, world", "7", "Total: 7 moves for 3 discs",
        "Traceback (most recent call last):\n  File \"a.py\", line 3, in <module>\nNameError: name 'n' is not defined",
        "def hanoi(n):\n  return 2 ** n - 1", "x q z", "asdf j k l qwer", "q w e r t y u i o p", "k j\nf d\ns p"}) {
    CAPTURE(text);
    CHECK(errorOf([text] { check(text); }).contains("expected a list of moves"));
  }
}

TEST_CASE("the traceback of a recursion without a base case holds no moves") {
  for (const char* call :
       {"hanoi(n-1, a, c, b)", "hanoi(n - 1, source, spare, target)", "tower(n-1, from_rod, aux_rod, to_rod)"}) {
    const std::string frame = concat("  File \"h.py\", line 3, in hanoi\n    ", call, "\n");
    const std::string text = concat("Traceback (most recent call last):\n", frame, frame, frame, "RecursionError");
    CAPTURE(text);
    CHECK(errorOf([&text] { check(text); }).contains("expected a list of moves"));
  }
}

TEST_CASE("bytes that are no UTF-8 don't change the verdict") {
  CHECK(check("d\xE9placer A \xE0 B\nd\xE9placer A \xE0 C\nd\xE9placer\xFF B \xE0 C", "discs=2").solved);
  CHECK(check("\xB4\xD3"
              "A\xB5\xBD"
              "B\n\xB4\xD3"
              "A\xB5\xBD"
              "C\n\xB4\xD3"
              "B\xB5\xBD"
              "C",
              "discs=2")
            .solved);
}

}  // namespace
}  // namespace stackyard
