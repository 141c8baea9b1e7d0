#include "formats/link.hpp"

#include "formats/link_settings.hpp"
#include "formats/packed_plan.hpp"
#include "formats/percent.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/solve.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

using testing::errorOf;

const Settings kRelaxed{{"rule", "relaxed"}, {"discs", "7"}, {"step", "21"}};

std::string fragmentOf(const Settings& settings) {
  const auto puzzle = openPuzzle(settings);
  return writeFragment(linkSettings(*puzzle, solve(*puzzle, {.work = 1'000'000}), settings));
}

TEST_CASE("a link is readable, and its plan comes last") {
  CHECK(writeLink("https://example.org/a b/#old", {{"plan", "1.3.C"}, {"start", "3,2,1//"}}) ==
        "https://example.org/a%20b/#v=1&start=3,2,1//&plan=1.3.C");
  CHECK(writeFragment({{"goal", "1,2/*/*"}}) == "v=1&goal=1,2/*/%2A");
}

TEST_CASE("links survive mail and chat") {
  for (const char* link : {
           "rule=relaxed&discs=7&step=21",
           "#v=1&rule=relaxed&discs=7&step=21",
           "https://example.org/index.html?from=mail#v=1&amp;rule=relaxed&amp;amp;discs=7&#38;step=21",
           "(https://example.org/#rule=relaxed&discs=7&step=21).",
           "<https://example.org/#rule=relaxed&dis\r\ncs=7&step=21>",
           "index.html#rule=relaxed&discs=7&step=21%3E",
           "index.html#rule%3Drelaxed%26discs%3D7%26step%3D21",
           "index.html#rule=relaxed%26discs=7%26step=21",
           "index.html%23rule=relaxed&discs=7&step=21",
           "https%3A%2F%2Fexample.org%2F%23rule%3Drelaxed%26discs%3D7%26step%3D21",
           " index.html#Rule=relaxed&&discs=%37&step=21…\n",
       }) {
    CAPTURE(link);
    CHECK(readLink(link) == kRelaxed);
  }
  CHECK(readLink("https://example.org/index.html?discs=3").empty());
  CHECK(linkBase("(https://example.org/a.html#discs=3)") == "https://example.org/a.html");
  CHECK(linkBase("start=3,2,1//").empty());
}

TEST_CASE("any text comes back from a link as it went in") {
  for (const char* text : {"Why?", "(a)", "1 + 1 = 2 & more.", "100%", "%41 %2520", "&amp;", "塔 #1…", "a\nb ", ""}) {
    CAPTURE(text);
    const Settings settings{{"caption", text}};
    const std::string link = writeLink("index.html", settings);
    CHECK(readLink(link) == settings);
    CHECK(readLink(link + ").") == settings);
    CHECK(readLink(percentEncoded(link, "")) == settings);
  }
}

TEST_CASE("links past the limit, from a newer version or to a script are refused") {
  const std::string endless(kLongestLink, 'A');
  CHECK(errorOf([&] { readLink("plan=" + endless); }).contains("64 KiB"));
  CHECK(errorOf([&] { writeLink("index.html", {{"plan", endless}}); }).contains("file"));
  CHECK(errorOf([] { readLink("v=2&discs=3"); }).contains("newer"));
  CHECK(errorOf([] { readLink("v=one"); }).contains("setting v"));
  CHECK(errorOf([] { writeLink(" JavaScript:alert(1)//", {}); }).contains("setting base"));
}

TEST_CASE("bytes that are no UTF-8 get no further than the link") {
  CHECK(readLink("caption=caf%E9%20x").raw("caption").starts_with("caf\uFFFD"));
}

TEST_CASE("addresses that others can't open are known") {
  for (const char* base :
       {"index.html", "file:///a.html", "http://localhost:80/", "http://127.0.0.1/", "http://[::1]/"}) {
    CHECK(worksOnlyHere(base));
  }
  CHECK_FALSE(worksOnlyHere("https://127.example.org/localhost"));
}

TEST_CASE("a formula travels as its settings, without defaults") {
  CHECK(fragmentOf({{"discs", "5"}, {"speed", "2"}, {"view", "towers"}, {"time", "3"}}) == "v=1");
  CHECK(fragmentOf({{"discs", "7"}, {"step", "021"}, {"theme", "Dark"}}) == "v=1&discs=7&step=21&theme=dark");
}

}  // namespace
}  // namespace stackyard
