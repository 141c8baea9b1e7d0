#include <algorithm>

#include "formats/csv.hpp"
#include "formats/decode.hpp"
#include "formats/json.hpp"
#include "formats/puzzle_file.hpp"
#include "puzzles/catalog.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

using namespace std::string_view_literals;
using testing::errorOf;

TEST_CASE("text comes out the same however it was saved") {
  for (const std::string_view bytes : {
           "é 1\n2"sv,
           "\xEF\xBB\xBFé\u00A01\r\n2"sv,
           "\xE9 1\r2"sv,
           "é 1\r\n2\x1A"sv,
           "\xFF\xFE\xE9\0 \0001\0\r\0\n\0002\0"sv,
           "\xFE\xFF\0\xE9\0 \0001\0\n\0002"sv,
           "\xE9\0 \0001\0\n\0002\0"sv,
       }) {
    CHECK(decodeText(bytes, {}) == "é 1\n2");
  }
  CHECK(decodeText("a\r\n\r\nb\r\rc", {}) == "a\n\nb\n\nc");
  CHECK(decodeText("\xFF\xFE\x3D\xD8\x00\xDE"sv, {}) == "😀");
}

TEST_CASE("what isn't text is refused, saying what was expected") {
  for (const std::string_view bytes : {""sv, " \r\n"sv,
                                       "\x7F"
                                       "ELF\2\1\1\0\0\0\0\0\0"sv,
                                       "PK\3\4 sheet"sv}) {
    CHECK(errorOf([bytes] { decodeText(bytes, verbatim("moves")); }).contains("expected moves"));
  }
  CHECK(errorOf([] { decodeText(std::string(kLargestFile + 1, 'a'), {}); }).contains("64 MiB"));
}

TEST_CASE("CSV rows know their lines, across quoted line ends") {
  const auto rows = readCsv("a;\"b;\"\"c\"\"\n,d\"\n;\n e ;=\"01\"");
  REQUIRE(rows.size() == 2);
  CHECK(rows[0].cells == std::vector<std::string>{"a", "b;\"c\"\n,d"});
  CHECK(rows[1].cells == std::vector<std::string>{"e", "01"});
  CHECK(rows[1].line == 4);
}

TEST_CASE("what stands within quotes never chooses the separator") {
  CHECK(csvSeparator("a,\"b\n;;\n;\"\";\",c\n") == ',');
  CHECK(csvSeparator("40\" boxes\na;b\n") == ';');
}

TEST_CASE("a cell stays text in a spreadsheet, and reads back") {
  for (const std::string text :
       {"=1+1", "@a", "-x", "+49", "007", "1E5", "3-4", "MAR1", "TRUE", "123456789012", "'=a"}) {
    CHECK(textCell(text) == "'" + text);
    CHECK(readCsv(textCell(text)).front().cell(0) == text);
  }
  for (const char* text : {"MSKU1234565", "12", "E1", "it's"}) CHECK(textCell(text) == text);
  CHECK(textCell("a;=b\"") == "\"a;=b\"\"\"");
}

TEST_CASE("faulty JSON is refused with its cause") {
  const auto faultOf = [](const std::string& text) { return errorOf([&] { readPuzzleFile(text, {}); }); };
  CHECK(faultOf("{\"discs\": 3,\n\"pegs\" 4}").contains("line 2"));
  CHECK(faultOf("{\"a\":" + std::string(100, '[')).contains("64 levels"));
  CHECK(faultOf("{\"v\": 2, \"discs\": 3}").contains("newer"));
  CHECK(faultOf("{\"colour\": 2}").contains("no settings"));
  CHECK(faultOf(R"({"tiers": 4, "start": [[null, 3], [2]]})").contains("null before other values"));
  CHECK(faultOf(R"({"tiers": 4, "start": [[3], null, [2]]})").contains("null before other values"));
  CHECK(readPuzzleFile(R"({"tiers": 4, "start": [[3, null], [2, 1]]})", {}).settings.raw("start") == "3/2,1");
}

TEST_CASE("JSON keeps every character of a name, and its messages cut none") {
  CHECK(quotedJson("北京") == "\"北京\"");
  const std::string name = "a\u00A0\uFEFFb";
  CHECK(readPuzzleFile(JsonObject().add("caption", name).text(), {}).settings.raw("caption") == name);
  const std::string message = errorOf([] { readPuzzleFile("{ é", {}); });
  CHECK((message.contains("malformed") && repaired(message) == message));
}

TEST_CASE("a file's keys or the puzzle shown choose its family, unless it names one") {
  const Family* retrieve = *std::ranges::find(families(), "retrieve", &Family::name);
  const auto familyOf = [](std::string_view text, const Family* shown = nullptr) {
    return openPuzzle(readPuzzleFile(text, {}, shown).settings)->family().name;
  };
  CHECK(familyOf("2 2\n2 1 2\n0\n") == "premarshal");
  CHECK(familyOf("2 2\n2 1 2\n0\n", families().front()) == "premarshal");
  CHECK(familyOf("2 2\n2 1 2\n0\n", retrieve) == "retrieve");
  CHECK(familyOf("#puzzle=premarshal&start=1,2/", retrieve) == "premarshal");
  CHECK(familyOf(R"({"start": "1,2/", "tiers": 3})") == "premarshal");
  CHECK(familyOf(R"({"start": "1,2/", "tiers": 3, "restricted": false})") == "retrieve");
  CHECK(familyOf(R"({"sidings": [2, 2], "start": "1,2/", "goal": "2,1/*"})") == "shunt");
}

}  // namespace
}  // namespace stackyard
