#include <algorithm>
#include <numeric>

#include "core/random.hpp"
#include "core/ranges.hpp"
#include "formats/bay/sheets/sheet.hpp"
#include "formats/puzzle_file.hpp"
#include "puzzles/catalog.hpp"
#include "support/puzzle_checks.hpp"
#include "support/table.hpp"

namespace stackyard::bay::sheets {
namespace {

using Strings = std::vector<std::string>;

const std::string kBay = "4,9,2/7,1,6/3,8,5";
const std::string kBare = "2,6,5\n9,1,8\n4,7,3";
const std::string kTiered = "3,2,6,5\n2,9,1,8\n1,4,7,3";

std::string valueIn(const std::string& text, std::string_view name, std::string_view layout = "") {
  const PuzzleFile file = readPuzzleFile(text, {{"layout", layout}});
  CHECK(!file.settings.has("layout"));
  for (const auto& row : file.sheet ? file.sheet->cells : Cells()) {
    for (const Cell& cell : row) CHECK((cell.text.empty() || (cell.role != Role::unread && cell.role != Role::fault)));
  }
  return std::string(file.settings.raw(name));
}

std::string startIn(const std::string& text, std::string_view layout = "") { return valueIn(text, "start", layout); }

/// The bays that the answers to the sheet's question lead to; none if it asks nothing.
Strings baysOffered(const std::string& text) {
  Strings bays;
  try {
    readPuzzleFile(text, {});
  } catch (const SheetError& error) {
    for (const Answer& answer : error.sheet().answers) bays.push_back(startIn(text, answer.layout));
  }
  return bays;
}

std::string refusalOf(const std::string& text, std::string_view layout = "") {
  return testing::errorOf([&] { startIn(text, layout); });
}

TEST_CASE("a column in unknown words that could name the bay is a question") {
  const std::string heads = "kortteli,stack,tier,priority\n";
  const std::string twoBays = heads + "x,A,1,1\nx,A,2,2\ny,B,1,3\ny,B,2,4";
  CHECK(refusalOf(twoBays).contains("\"kortteli\" may tell several bays apart"));
  CHECK(baysOffered(twoBays) == Strings{"1,2/3,4"});
  CHECK(startIn(heads + "x,A,1,1\ny,A,2,2\ny,B,1,3\ny,B,2,4") == "1,2/3,4");
}

TEST_CASE("heads are known in capitals of any alphabet") {
  CHECK(startIn("ПРИОРИТЕТ,ЯРУС,ШТАБЕЛЬ\n7,1,2\n8,1,1\n9,2,1") == "8,9/7");
}

TEST_CASE("the sample sheets are read as their authors meant") {
  const auto rows = testing::readTable("tests/data/sheets/expected.tsv");
  CHECK(rows.size() == 12);
  for (testing::Row row : rows) {
    CAPTURE(row["file"]);
    const Settings settings = readPuzzleFile(testing::readFile("tests/data/sheets/" + row["file"]), {}).settings;
    const auto puzzle = openPuzzle(settings);
    const Solution solution = testing::solveWithin(*puzzle);
    const auto rules = puzzle->rulesFor(solution);
    CHECK(writePosition(*rules, rules->start()) == row["start"]);
    const Strings facts{
        "", concat("tiers ", settings.raw("tiers")),
        settings.raw("labels") == "Lane 1/Lane 2/Lane 3" ? "the heads become labels" : "",
        solution.plan ? concat(solution.resource.value_or(0), " places, ", solution.plan->length(), " steps") : ""};
    CHECK(contains(facts, row["also"]));
  }
}

TEST_CASE("one bay is read from many layouts") {
  for (const std::string& text : Strings{
           "Level,North,Mid,South\n" + kTiered,
           "Ebene;Gasse 1;Gasse 2;Gasse 3\n3;2;6;5\n2;9;1;8\n1;4;7;3",
           "Kerros,Pino 1,Pino 2,Pino 3\n" + kTiered,
           "层,第1列,第2列,第3列\n" + kTiered,
           "Nivel,Pila A,Pila B,Pila C\n" + kTiered + "\nCantidad,3,3,3",
           "Kerros,A,B,C\n" + kTiered + "\nMäärä,3,3,3\nYhteensä,15,14,16",
           ",A,B,C\n" + kTiered + "\nHeight,3,3,3",
           "Tier,A,B,C\n" + kTiered + "\nMax,9,7,8\nAverage,5,4.67,5.33",
           "Tier,A,B,C\n" + kTiered + "\nWeight,20,31,18",
           "A,B,C,Kerros\n2,6,5,3\n9,1,8,2\n4,7,3,1",
           "North,Mid,South\n" + kBare,
           "Ярус,Север,Центр,Юг\n" + kTiered,
           "Tier,A,B,C\n" + kTiered + "\nn,3,3,3\nFree slots,1,1,1",
           "A,B,C,\n" + kBare + "\n15,14,16,Total",
           "Tier,Red,Green,Blue,Load\n3,2,6,5,13\n2,9,1,8,18\n1,4,7,3,14",
           kBare + "\nNorth,Mid,South",
           kTiered + "\nTier,A,B,C",
           kTiered + "\nStack,1,2,3",
           "Lane,Level 1,Level 2,Level 3\nNorth,4,9,2\nMid,7,1,6\nSouth,3,8,5",
           "Stack,Top,Middle,Bottom\nA,2,9,4\nB,6,1,7\nC,5,8,3",
           "Stack,Bottom,Middle,Top\n1,4,9,2\n2,7,1,6\n3,3,8,5",
           "Stack,Tier 3,Tier 2,Tier 1\n1,2,9,4\n2,6,1,7\n3,5,8,3",
           "Stack,T1,T2,T3,Count\n1,4,9,2,3\n2,7,1,6,3\n3,3,8,5,3",
           "Stack,Height,1,2,3\nA,3,4,9,2\nB,3,7,1,6\nC,3,3,8,5",
           "A,4,9,2\nB,7,1,6\nC,3,8,5",
           "A: 4 9 2\nB: 7 1 6\nC: 3 8 5",
           "Lane 1: 4, 9, 2\nLane 2: 7, 1, 6\nLane 3: 3, 8, 5",
           "Stack 1,4,9,2\nStack 2,7,1,6\nStack 3,3,8,5",
           "Stack 1 4 9 2\nStack 2 7 1 6\nStack 3 3 8 5",
           "Stack,Containers (top to bottom),,\nA,2,9,4\nB,6,1,7\nC,5,8,3",
           "Stack,Containers\n1,4,9,2\n2,7,1,6\n3,3,8,5",
           "堆栈,第一层,第二层,第三层\n1,4,9,2\n2,7,1,6\n3,3,8,5",
           "Pino,1,2,3\nA,4,9,2\nB,7,1,6\nC,3,8,5",
           ",1,2,3\nA,4,9,2\nB,7,1,6\nC,3,8,5",
           "Stack,1,2,3\n1,4,9,2\n2,7,1,6\n3,3,8,5",
           "Stack,1,2,3\n" + kTiered,
           "Tier 1,Tier 2,Tier 3\n4,9,2\n7,1,6\n3,8,5",
           "Tier 1,Tier 2,Tier 3,Stack\n4,9,2,A\n7,1,6,B\n3,8,5,C",
           "Stack,Slot 1,Slot 2,Slot 3\n1,4,9,2\n2,7,1,6\n3,3,8,5",
           "Tier  Lane 1  Lane 2  Lane 3\n3 2 6 5\n2 9 1 8\n1 4 7 3",
           "Tier 3 2 6 5\nTier 2 9 1 8\nTier 1 4 7 3",
           "2 6 5\n9 1 8\n4 7 3",
           "Bay 7, north side\n2 6 5\n9 1 8\n4 7 3",
           "Top,2,6,5\nMiddle,9,1,8\nBottom,4,7,3",
           "Tier,A,B,C\n2,2,6,5\n1,9,1,8\nGround,4,7,3",
           "Tier,A,B,C\n86,2,6,5\n84,9,1,8\n82,4,7,3",
           "Bay,Tier,A,B,C\n7,3,2,6,5\n7,2,9,1,8\n7,1,4,7,3",
           "Tier,A,B,C,Tier\n3,2,6,5,3\n2,9,1,8,2\n1,4,7,3,1",
           "Tier,A,B,C,Notes\n3,2,6,5,reefer\n2,9,1,8,\n1,4,7,3,heavy one",
           "Vessel,Emma\nBay,7\nDate,2024-05-01\n\nTier,A,B,C\n" + kTiered + "\nPrinted by the office\nChecked by:,Kim",
           "Tier,North,Mid,South,Total\n3,2,6,5,13\n2,9,1,8,18\n1,4,7,3,14\nTotal,15,14,16,45",
           "Tier,A,B,C,Rivi\n3,2,6,5,13\n2,9,1,8,18\n1,4,7,3,14\n,15,14,16,45",
           "Tier,1,2,3,Sum\n3,2,6,5,13\n2,9,1,8,18\n1,4,7,3,14",
           "Tier,11,12,13\n" + kTiered,
           "Tier,Lane 3,Lane 1,Lane 2\n" + kTiered,
           "Tier,C,A,B\n3,5,2,6\n2,8,9,1\n1,3,4,7",
           ",,,,\n,Tier,A,B,C\n,3,2,6,5\n,2,9,1,8\n,1,4,7,3",
           "Étage;Pile 1;Pile 2;Pile 3\n3;2;6;5\n2;9;1;8\n1;4;7;3",
           "T3,2,6,5\nT2,9,1,8\nT1,4,7,3",
           "2,6,5,Tier 3\n9,1,8,Tier 2\n4,7,3,Tier 1",
           ",Stack,,\nTier,A,B,C\n" + kTiered,
           ",Stack,,\nTier,1,2,3\n" + kTiered,
           "Stack,Tier,,\n,1,2,3\nA,4,9,2\nB,7,1,6\nC,3,8,5",
           "Tier,I,II,III\n" + kTiered,
           "Row,1st tier,2nd tier,3rd tier\n1,4,9,2\n2,7,1,6\n3,3,8,5",
       }) {
    CAPTURE(text);
    CHECK(startIn(text) == kBay);
  }
  for (const std::string& text : Strings{
           "stack,1,1,3\ntier,1,2,1\npriority,1,3,2",
           "堆栈,层,优先级,箱号\n1,1,1,X\n1,2,3,Y\n3,1,2,Z",
           "Stapel;Ebene;Priorität\nA;1;1\nA;2;3\nC;1;2\nYhteensä;;6",
           "stack,tier,priority\nA,1,1\nA,2,3\nC,1,2\nCount,3,3",
           "A,1,3\nB\nC,2",
           "Stack,Tier 1,Tier 2\nA,1,3\nB,,\nC,2,",
           "A   B   C\n3\n1       2",
           "stackno,tierno,containerpriority\n1,1,1\n1,2,3\n3,1,2",
           "Block,Bay,Row,Tier,Priority\nA,7,1,1,1\nA,07,1,2,3\nA,7,3,1,2",
           "Container ID,Stack ID,Tier,Container group\nX,1,1,1\nY,1,2,3\nZ,3,1,2",
           "stack,tier,priority\n1,1,1\n1,2,3\n1,3,0\n2,1,0\n2,2,0\n2,3,0\n3,1,2\n3,2,0\n3,3,0",
       }) {
    CAPTURE(text);
    CHECK(startIn(text) == "1,3//2");
  }
  CHECK(startIn("Stack,Containers\nA,\"4,9,2\"\nB,7 1") == "4,9,2/7,1");
}

TEST_CASE("a height limit is found wherever it is stated or drawn") {
  for (const std::string& text : Strings{
           "Maximum tiers,4\nTier,A,B,C\n" + kTiered,
           "Stack limit,4\nTier,A,B,C\n" + kTiered,
           "Höhe,4\nTier,A,B,C\n" + kTiered,
           "限高,4\nTier,A,B,C\n" + kTiered,
           "Altura máxima,4\nTier,A,B,C\n" + kTiered,
           "Max. Stapelhöhe:,4\nTier,A,B,C\n" + kTiered,
           "Height limit: 4\nTier,A,B,C\n" + kTiered,
           "Max height 4\nTier,A,B,C\n" + kTiered,
           "Bay 7 (3 stacks x 4 tiers)\nTier,A,B,C\n" + kTiered,
           "Stacks,3,Tiers,4\nTier,A,B,C\n" + kTiered,
           "Max height,4,containers\nTier,A,B,C\n" + kTiered,
           "Max containers per stack,4\nTier,A,B,C\n" + kTiered,
           "Capacity per stack,4\nTier,A,B,C\n" + kTiered,
           "Tier,A,B,C\n" + kTiered + "\nMax height,4,4,4",
           "Tier,A,B,C\n" + kTiered + "\n\nMax stack height,4",
           "Max height 4\n2 6 5\n9 1 8\n4 7 3",
           "0,0,0\n" + kBare,
           "Stack,1,2,3,4\nA,4,9,2,0\nB,7,1,6,0\nC,3,8,5,0",
           "Tier,A,B,C\n4,0,0,0\n" + kTiered + "\nCount,3,3,3",
           "Stack,Tier 1,Tier 2,Tier 3,Tier 4\n1,4,9,2,\n2,7,1,6,\n3,3,8,5,",
           "{\"bay\":[[4,9,2],[7,1,6],[3,8,5]],\"max_height\":4}",
           "{\"start\":[[4,9,2],[7,1,6],[3,8,5]],\"height\":4}",
           "{\"stacks\":[[4,9,2,0],[7,1,6,0],[3,8,5,0]]}",
       }) {
    CAPTURE(text);
    CHECK(startIn(text) == kBay);
    CHECK(valueIn(text, "tiers") == "4");
  }
  const std::string grid = "Tier,A,B,C\n" + kTiered;
  for (const std::string& unsure :
       {"Raja,4\n" + grid, "Max,4\n" + grid, "Max height\n4\n" + grid, grid + "\nLimit,4"}) {
    CAPTURE(unsure);
    CHECK(refusalOf(unsure).contains("may be the height limit"));
    CHECK(valueIn(unsure, "tiers", "height") == "4");
    CHECK(valueIn(unsure, "tiers", "no-height").empty());
    CHECK(readPuzzleFile(unsure, {{"tiers", "6"}}).settings.raw("tiers") == "6");
  }
}

TEST_CASE("named heads keep their order and become labels, while letters and numbers sort") {
  CHECK(valueIn("Tier,Lane 3,Lane 1,Lane 2\n" + kTiered, "labels") == "Lane 3/Lane 1/Lane 2");
  CHECK(valueIn("South,North,Mid\n" + kBare, "labels") == "South/North/Mid");
  CHECK(startIn("Tier,Stack 3,Stack 1,Stack 2\n" + kTiered) == "7,1,6/3,8,5/4,9,2");
  CHECK(valueIn("Tier,C,A,B\n" + kTiered, "labels").empty());
}

TEST_CASE("0 is an empty slot only under a top tier of zeros") {
  CHECK(startIn("0,0,0\n3,0,0\n1,0,2") == "1,3//2");
  CHECK(sentences(readPuzzleFile("0,0\n1,2", {}).remarks).english().contains("Each 0 was read as an empty slot"));
  CHECK(startIn("3,0,0\n1,4,2") == "1,3/4,0/2,0");
  CHECK(startIn("0,0\n3,4\n0,2") == "0,3,0/2,4,0");
  CHECK(startIn("3,0,0\n1,4,2", "zero-empty") == "1,3/4/2");
  CHECK(startIn("0,0\n1,2", "zero-priority") == "1,0/2,0");
}

TEST_CASE("what the cells leave open is a question, and one of its answers is the bay") {
  for (const std::string& text : Strings{
           "Kerros,Itä,Keski,Länsi\n" + kTiered,
           "Tier,A,B,C\n" + kTiered + "\nPaino,20,31,18",
           "Tier,A,B,C\n2,2,6,5\n1,9,1,8\nMaa,4,7,3",
           "Tier,A,B,C\n" + kTiered + "\nTop,2,6,5",
           "Tier,A,B,C,N\n3,2,6,5,3\n2,9,1,8,3\n1,4,7,3,3",
           "Tier,A,B,Reefer\n" + kTiered,
           kTiered,
           "1,2,3\n" + kBare,
           kBare + "\n15,14,16",
           "A,B,C\n" + kBare + "\n3,3,3",
           "Kerros,1,2,3\n1,4,7,3\n2,9,1,8\n3,2,6,5",
           "Pino,Ala,Keski,Ylä\n1,4,9,2\n2,7,1,6\n3,3,8,5",
           "Pino,Kerros,Vuoro\n1,1,4\n1,2,9\n1,3,2\n2,1,7\n2,2,1\n2,3,6\n3,1,3\n3,2,8\n3,3,5",
           "4,1,1\n9,1,2\n2,1,3\n7,2,1\n1,2,2\n6,2,3\n3,3,1\n8,3,2\n5,3,3",
       }) {
    CAPTURE(text);
    const Strings bays = baysOffered(text);
    CHECK(bays.size() > 1);
    CHECK(contains(bays, kBay));
  }
  CHECK(baysOffered("4,9,2\n7,1\n3,8,5") == Strings{"4,9,2/7,1/3,8,5"});
  CHECK(baysOffered("2,2\n1,2\n1,1") == Strings{"2/1", "1,1,2/1,2,2"});
}

TEST_CASE("a layout transposes and flips, and doing so twice changes nothing") {
  CHECK(startIn(kBare, "rows") == "2,6,5/9,1,8/4,7,3");
  CHECK(startIn(kBare, "ground-first") == "2,9,4/6,1,7/5,8,3");
  for (const std::string& text :
       Strings{kBare, "Tier,A,B,C\n" + kTiered, "stack,tier,priority\n1,1,4\n1,2,9\n2,1,7\n2,2,1"}) {
    for (const auto change : {&Sheet::transposed, &Sheet::flipped}) {
      const auto changed = [&](const std::string& layout) {
        return (*readPuzzleFile(text, {{"layout", layout}}).sheet.*change).text();
      };
      CHECK(startIn(text, changed("")) != startIn(text));
      CHECK(startIn(text, changed(changed(""))) == startIn(text));
    }
  }
  CHECK(refusalOf(kBare, "sideways").contains("ground-first"));
  CHECK(refusalOf(kBare, "stack,tier").contains("once each"));
  CHECK(refusalOf(kBare, "id,stack,tier,priority").contains("more columns"));
}

TEST_CASE("what isn't one bay is refused with the cause") {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"Bay,Stack,T1,T2\n1,A,1,2\n2,B,3,4", "Line 3 is about bay"},
      {"Bay 1\nstack,tier,priority\nA,1,1\nBay 2\nB,1,2", "Line 4 is about bay"},
      {"A,B\n1,2\nA,B\n3,4", "Line 3 begins another table"},
      {"Bay 1\n1,2\nBay 2\n3,4", "Line 3 begins another table"},
      {"A,B,,A,B\n1,2,,3,4", "for the second time"},
      {"x 1 2 4 2 2\n1 1 1 1 1\n2 2 1 2 2", "Line 3 should be about row 2 of bay 1"},
      {"UNB+UNOA:2+X+Y+240101:1200+1'\nUNH+1+BAPLIE:D:95B:UN:SMDG20'", "EDIFACT"},
      {"PK\3\4 xl/workbook.xml", "Excel workbook (.xlsx). Save the sheet as CSV"},
      {R"({"grid": [[1, 2], [3, 4]], "tiers": 4})", "may list stacks or tiers"},
      {R"({"stacks": [[1, 2], [3, 4]], "cap": 4})", "may be the height limit"},
      {"7a,6,5\n9b,1,8\n4,7,3", "has \"9b\" where a priority"},
      {"Tier,A,B\n#DIV/0!,2,6\n2,9,1\n1,4,7", "where a label should be"},
      {"2.5,,\n1,3,2", "has \"2.5\" where a priority"},
      {"Stack,Max height,T1\nA,3,1\nB,4,2", "different height limits"},
  };
  for (const auto& [text, cause] : cases) {
    CAPTURE(refusalOf(text));
    CHECK_MESSAGE(refusalOf(text).contains(cause), text);
  }
}

