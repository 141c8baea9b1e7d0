#include <set>

#include "core/notation.hpp"
#include "formats/exports.hpp"
#include "formats/pasting.hpp"
#include "formats/puzzle_file.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/pile/pile.hpp"
#include "support/puzzle_checks.hpp"

namespace stackyard::pile {
namespace {

using testing::errorOf;

/// Every element and arc of both piles, whatever their order.
std::set<std::string> contentOf(const Settings& settings) {
  const auto puzzle = openPuzzle(settings);
  REQUIRE(&puzzle->family() == &Pile::kFamily);
  const Task& task = static_cast<const Pile&>(*puzzle).task();
  std::set<std::string> content;
  for (Item upper = 0; upper < task.size(); ++upper) {
    content.insert(task.name(upper));
    for (const Item lower : task.start().supports[upper])
      content.insert(task.name(upper) + " starts on " + task.name(lower));
    for (const Item lower : task.goal().supports[upper])
      content.insert(task.name(upper) + " ends on " + task.name(lower));
  }
  return content;
}

const Settings kBeam{{"puzzle", "pile"}, {"start", "left,beam/right,beam/lone"}, {"goal", "beam,left,lone/right"}};
const Settings kJustPile{{"puzzle", "pile"}};

void checkReadsBeam(std::string_view text, const Settings& given = {}) {
  CAPTURE(text);
  CHECK(contentOf(readPuzzleFile(text, given).settings) == contentOf(kBeam));
}

std::string errorReading(std::string_view text, const Settings& given = {}) {
  return errorOf([&] { openPuzzle(readPuzzleFile(text, given).settings); });
}

TEST_CASE("DOT gives both piles as two digraphs or two subgraphs") {
  checkReadsBeam("digraph { beam -> left; beam -> right; lone }\ndigraph { lone -> left -> beam; right }");
  checkReadsBeam(R"(// The goal comes first here.
    strict DiGraph "Gf" { rankdir=BT; node [shape=box, label=<<b>x</b>>]
      "lo" + "ne" -> left:n -> beam [label="a ] b"][weight=2] /* arcs */ right; }
    # a line from a preprocessor
    digraph other { beam -> {left right}; subgraph row { rank = same; lone, left } })");
  checkReadsBeam(R"(digraph task { lone; right
    subgraph cluster_goal { lone->left->beam } subgraph cluster_start { label="Start"; beam->left, right } })");
}

TEST_CASE("a file with one pile gives the one that is still wanted") {
  checkReadsBeam("digraph { lone -> left -> beam; right }", {{"start", kBeam.raw("start")}});
  checkReadsBeam("upper,lower\nbeam,left\nbeam,right\nlone,", {{"goal", kBeam.raw("goal")}});
  CHECK(errorReading("digraph { a -> b }").contains("goal is missing"));
}

TEST_CASE("faulty DOT is named by line") {
  CHECK(errorReading("digraph {\n a -> ;\n}") == "On line 2 of the DOT file, a name was expected, not \";\".");
  CHECK(errorReading("digraph {\n a -> b").contains("the end of the file"));
  CHECK(errorReading("digraph {\n\n \"a }").starts_with("Line 3"));
  CHECK(errorReading("graph { a -- b }").contains("digraph"));
  CHECK(errorReading("digraph { a -- b }").contains("-> was expected"));
  CHECK(errorReading("digraph {} digraph {} digraph {}").contains("more than two piles"));
  CHECK(errorReading("digraph { a -> b subgraph start { a } subgraph goal { b } }").contains("neither"));
  CHECK(errorReading("digraph " + std::string(100, '{')).contains("64 levels"));
  CHECK(errorReading("digraph { a -> b -> a } digraph { a b }").contains("has a cycle"));
}

TEST_CASE("a short file can't stand for an endless text") {
  std::array<std::string, 2> rows;
  for (int i = 0; i < 400; ++i) rows[i % 2] += concat(" n", i, std::string(1000, 'x'));
  CHECK(errorReading(concat("digraph { {", rows[0], "} -> {", rows[1], "} }")).contains("limit of 64 MiB"));
}

TEST_CASE("a table gives both piles by a column, in sections or side by side") {
  checkReadsBeam(
      "upper,lower,pile\nbeam,left,start\nbeam,right,start\nlone,,start\nleft,beam,goal\nlone,left,goal\nright,,goal");
  checkReadsBeam("Gs;beam;left\nGs;beam;right\nGs;lone;\nGf;left;beam\nGf;lone;left\nGf;;right");
  checkReadsBeam(
      "Site 4\n\nFinal pile\nLower\tUpper\nbeam\tleft\nleft\tlone\nright\n\nStart "
      "pile\nLower\tUpper\nleft\tbeam\nright\tbeam\nlone");
  checkReadsBeam("upper,lower\nbeam,left\nbeam,right\nlone\nupper,lower\nleft,beam\nlone,left\nright");
  checkReadsBeam(
      "start upper,start lower,goal upper,goal lower\nbeam,left,left,beam\nbeam,right,lone,left\nlone,,right,");
  checkReadsBeam("[start]\nbeam,left\nbeam,right\nlone\n[goal]\nleft,beam\nlone,left\nright", kJustPile);
  CHECK(errorReading("upper,lower,pile\na,b,start\nb,a,goal\na,b,end") ==
        "Line 4 must name its pile, start or goal, not \"end\".");
  CHECK(errorReading("upper,lower,pile\na,b,lorry\nb,a,bridge").starts_with("Line 2 must name its pile"));
  CHECK(errorReading("upper,lower,pile\n") == "The file names no elements.");
  CHECK(errorReading("a,b,c\nc,b,a", kJustPile).contains("Chains need a label"));
}

TEST_CASE("a table without its pile column is told which heads are wanted") {
  for (const char* text : {"upper,lower\nbeam,left", "upper,lower\na,b\nb,a", "upper,lower,phase\na,b,x\na,b,y",
                           "above,below\n101,102\n102,103", "part,rests on\nbeam,left\ndeck,beam",
                           "element,on,state\na,b,start\nb,a,goal"}) {
    CHECK_MESSAGE(errorReading(text).contains("the heads upper, lower and pile"), text);
  }
}

TEST_CASE("a pile whose names are numbers keeps every part") {
  const Settings numbered{{"puzzle", "pile"}, {"start", "101,102,103"}, {"goal", "101,103,102"}};
  for (const char* text : {"start: 101,102,103\ngoal: 101,103,102", "before: 101,102,103\nafter: 101,103,102",
                           R"({"start": [101, 102, 103], "goal": [101, 103, 102]})"}) {
    CHECK(contentOf(readPuzzleFile(text, {}).settings) == contentOf(numbered));
  }
  const auto bay = openPuzzle({{"puzzle", "premarshal"}});
  CHECK(readPasted("start: 1,2/3\ngoal: 1,3/2", {}, *bay).isEdit);
  CHECK(readPuzzleFile("start: 1,2/3\ngoal: 1,3/2", {}).settings.raw("puzzle") == "pile");
  CHECK(errorReading("start,101,102,103\ngoal,101,103,102").contains("more than a pair"));
  CHECK(readPuzzleFile("start: 3,2,1//\ngoal: /3,2,1/", {}).settings ==
        Settings{{"start", "3,2,1//"}, {"goal", "/3,2,1/"}});
}

TEST_CASE("JSON gives piles as chains, graphs, arcs or maps") {
  checkReadsBeam(R"({"start": [["left", "beam"], ["right", "beam"], ["lone"]], "goal": "beam,left,lone/right"})");
  checkReadsBeam(R"({"Gs": {"nodes": ["lone"], "edges": [["beam", "left"], ["beam", "right"]]},
    "Gf": {"nodes": [{"id": "right"}], "links": [{"source": "left", "target": "beam"}, {"from": "lone", "to": "left"}]}})");
  checkReadsBeam(R"(/* A map */ {"start": {"beam": ["left", "right"], "lone": []},
    "goal": [{"upper": "left", "lower": "beam"}, {"upper": "lone", "lower": "left"}, {"upper": "right"}]})");
  CHECK(readPuzzleFile(R"({"start": {"1": [2]}, "goal": [1, 2], "places": 3})", {}).settings.raw("places") == "3");
  CHECK(errorReading(R"({"start": {"edges": [["a", "b", "c"]]}, "goal": "a"})").contains("an arc is a pair"));
  CHECK(!readPuzzleFile(R"({"start": [[3, 2, 1], [], []], "goal": [[], [3, 2, 1], []]})", {}).settings.has("puzzle"));
}

TEST_CASE("chains come labelled or bare") {
  checkReadsBeam("# A beam\nStart: left,beam\n  right,beam/lone\n\ngoal = beam,left,lone/right\nplaces: 2\n");
  checkReadsBeam("left,beam/right,beam/lone\nbeam,left,lone/right", kJustPile);
  checkReadsBeam("puzzle=pile&start=left,beam/right,beam/lone&goal=beam,left,lone/right", kJustPile);
}

TEST_CASE("what is exported is read back, whatever the names") {
  const std::string chains = writeStacks(
      {{.names = {"a \"b\"", "back\\", "x,y/z*", "two\nlines"}}, {.names = {"node", "->", "Träger", "two\nlines"}}});
  const Settings settings{{"puzzle", "pile"}, {"start", chains}, {"goal", chains}};
  const auto pile = openPuzzle(settings);
  for (const std::string_view format : {"dot", "json"}) {
    std::string text;
    writeExport(format, *pile, testing::solveWithin(*pile), [&text](std::string_view piece) { text += piece; });
    CHECK(contentOf(readPuzzleFile(text, {}).settings) == contentOf(settings));
  }
}

}  // namespace
}  // namespace stackyard::pile
