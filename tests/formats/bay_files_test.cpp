#include "core/text.hpp"
#include "formats/puzzle_file.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

/// "start tiers ids", for what the file states.
std::string bayOf(std::string_view text, const Settings& given = {}) {
  const Settings settings = readPuzzleFile(text, given).settings;
  return std::string(trim(concat(settings.raw("start"), " ", settings.raw("tiers"), " ", settings.raw("ids"))));
}

std::string faultOf(std::string_view text, const Settings& given = {}) {
  return testing::errorOf([&] { readPuzzleFile(text, given); });
}

std::string remarksOf(std::string_view text) { return sentences(readPuzzleFile(text, {}).remarks).english(); }

TEST_CASE("the research formats are told apart by their content") {
  CHECK(bayOf("3 3\n2 1 3\n0\n1 2") == "1,3//2");
  CHECK(bayOf("My bay\r\n# stacks, containers\r\n\r\n3\t3\r\n2\t1\t3 \r\n0\r\n1\t2 # last\r\nEOF") == "1,3//2");
  CHECK(bayOf("3 4 3\n2 1 3\n0\n1 2\n") == "1,3//2 4");
  CHECK(bayOf("Label : a/b\nWidth : 3\nHeight : 4\nContainers : 3\nStack 1 : 1 3\nStack 2 :\nStack 3 : 2") ==
        "1,3//2 4");
  CHECK(bayOf("NAME: x\n\nTIERS: 4\nSTACKS: 3\nSTACK 0: 1    3\nSTACK 2: 2\nSTACK 1:\n") == "1,3//2 4");
  CHECK(bayOf("```\n{\"puzzle\": \"retrieve\", \"Start\": [[1, 3], [], [2]], \"tiers\": 4.0}\n```") == "1,3//2 4");
}

TEST_CASE("a bay is pre-marshalled unless the user says otherwise, and an assumed height is told") {
  constexpr std::string_view kBay = "3 3\n2 1 3\n0\n1 2";
  CHECK(readPuzzleFile(kBay, {}).settings.raw("puzzle") == "premarshal");
  CHECK(readPuzzleFile(kBay, {{"puzzle", "retrieve"}}).settings.raw("puzzle") == "retrieve");
  CHECK(faultOf(kBay, {{"puzzle", "hanoi"}}).contains("container bay"));
  CHECK(remarksOf(kBay).contains("4 tiers are assumed"));
  CHECK(readPuzzleFile(kBay, {{"tiers", "3"}}).remarks.empty());
}

TEST_CASE("a grid is read as the bay stands") {
  for (const char* text : {
           "3,,\n1,,2",
           "3\n1\t\t2\n",
           "Bay 7;;\n;;\n3;;\n\n1;;2,0\n",
           "sep=;\n\"3\";-;-\n1;-;２",
           "a,b,c,,\n3,,,,\n1,,2,,",
           "3,,\n1,,2\nStack 1,Stack 2,Stack 3",
           ",,A,B,C\n,2,3,,\n,1,1,,2",
           "Tier\\Stack,1,2,3\n1,1,,2\n2,3,,",
           "Tier 2,3,,\nTier 1,1,,2",
           "| A | B | C |\n|---|---|---|\n| 3 |   |   |\n| 1 |   | 2 |",
           "C,notes,A,B\n,x,3,\n2E+00,7,\x1B[1;32m1\x1B[0m,",
           "A B C\n3 . .\n1 . 2",
           ",1,2,3\n2,3,,\n1,1,,2",
           "#draft\nA,B,C\n3,,\n#checked,,\n1,,2",
       }) {
    CAPTURE(text);
    CHECK(bayOf(text) == "1,3//2");
  }
  CHECK(bayOf("tier,A,B,C\n3,,,\n2,3,,\n1,1,,2") == "1,3//2 3");
  CHECK(bayOf("Height: 5\n3,,\n1,,2") == "1,3//2 5");
  CHECK(bayOf("3,1,2\n2,1,3\n2,3,1\n") == "2,2,3/3,1,1/1,3,2");
  CHECK(remarksOf("3,0,0\n1,4,2").contains("priority 0"));
}

