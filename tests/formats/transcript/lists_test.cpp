// Texts with more in them than one plain list.
#include "core/catalogue.hpp"
#include "formats/check/check.hpp"
#include "formats/link.hpp"
#include "formats/listing.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/solve.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

constexpr Budget kListBudget{.work = 20'000};
constexpr std::string_view kSolution = "1AC 2AB 1CB 3AC 1BA 2BC 1AC";
/// Its sixth move is illegal.
constexpr std::string_view kSlip = "1AC 2AB 1CB 3AC 1BC 2BC 1AC";
constexpr std::string_view kSentence = "Move disk D from F to T\n";
constexpr std::string_view kTriple = "[D, f, t], ";

/// In `form`, D is the disc, F and T are the pegs as letters, f and t as numbers, and N is a counter.
std::string worded(std::string_view moves, std::string_view form = kSentence) {
  std::string text;
  int number = 0;
  for (const std::string_view move : split(moves, ' ')) {
    ++number;
    for (std::size_t at = 0; at < form.size(); ++at) {
      const auto isLetter = [form](std::size_t place) {
        return place < form.size() && form[place] >= 'a' && form[place] <= 'z';
      };
      const std::size_t field =
          isLetter(at - 1) || isLetter(at + 1) ? std::string_view::npos : std::string_view("DFTftN").find(form[at]);
      text += field < 3    ? concat(move[field])
              : field < 5  ? concat(move[field - 2] - 'A')
              : field == 5 ? concat(number)
                           : concat(form[at]);
    }
  }
  return text;
}

/// "solved", "asks", "short", or the number of the first illegal move.
std::string judged(std::string_view text, const Settings& settings = {{"discs", "3"}}, std::string_view reading = "",
                   std::string_view pattern = "") {
  Verdict verdict;
  if (!testing::errorOf([&] {
         verdict = checkMoves(text, settings, reading, kListBudget, nullptr, {}, pattern);
       }).empty())
    return "asks";
  if (verdict.outcome() != Outcome::wrong) return verdict.solved ? "solved" : "asks";
  return verdict.firstIllegal ? concat(verdict.firstIllegal->number) : "short";
}

std::string findingsOn(std::string_view text, const Settings& settings = {}) {
  std::string words;
  const std::string error = testing::errorOf(
      [&] { words = sentences(verdictInWords(checkMoves(text, settings, "", kListBudget))).english(); });
  return words + error;
}

TEST_CASE("each sample list gets the outcome that it must") {
  for (const testing::Row& row : testing::readTable("tests/data/lists/expected.tsv")) {
    CAPTURE(row.at("file"));
    Settings settings;
    const auto flags = split(row.at("flags"), ' ');
    for (std::size_t flag = 0; flag + 1 < flags.size(); flag += 2) settings.set(flags[flag].substr(2), flags[flag + 1]);
    const std::string outcome = judged(testing::readFile("tests/data/lists/" + row.at("file")), settings);
    const std::string& must = row.at("must");
    CAPTURE(outcome);
    if (must == "fail") CHECK(outcome == row.at("first_illegal"));
    if (must == "never-pass") CHECK(outcome != "solved");
    if (must.starts_with("pass")) CHECK((outcome == "solved" || (outcome == "asks" && must == "pass-or-ask")));
  }
}

TEST_CASE("the final answer is judged, whatever the draft") {
  for (const std::string_view draft : {kSentence, kTriple, std::string_view("N. F -> T\n")}) {
    for (const std::string_view answer :
         {kSentence, kTriple, std::string_view("N. F -> T\n"), std::string_view("f t\n")}) {
      for (const auto& [before, between] :
           std::vector<std::pair<const char*, const char*>>{{"<think>\n", "\n</think>\n"},
                                                            {"Draft:\n", "\n\nFinal answer:\n"},
                                                            {"", "\nWait, let me redo that.\n"},
                                                            {"A first go\n", "\n\nHere is the list in full:\n\n"}}) {
        const auto text = [&](std::string_view first, std::string_view second) {
          return concat(before, worded(first, draft), between, worded(second, answer));
        };
        CAPTURE(text(kSolution, kSlip));
        CHECK(judged(text(kSolution, kSolution)) == "solved");
        CHECK(judged(text(kSlip, kSolution)) == "solved");
        CHECK(judged(text("1AB 2AC 1BC 3AB", kSolution)) == "solved");
        CHECK(judged(text(kSolution, kSlip)) == "6");
        CHECK(judged(text(kSolution, kSolution.substr(0, 23))) == "short");
        CHECK(judged(text(kSolution, kSolution.substr(0, 11))) == "short");
        CHECK(judged(text(kSolution, kSolution.substr(4))) != "solved");
        CHECK(judged(text(kSolution, kSlip), {}, "list=1") == "solved");
      }
    }
  }
  CHECK(judged(concat("<think>\n", worded(kSolution), "</think>\nIt takes seven moves.")) == "asks");
  CHECK(judged(concat(worded(kSolution), "\nFinal answer:\nmoves = []")) == "asks");
  CHECK(judged(concat(worded(kSolution), "\nFinal answer: 1 2 1 3 1 2 9")) != "solved");
  CHECK(judged(concat(worded(kSolution), "\nFinal answer: 7 moves")) == "solved");
  CHECK(judged(concat(worded(kSolution), "\nAnswer: A -> C")) == "short");
}

TEST_CASE("what only speaks of moves is none") {
  const std::string outline =
      "1. Move the top 2 disks from A to B\n2. Move disk 3 from A to C\n3. Move 2 disks from B to C\n";
  for (const std::string_view moves : {kSolution, kSlip}) {
    const std::string list = worded(moves, "N. Move disk D from F to T\n");
    const std::string first = worded(moves.substr(0, 11));
    const std::string last = worded(moves.substr(16));
    for (const std::string& text : {
             concat("Plan:\n", outline, "\nIn detail:\n", list),
             concat(list, "\nThe idea behind it:\n", outline),
             concat("To get there we will have to move disk 3 from A to C at some point.\n\n", list),
             concat(list, "\nThis carries all disks from A to C. Note that we only ever move disk 3 from A to C once."),
             concat("First move 2 disks from A to B:\n", first,
                    "\nNow the largest:\nMove disk 3 from A to C\n\nThen 2 disks from B to C:\n", last),
             concat(first, "\n### Move disk 3 from A to C\nMove disk 3 from A to C\n\n### The rest\n", last),
             concat("Start: [[3, 2, 1], [], []]\nmoves = [\n",
                    worded(moves, "  [D, f, t],  # disk D from peg f to peg t\n"), "]\nEnd: [[], [], [3, 2, 1]]"),
             concat("moves = [", worded(moves, kTriple), "]\n\nAt the end, peg 2 holds [3, 2, 1]."),
             concat("moves = [", worded(moves, kTriple), "]\n\nStep by step:\n", worded(kSolution)),
             concat("```python\ndef go(n, a, b, c):\n    go(n - 1, a, c, b)\n    print(n, a, c)\ngo(3, 'A', 'B', "
                    "'C')\n```\nOutput:\n",
                    list),
             concat(first, "\n**Step 2: Move disk 3 from A to C**\n- Move disk 3 from A to C\n\n", last),
             worded(moves, "Moving disk D from F to T\nMoved disk D from F to T\n"),
             concat("Goal: A -> C\n", worded(moves, "F -> T\n")),
             worded(moves, "- **Step N:** move **disk D** from `F` to `T`.\n"),
             worded(moves, "Then take disk D from F to T. "),
         }) {
      CAPTURE(text);
      CHECK(judged(text) == std::string(moves == kSolution ? "solved" : "6"));
    }
  }
}

TEST_CASE("a list that goes on after the goal is one list") {
  CHECK(judged(concat(worded(kSolution), "Solved!\n", worded("1CA"))) == "short");
  CHECK(judged(concat(worded(kSolution), "Solved!\n", worded("1AC"))) == "8");
  CHECK(judged(worded(kSolution) + worded(kSolution)) == "8");
}

TEST_CASE("of several runs, that of the given size is judged, and the verdict says which") {
  const std::string runs = concat("n = 1\n", worded("1AC"), "n = 2\n", worded("1AB 2AC 1BC"), "n = 3\n", worded(kSlip));
  CHECK(judged(runs, {{"discs", "1"}}) == "solved");
  CHECK(judged(runs, {{"discs", "2"}}) == "solved");
  CHECK(judged(runs) == "6");
  CHECK(judged(runs, {}) == "6");
  CHECK(findingsOn(runs, {{"discs", "2"}})
            .contains("The text has 3 lists, and this verdict is on list 2, with 3 moves from line 4."));
  CHECK(judged(concat("Test\n", worded(kSolution), "\nAnother test\n", worded("1AB 2AC 1BC"))) == "solved");
  CHECK(testing::errorOf([&] { checkMoves(runs, {}, "list=4", kListBudget); }).contains("has 3 lists"));
}

TEST_CASE("too little to go on is a question that says why") {
  CHECK(findingsOn("A -> C").contains("Only one move"));
  CHECK(judged("A -> C", {{"discs", "1"}}) == "solved");
  CHECK(findingsOn("Disks: 4\n" + worded(kSolution)).contains("speaks of 4 discs, but its list moves 3"));
  CHECK(findingsOn(testing::readFile("tests/data/lists/python_traceback.txt"))
            .ends_with("RecursionError: maximum recursion depth exceeded\"."));
  CHECK(findingsOn(testing::readFile("tests/data/lists/python_source.txt")).contains("run it, or use the Code tab"));
  CHECK(findingsOn(concat(worded("1AC 2AB"), "Move disk 2 from B\n", worded(kSolution.substr(8))))
            .contains("Line 3 looks like a move"));
}

TEST_CASE("a pattern is read strictly, and a faulty one is refused") {
  const std::string text = concat("swap A with B\n", worded(kSolution, "T gets F\n"), "C to A\n");
  CHECK(judged(text, {}, "", "{to} gets {from}") == "solved");
  CHECK(judged(text, {}, "", "{from} gets {to}") == "1");
  CHECK(judged(text, {}, "", "{to} gets {from} || ^{from} to {to}$") != "solved");
  for (const auto& [pattern, cause] :
       std::vector<std::pair<const char*, const char*>>{{"{form} {to}", "\"{form}\""},
                                                        {"{from} gets", "needs the fields"},
                                                        {"{from} => {to}", "No line of the text"}}) {
    CHECK(testing::errorOf([&] { checkMoves(text, {}, "", kListBudget, nullptr, {}, pattern); }).contains(cause));
  }
}

TEST_CASE("a line in other words counts, however long the list") {
  std::string text;
  for (int round = 0; round < 1000; ++round)
    text += worded(round == 500 ? "1AC" : "1AC 1CA") + (round == 500 ? "C => A\nB => A\n" : "");
  CHECK(judged(text + worded(kSolution)) == "1003");
}

TEST_CASE("positions alone are read in any layout, and beside moves they are only compared") {
  const auto shown = [](std::string_view form, std::string_view positions) {
    std::string text;
    for (const std::string_view position : split(positions, ' ')) {
      for (const char byte : form) {
        const std::size_t peg = std::string_view("@#$").find(byte);
        if (peg > 2) text += byte;
        for (const char disc : peg > 2 ? "" : split(position, '/')[peg])
          text += concat(text.back() >= '0' && text.back() <= '9' ? " " : "", disc);
      }
    }
    return text;
  };
  for (const std::string_view form :
       {"(@) (#) ($)\n", " @;#;$\n", "| @ | # | $ |\n", "<@> <#> <$>\n", "_ @ - # - $\n", "Left @\nMiddle #\nRight $\n",
        "left = @\nmiddle = #\nright = $\n\n", "Rod 1: @  Rod 2: #  Rod 3: $\n", "C [$] A [@] B [#]\n",
        "Tower X -> @\nTower Y -> #\nTower Z -> $\n"}) {
    CAPTURE(form);
    CHECK(judged(shown(form, "321// 32//1 3/2/1 3/21/ /21/3 1/2/3 1//32 //321")) == "solved");
    CHECK(judged(shown(form, "321// 32//1 3/2/1 /21/3 1/2/3 1//32 //321")) == "3");
    CHECK(judged(shown(form, "321// 32//1 3/2/1 3/21/ 3/21/3 1/2/3 1//32 //321")) == "4");
    CHECK(judged(shown(form, "321// 32//1 3/2/1 3/21/ /21/3 1/2/3 1//32")) == "short");
  }
  const std::string words = findingsOn("A B [2] [1] []\nA C [2] [] [1]\nB C [] [] [2, 1]\n");
  CHECK((words.starts_with("Solved") && words.contains("The position on line 2 isn't")));
}

TEST_CASE("lines that accompany the moves don't hide them") {
  CHECK(judged(concat(worded(kSolution, "Move disk D from peg f to peg t: [D, f, t]\n"), "\nAnswer:\n",
                      worded(kSlip, kTriple))) == "6");
  CHECK(judged("step,from,to,peg0,peg1,peg2\n1,0,1,2,1,\n2,0,2,,1,2\n2,0,2,,1,2\n3,1,2,,,2 1\n", {{"discs", "2"}}) ==
        "3");
  CHECK(judged(worded(kSolution, "Pindah D ke T\nStack A:\n\nStack B:\n\nStack C:\n")) == "solved");
  CHECK(judged("Choose between A and B\nMove A to B\nChoose between A and C\nMove A to C\nChoose between C and B\nMove "
               "B to C\n",
               {}) == "solved");
  CHECK(judged(concat("Start: [[8, 7, 6, 5, 4, 3, 2, 1], [], []]\n[", worded(kSlip, kTriple), "]"), {{"discs", "8"}}) ==
        "6");
}

TEST_CASE("a short list from a scrambled start keeps its fields") {
  CHECK(judged("2,3,1\n4,3,2\n1,4,2\n", {{"start", "3//4,2/1"}, {"goal", "3,2/4,1//"}}) == "solved");
}

TEST_CASE("an ordinal is no peg") {
  CHECK(judged("1st a zunkish b kravx blovx 1\n[[2], [1], []]\n2nd a zunkish c kravx blovx 2\n[[], [1], [2]]\n3rd b "
               "zunkish c kravx blovx 1\n[[], [], [2, 1]]\n",
               {}) == "solved");
}

TEST_CASE("Stackyard's own text is read in every language, and a link is a list too") {
  addBuiltInCatalogues();
  for (const char* link :
       {"discs=3", "parallel=simultaneous&discs=4", "puzzle=premarshal&start=3/1,2,2/1,3/&ids=a/b,c,d/e,f/",
        "puzzle=retrieve&seed=2", "puzzle=pile&seed=4", "puzzle=shunt&seed=1"}) {
    CAPTURE(link);
    const auto puzzle = openPuzzle(readLink(link));
    const Solution solution = solve(*puzzle, kListBudget);
    for (const Catalogue* catalogue : catalogues()) {
      std::string text;
      writeListing(
          ListingFormat::text, *puzzle, solution, [&text](std::string_view piece) { text += piece; }, {}, *catalogue);
      CAPTURE(text);
      const Verdict verdict = checkMoves(text, readLink(link), "", kListBudget);
      CHECK((verdict.solved && verdict.reading.words.english() == "Stackyard's own text"));
      const std::string shared = writeLink("https://example.org/", settingsOf(verdict));
      CHECK(judged(shared, readLink(link)) == "solved");
      CHECK(judged(shared, {}) == "solved");
      CHECK(judged(shared, {{"discs", "5"}}) != "solved");
    }
  }
}

}  // namespace
}  // namespace stackyard
