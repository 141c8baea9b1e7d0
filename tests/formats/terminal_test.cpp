#include "core/random.hpp"
#include "formats/bay/sheets/sheet.hpp"
#include "formats/bay/terminal/values.hpp"
#include "formats/check/check.hpp"
#include "formats/exports.hpp"
#include "formats/puzzle_file.hpp"
#include "puzzles/bay/slots.hpp"
#include "puzzles/catalog.hpp"
#include "support/puzzle_checks.hpp"

namespace stackyard::bay::terminal {
namespace {

const std::string kExport =
    "Container No;Yard Slot;Size;Vessel;POD;Weight;Appointment\n"
    "TEST0000011;A-12-01-1;40;NORTH STAR;NLRTM;21000;03.02.2027 08:30\n"
    "TEST0000027;A-12-01-2;45G1;NORTH STAR;BEANR;8000;03.02.2027 14:00\n"
    "TEST0000032;A-14-02-1;20;ALBA;BEANR;12500;03.02.2027 09:00\n";

PuzzleFile readExport(const std::string& text, std::string_view layout = "") {
  return readPuzzleFile(text, {{"layout", layout}});
}

std::string settingIn(const std::string& text, std::string_view name, std::string_view layout = "") {
  return std::string(readExport(text, layout).settings.raw(name));
}

std::string faultIn(const std::string& text, std::string_view layout = "") {
  return testing::errorOf([&] { readExport(text, layout); });
}

/// The layouts that answer the export's question.
std::string answersTo(const std::string& text, std::string_view layout = "") {
  std::vector<std::string> layouts;
  try {
    readExport(text, layout);
  } catch (const sheets::SheetError& error) {
    for (const sheets::Answer& answer : error.sheet().answers) layouts.push_back(answer.layout);
  }
  return join(layouts, " ");
}

std::string workOrderOf(const Settings& settings, std::string_view format, int shift = 0) {
  const auto puzzle = openPuzzle(settings);
  std::string text;
  writeExport(format, *puzzle, testing::solveWithin(*puzzle), [&text](std::string_view piece) { text += piece; },
              {.shift = shift});
  return text;
}

TEST_CASE("a terminal's export becomes a block, and says what it assumed") {
  const PuzzleFile file = readExport(kExport);
  const Settings task = settingsOf(*openPuzzle(file.settings));
  CHECK(task.raw("start") == "1,3///2");
  CHECK(task.raw("bays") == "2");
  CHECK(task.raw("across") == "false");
  CHECK(task.raw("labels") == "A-12-01/A-12-02/A-14-01/A-14-02");
  CHECK(task.raw("sizes") == "40///20");
  CHECK(task.raw("vessels") == "NORTH STAR///ALBA");
  CHECK(task.raw("ports") == "NLRTM,BEANR///BEANR");
  CHECK(settingsOf(*openPuzzle(task)) == task);
  const std::string remarks = sentences(file.remarks).english();
  CHECK(remarks.contains("The column \"Weight\" isn't used."));
  CHECK(remarks.contains("across=false"));
}

TEST_CASE("slot codes come back as the user wrote them") {
  using Writer = std::string (*)(int bay, int row, int tier);
  constexpr std::array<Writer, 9> kWriters{
      [](int bay, int row, int tier) { return concat("A-1", bay, "-0", row, "-", tier); },
      [](int bay, int row, int tier) { return concat("B7.0", bay, ".0", row, ".0", tier); },
      [](int bay, int row, int tier) { return concat("A1", bay, "0", row, tier); },
      [](int bay, int row, int tier) { return concat("A1", bay, "0", row, "0", tier); },
      [](int bay, int row, int tier) { return concat("Y-CT-A1", bay, "0", row, ".", tier); },
      [](int bay, int row, int tier) { return concat("1A2", bay, letterName(row - 1), tier); },
      [](int bay, int row, int tier) { return concat("C 00", bay, " ", row, " ", letterName(tier - 1)); },
      [](int bay, int row, int tier) { return concat(bay, "/", row, "/", tier - 1); },
      [](int bay, int row, int tier) { return concat("1", bay, "-0", row, "-0", tier); }};
  for (const Writer write : kWriters) {
    CAPTURE(write(1, 1, 1));
    std::vector<std::string> lines;
    for (const auto [bay, row, tier] : {std::array{1, 1, 1}, {1, 1, 2}, {1, 3, 1}, {2, 3, 1}, {4, 1, 1}})
      lines.push_back(concat("box", lines.size(), ",", write(bay, row, tier), ",", lines.size() + 1));
    Random(7).shuffle(lines);
    const auto puzzle = openPuzzle(readExport("Unit,Position,Priority\n" + join(lines, "\n")).settings);
    const auto& block = static_cast<const BayPuzzle&>(*puzzle);
    REQUIRE(writePosition(block, block.start()) == "1,2//3///4////5//");
    for (int stack = 0; stack < block.stackCount(); ++stack)
      CHECK(slotCode(block, stack, 3) == write(block.bayOf(stack) + 1, block.rowOf(stack), 3));
  }
}

TEST_CASE("a slot may take several cells, and heads may be unknown or missing") {
  for (const char* text :
       {"Block,Bay,Row,Tier,Priority\nA,1,1,1,1\nA,1,1,2,3\nA,2,1,1,2",
        "Stack,Tier,ETD\nA-01-01,1,2027-02-01\nA-01-01,2,2027-02-03\nA-02-01,1,2027-02-02",
        "Yard report\nBlock,Position,Seq\nA,01-01-1,1\nA,01-01-2,3\nA,02-01-1,2\nTotal,3,",
        "箱号,贝,排,层,优先级\na,1,1,1,1\nb,1,1,2,3\nc,2,1,1,2",
        "kontti,paikka,nouto\nTEST0000011,A-1-1-1,1.2.2027\nTEST0000027,A-1-1-2,3.2.2027\nTEST0000032,A-2-1-1,2.2.2027",
        "TEST0000011,A-1-1-1,1 Feb 2027\nTEST0000027,A-1-1-2,\nTEST0000032,A-2-1-1,2 Feb 2027",
        "Slot,Date,Time\nA-1-1-1,1.2.27,8:00\nA-1-1-2,1.2.27,1:00 PM\nA-2-1-1,1.2.27,9:00",
        "Slot,Gate in,Pickup\nA-1-1-1,9.1.27,1.2.27\nA-1-1-2,1.1.27,3.2.27\nA-2-1-1,5.1.27,2.2.27"}) {
    CAPTURE(std::string(text));
    CHECK(settingIn(text, "start") == "1,3/2");
    CHECK(settingIn(text, "bays") == "2");
  }
}

TEST_CASE("dates are read in their usual forms") {
  // 2027-02-03 08:30 UTC, by GNU date.
  constexpr std::int64_t kMoment = 1'801'643'400;
  for (const char* text :
       {"03.02.2027 08:30", "3/2/27 8:30 AM", "2027-02-03T09:30:00+01:00", "2027-02-03T08:30:00.000Z", "03-FEB-27 0830",
        "Wed, Feb 3rd, 2027 8:30", "2027年2月3日 08:30", "3.2.2027 08.30", "03/02/2027 08:30-09:30",
        "3 de febrero de 2027 08:30"}) {
    CAPTURE(std::string(text));
    CHECK(readDate(text, DayOrder::dayFirst) == kMoment);
  }
  CHECK(readDate("02/02/2027 08:30 pm", DayOrder::monthFirst) == kMoment - 12 * 3600);
  for (const char* text : {"", "soon", "31.02.2027", "03.02.", "03.02.2027 25:00", "3.2.2027 8:61", "A-12-03-1", ":"})
    CHECK_MESSAGE(!isDate(text), std::string(text));
}

TEST_CASE("day or month first is asked only where it changes the order") {
  const std::string heads = "Slot;Appointment\n";
  const std::string open = heads + "A-1-1-1;03.02.2027\nA-1-1-2;02.03.2027\n";
  CHECK(answersTo(open) == "day-first month-first");
  CHECK(settingIn(open, "start", "day-first") == "1,2");
  CHECK(settingIn(open, "start", "month-first") == "2,1");
  CHECK(settingIn(open + "A-1-2-1;02.13.2027", "start") == "3,1/2");
  CHECK(settingIn(heads + "A-1-1-1;03.02.2027\nA-1-1-2;02.02.2027", "start") == "2,1");
  CHECK(faultIn(open + "A-1-2-1;02.13.2027", "day-first").contains("Line 4"));
}

TEST_CASE("the user picks the columns, and the block") {
  CHECK(settingIn(kExport, "start", "order=Vessel,order=pod") == "3,2///1");
  CHECK(settingIn(kExport, "start", "order=-6") == "1,3///2");
  CHECK(settingIn(kExport, "sizes", "size=none").empty());
  CHECK(faultIn(kExport, "order=ETA").contains("\"ETA\", but the table has \"Container No\""));
  CHECK(answersTo("Slot,Vessel,POD\nA-1-1-1,ALBA,NLRTM") == "order=2 order=2,order=3");
  const std::string twoBlocks = kExport + "TEST0000048;B-01-01-1;20;ALBA;BEANR;9000;03.02.2027 10:00";
  CHECK(answersTo(twoBlocks, "size=none") == "size=none,block=A size=none,block=B");
  CHECK(settingIn(twoBlocks, "ids", "block=b") == "TEST0000048");
}

TEST_CASE("a faulty row is refused with its line") {
  for (const auto& [row, cause] :
       {std::pair("x;A-12-01-2;40;;;;", "Line 5 puts a second container in the slot \"A-12-01-2\", which line 3"),
        {"x;A-12-01-3;20;;;;", "Line 5 puts a 20-foot container on the 40-foot one"},
        {"x;A-12-02-1;20;;;;31.02.2027", "Line 5 has \"31.02.2027\" where a date"},
        {"x;A-12-02-2;20;;;;", "line 5 is floating"},
        {"x;GATE;20;;;;", "Line 5 has \"GATE\" where a slot"},
        {"x;A-12-02-1;big;;;;", "Line 5 has \"big\" where a size"}}) {
    CHECK_MESSAGE(faultIn(kExport + row).contains(cause), faultIn(kExport + row));
  }
  std::string wide = "Slot,Priority\n";
  for (int bay = 1; bay <= 51; ++bay) wide += concat("A-", bay, "-1-1,1\n");
  CHECK(faultIn(wide) == "The block has 51 bays; the limit is 50.");
}

TEST_CASE("Lee and Lee's blocks are read bay by bay") {
  const std::string block = "x 2 2 4 3 3\n1 1 2 1 1 3 3\n1 2 0\n2 1 0\n2 2 1 2 2\n";
  CHECK(settingIn(block, "start") == "1,3///2");
  CHECK(settingIn(block, "bays") == "2");
  CHECK(faultIn("x 2 2 4 1 1\n1 1 1 1 1\n2 1 0\n2 2 0") == "Line 3 should be about row 2 of bay 1.");
  CHECK(faultIn("x 2 2 4 1 1\n1 1 1 1 1\n1 2 0\n2 1 0").contains("declares 4 stacks"));
}

TEST_CASE("vessels, ports and dates follow their containers through an edit") {
  const auto puzzle = openPuzzle(readExport(kExport).settings);
  const Settings dragged = puzzle->withEdit({.move = {.from = 0, .to = 1, .item = 1}}).settings;
  CHECK(dragged.raw("ports") == "NLRTM/BEANR//BEANR");
  CHECK(puzzle->withSettings({{"start", "1,3,4///2"}}).settings.raw("vessels") == "NORTH STAR,NORTH STAR,-///ALBA");
  CHECK(!puzzle->withSettings({{"seed", "1"}}).settings.has("due"));
}

TEST_CASE("a work order has clock times, container numbers and the user's slot codes") {
  Settings settings = readExport(kExport).settings;
  CHECK(workOrderOf(settings, "workorder") ==
        "lift,container,from,to,size,vessel,port\n1,TEST0000027,A-12-01-2,A-12-02-1,40,NORTH STAR,BEANR\n");
  settings.merge({{"puzzle", "retrieve"}, {"crane", "rmg"}});
  // 30 s of handling, 1.2 s a row, and 43.5 s to the next bay.
  CHECK(workOrderOf(settings, "workorder", (23 * 60 + 59) * 60) ==
        "lift,day,time,container,from,to,size,vessel,port,seconds\n"
        "1,1,23:59:00,TEST0000027,A-12-01-2,A-12-02-1,40,NORTH STAR,BEANR,31.2\n"
        "2,1,23:59:31,TEST0000011,A-12-01-1,lane,40,NORTH STAR,NLRTM,32.4\n"
        "3,2,00:00:04,TEST0000032,A-14-02-1,lane,20,ALBA,BEANR,78.3\n"
        "4,2,00:01:22,TEST0000027,A-12-02-1,lane,40,NORTH STAR,BEANR,78.3\n");
}

TEST_CASE("a work order can be checked, and one with a wrong slot or container can't pass") {
  for (const char* puzzle : {"premarshal", "retrieve"}) {
    Settings settings = readExport(kExport).settings;
    settings.merge({{"puzzle", puzzle}, {"crane", "rtg"}});
    const std::string order = workOrderOf(settings, "workorder");
    const auto check = [&](const std::string& text) { return checkMoves(text, settings, "", {.work = 1000}); };
    CHECK(check(order).solved);
    const auto changed = [&](std::string_view from, std::string_view to) {
      return testing::errorOf([&] { check(std::string(order).replace(order.find(from), from.size(), to)); });
    };
    CHECK(changed("A-12-02-1", "A-12-02-2").starts_with("Line 2 names the slot"));
    CHECK(changed("TEST0000027", "TEST0000011").starts_with("Line 2 names the container"));
  }
}

TEST_CASE("names in a work order stay text") {
  const Settings settings{{"puzzle", "premarshal"}, {"start", "1,2/"}, {"ids", "a,=1+<b>/"}};
  CHECK(workOrderOf(settings, "workorder").contains(",'=1+<b>,A-2,B-1"));
  CHECK(workOrderOf(settings, "workorder-html").contains(">=1+&#60;b&#62;<"));
}

}  // namespace
}  // namespace stackyard::bay::terminal