TEST_CASE("a list of containers is read by its heads") {
  for (const char* text : {
           "stack,tier,priority\n1,1,1\n1,2,3\n3,1,2",
           "Yard report\n\nPRIORITY;Weight;Tier (0 = ground);Stack No.\n2;9;0;2\n3;9;1;0\n1;9;0;0\nTotal;27;;",
           "stack\ttier\tpriority\nA\t1\t1\na\t2\t3\nB\nstack\ttier\tpriority\nC\t1\t2",
           "stack tier priority\nS9 1 1\nS9 2 3\nS10\nS11 1 2",
           "A,1,1\nA,2,3\nC,1,2",
           "Stack,Tier,Departure order,Weight\n1,1,1,9\n1,2,3,9\n3,1,2,9",
           "Departure order,Tier in use,Yard stack\n1,1,1\n3,2,1\n2,1,3",
           "Yard stack,Tier,Priority\n11,1,1\n11,2,3\n12\n14,1,2",
           "stack,tier,priority\n-,-,-\nA,1,1\nA,2,3\nC,1,2\nPrinted today,,",
           "bay,stack,tier,priority\n7,1,1,1\n,1,2,3\n,2,-,-\n7,3,1,2\n,Signed,,",
           "stack,tier,priority\nEast,1,1\nEast,2,3\nWest,,\nNorth,1,2",
       }) {
    CAPTURE(text);
    CHECK(bayOf(text) == "1,3//2");
  }
  CHECK(bayOf("Container ID,stack,tier,priority\n\"a,b\",1,1,5\n'007,2,1,4") == "5/4  a\\,b/007");
  CHECK(bayOf("1,1,5,X1\n2,1,4,X2", {{"stacks", "3"}}) == "5/4/  X1/X2/");
}

TEST_CASE("stacks keep the labels that their letters don't tell") {
  const auto labelsOf = [](std::string_view text) {
    return std::string(readPuzzleFile(text, {}).settings.raw("labels"));
  };
  constexpr std::string_view kNamed = "stack,tier,priority\nNorth,1,1\nMid,1,2\nS/W,1,3";
  CHECK(labelsOf(kNamed) == "Mid/S\\/W/North");
  CHECK(remarksOf(kNamed).contains(R"(A is "Mid", B is "S/W" and C is "North".)"));
  CHECK(labelsOf("stack,tier,priority\n12,1,1\n11,1,2") == "11/12");
  CHECK(labelsOf("stack,tier,priority\nX,1,1\nY,1,2") == "X/Y");
  CHECK(labelsOf("stack,tier,priority\n2,1,1\n3,1,2").empty());
}

TEST_CASE("what may be a slip is pointed out") {
  CHECK(remarksOf("stack,tier,priority,id\n1,1,1,X\n2,1,1,X").contains("\"X\" stands on line 2 and again on line 3"));
  CHECK(remarksOf("stack,tier,priority\nA,1,1\nB,1,1\nSigned").contains("Line 4 places no container"));
  CHECK(remarksOf("1,2,3\n4,5,6\n7,8,9").contains("Line 1 was read as containers"));
}

TEST_CASE("a faulty bay is refused with its line") {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"3 4\n2 1 3\n0\n1 2", "Line 1 declares 4 containers"},
      {"3\t4\n2\t1\t3\n0\n1\t2", "Line 1 declares 4 containers"},
      {"\n4 3\n2 1 3\n0\n1 2", "Line 2 declares 4 stacks"},
      {"3 3\n2 1 3\n0\n2 2", "Line 4 begins by declaring 2 containers"},
      {"3 3\n2 1 x\n0\n1 2", "Line 2 has \"x\" where a priority"},
      {"3 1 3\n2 1 3\n0\n1 2", "Line 2 overfills stack A"},
      {"101 0\n0", "limit of 100 stacks"},
      {"Height: 1\nStack 1: 1 3", "Line 2 overfills"},
      {"Width: 3\nStack 1: 1 3\nStack 2:", "Line 1 declares 3 stacks"},
      {"Stack 1: 1\nStack 3: 2", "stack 2 is missing"},
      {"Stack 1: 1\nStack 1: 2", "Line 2 lists stack 1 again"},
      {"Stack 1: 1 -3", "Line 1 has \"-3\""},
      {"3,4,\n1,,2", "line 1 is floating"},
      {"3,x,4\n1,5,2", "Line 1 has \"x\""},
      {"A;B\n1.000;2", "Line 2 has \"1.000\""},
      {"stack,tier,priority\n1,1,1\n1,3,3", "line 3 is floating"},
      {"stack,tier,priority\n1,1,1\n1,1,3", "Line 3 puts a second container"},
      {"stack,tier,priority\n1,1,high", "Line 2 has \"high\""},
      {"stack,tier,weight\n1,1,1", "no head for the priority"},
      {"stack,tier,Load order,Discharge order\n1,1,1,2", "no head for the priority"},
      {"Move disk 1 from A to C\nMove disk 2 from A to B", "no format"},
      {"1,1,2\n1,2,3\n2,1,1", "two ways"},
      {",1,2,3\n2,4,5,6\n1,7,8,9", "line 1 may number the stacks"},
      {"1,2,3\n3,,\n1,,2", "line 1 may number the stacks"},
      {"A,B,C\n#DIV/0!,,\n1,3,2", "Line 2 has \"#DIV/0!\""},
      {"#N/A,,\n1,3,2", "Line 1 has \"#N/A\""},
      {"2,2\n1,2\n1,1", "two ways"},
      {"a,\"b\n1,2", "never closed"},
      {"Dear diary", "no format"},
  };
  for (const auto& [text, fault] : cases) {
    CAPTURE(faultOf(text));
    CHECK_MESSAGE(faultOf(text).contains(fault), text);
  }
}

}  // namespace
}  // namespace stackyard
