#include "core/catalogue.hpp"

#include <map>

#include "core/line_breaks.hpp"
#include "core/nouns.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

using namespace std::string_literals;

/// Three forms, as in Polish.
constexpr Language kInvented{"xx", "Invented", [](std::uint64_t n) {
                               const bool few = n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 12 || n % 100 > 14);
                               return n == 1 ? 0 : (few ? 1 : 2);
                             }};

std::string invented(const Text& text) {
  const std::map<std::string_view, std::string> entries{
      {"{disc} on {peg}, yes, {disc}", "{peg} has {disc}"},
      {"{count} disc on {peg}", "{peg}: one\0{peg}: {count} few\0{peg}: {count} many"s},
      {"verb\4Play", "do"},
      {"between thousands\4,", "."},
      {"decimal point\4.", ","},
      {"two sentences\4{first} {second}", "{first}{second}"},
      {"{step} fails", "in {step} it fails"}};
  const Catalogue catalogue(kInvented,
                            [&](std::string_view key) { return entries.contains(key) ? entries.at(key) : ""; });
  return catalogue.render(text);
}

}  // namespace

TEST_CASE("a translation may reorder and drop arguments, and English stands in for a missing one") {
  const Text text = tr("{disc} on {peg}, yes, {disc}", 3, 'B');
  CHECK(text.english() == "3 on B, yes, 3");
  CHECK(invented(text) == "B has 3");
  CHECK(invented(trc("verb", "Play")) == "do");
  CHECK(invented(trc("noun", "Play")) == "Play");
  CHECK(invented(counted(5, kMoveNoun)) == "5 moves");
}

TEST_CASE("a user's text is never taken for a message or a placeholder") {
  CHECK(invented(tr("{disc} on {peg}, yes, {disc}", "{peg}"s, "verb\4Play"s)) == "verb\4Play has {peg}");
  CHECK(tr("Write {} or { a }, not {name}.", 1).english() == "Write {} or { a }, not 1.");
}

TEST_CASE("plurals and digits follow the language, for counts of any size") {
  const auto discs = [](const Count& count) {
    return trn("{count} disc on {peg}", "{count} discs on {peg}", count, 'A');
  };
  CHECK(discs(1).english() == "1 disc on A");
  CHECK(discs(0).english() == "0 discs on A");
  CHECK(discs(1'000'001).english() == "1,000,001 discs on A");
  CHECK(invented(discs(1)) == "A: one");
  CHECK(invented(discs(12)) == "A: 12 many");
  CHECK(invented(discs(1022)) == "A: 1.022 few");
  CHECK(invented(discs((Count(1) << 100) - 2)) == "A: 1,26 × 10^30 few");
  CHECK(readable(Count(1) << 1000).english() == "1.07 × 10^301");
  CHECK(readable(-123456.5, 2).english() == "-123,456.5");
  CHECK(invented(readable(1234.5, 2)) == "1.234,5");
}

TEST_CASE("lists, sentences and capitals are made as each language makes them") {
  const Text a = verbatim("a");
  CHECK(anyOf({a, a, a}).english() == "a, a or a");
  CHECK(allOf({a}) == a);
  CHECK(sentences({asSentence(a), {}, asSentence(a)}).english() == "A. A.");
  CHECK(invented(sentences({a, a, a})) == "aaa");
  const Text fails = capitalized(tr("{step} fails", named(kMoveNoun, 2)));
  CHECK(fails.english() == "Move 2 fails");
  CHECK(invented(fails) == "In move 2 it fails");
  CHECK(fails.replacing(kMoveNoun.reference, kStepNoun.reference).english() == "Step 2 fails");
}

TEST_CASE("lines break at blanks, and in Chinese anywhere but beside a mark that must stay attached") {
  using Pieces = std::vector<std::string_view>;
  CHECK(unbreakablePieces("¿Qué  tal?\nBien") == Pieces{"¿Qué  ", "tal?\n", "Bien"});
  CHECK(unbreakablePieces("把盘（A1）移走，好。") == Pieces{"把", "盘", "（A1）", "移", "走，", "好。"});
  CHECK(unbreakablePieces("").empty());
}

}  // namespace stackyard