/// Lays a bay out as someone might, in words that the reader may or may not know.
class SheetWriter {
 public:
  explicit SheetWriter(std::uint64_t seed) : random_(seed), stacks_(3 + below(4)) {
    std::vector<int> priorities(40);
    std::iota(priorities.begin(), priorities.end(), 1);
    for (auto& stack : stacks_) {
      for (std::size_t height = &stack == stacks_.data() ? kTiers : 1 + below(kTiers); height > 0; --height) {
        const auto drawn = priorities.begin() + static_cast<std::ptrdiff_t>(below(priorities.size()));
        stack.push_back(*drawn);
        priorities.erase(drawn);
      }
    }
  }

  [[nodiscard]] std::string start() const {
    Strings stacks;
    for (const auto& stack : stacks_) {
      Strings names;
      for (const int priority : stack) names.push_back(concat(priority));
      stacks.push_back(join(names, ","));
    }
    return join(stacks, "/");
  }

  std::string text() {
    const std::array<std::string, 4>& words = kLanguages[below(kLanguages.size())];
    std::vector<Strings> rows = rowForEachStack(words);
    if (below(2) == 0) {
      std::vector<Strings> turned(rows.front().size());
      for (const Strings& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) turned[column].push_back(row[column]);
      }
      rows = turned;
      rows[0][0] = words[1];
    }
    const bool labelsLast = below(5) == 0;
    const std::string separator = std::array{",", ";", "\t"}[below(3)];
    std::string text = below(3) == 0 ? "Yard report\n\n" : "";
    for (Strings& row : rows) {
      if (labelsLast) std::ranges::rotate(row, row.begin() + 1);
      text += join(row, separator) + "\n";
    }
    return text;
  }

 private:
  static constexpr std::size_t kTiers = 4;
  /// Stack, tier, sum and count.
  static inline const std::vector<std::array<std::string, 4>> kLanguages{
      {"Stack", "Tier", "Total", "Count"}, {"Lane", "Level", "Load", "Boxes"},      {"Pila", "Nivel", "Suma", "Cajas"},
      {"堆栈", "层", "合计", "个数"},      {"Pino", "Kerros", "Yhteensä", "Määrä"}, {"Yığın", "Kat", "Toplam", "Adet"}};

  std::size_t below(std::size_t bound) { return random_.below(static_cast<int>(bound)); }

  std::vector<Strings> rowForEachStack(const std::array<std::string, 4>& words) {
    const std::size_t naming = below(4);
    const bool tierWords = below(2) == 0;
    const bool topFirst = below(2) == 0;
    const std::size_t summary = below(4);
    std::vector<Strings> rows{{words[0]}};
    for (std::size_t index = 0; index < stacks_.size(); ++index) {
      const Strings names{letterName(static_cast<int>(index)), concat(index + 1), concat(words[0], " ", index + 1),
                          std::array{"Oak", "Elm", "Ash", "Fir", "Yew", "Bay leaf"}[index]};
      rows.push_back({names[naming]});
    }
    for (std::size_t place = 0; place < kTiers; ++place) {
      const std::size_t tier = topFirst ? kTiers - 1 - place : place;
      rows[0].push_back(concat(tierWords ? words[1] + " " : "", tier + 1));
      for (std::size_t index = 0; index < stacks_.size(); ++index) {
        rows[index + 1].push_back(tier < stacks_[index].size() ? concat(stacks_[index][tier]) : "");
      }
    }
    if (summary < 2) return rows;
    rows[0].push_back(words[summary]);
    for (std::size_t index = 0; index < stacks_.size(); ++index) {
      const auto& stack = stacks_[index];
      rows[index + 1].push_back(summary == 2 ? concat(std::reduce(stack.begin(), stack.end())) : concat(stack.size()));
    }
    return rows;
  }

  Random random_;
  std::vector<std::vector<int>> stacks_;
};

TEST_CASE("a labelled bay is read right or asked about, in any layout and language") {
  constexpr int kSheets = 400;
  int asked = 0;
  for (int seed = 0; seed < kSheets; ++seed) {
    SheetWriter writer(seed);
    const std::string text = writer.text();
    CAPTURE(text);
    const Strings bays = baysOffered(text);
    asked += bays.empty() ? 0 : 1;
    CHECK_NOTHROW(CHECK(contains(bays.empty() ? Strings{startIn(text)} : bays, writer.start())));
  }
  CAPTURE(asked);
  CHECK(asked < kSheets / 5);
}

}  // namespace
}  // namespace stackyard::bay::sheets
