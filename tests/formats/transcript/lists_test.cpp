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

TEST_CASE("a pass names a wrong run beside it, but not a right one or a draft") {
  const auto after = [](std::string_view before, std::string_view first, std::string_view between) {
    return findingsOn(concat(before, worded(first), between, worded(kSolution)), {{"discs", "3"}});
  };
  const std::string words = after("Iterative\n", kSlip, "Recursive\n");
  CHECK(words.starts_with("Solved"));
  CHECK(words.contains("Another doesn't solve the puzzle: list 1, with 7 moves from line 2."));
  CHECK_FALSE(after("Iterative\n", kSolution, "Recursive\n").contains("Another"));
  CHECK_FALSE(after("<think>\n", kSlip, "</think>\n").contains("Another"));
}

TEST_CASE("a wrong run of another size is named in a pass, and is a question if no size is given") {
  // To the wrong peg, illegal, and cut short.
  for (const std::string_view wrong : {"1AC 2AB 1CB", "1AC 2AC 1BC", "1AB 2AC", "1AC"}) {
    for (const std::string_view form : {kSentence, std::string_view("F -> T\n")}) {
      const std::string text = concat("n = 2\n", worded(wrong, form), "n = 3\n", worded(kSolution, form));
      CAPTURE(text);
      CHECK(findingsOn(text).starts_with("One of the text's runs is wrong: list 1"));
      CHECK(judged(text, {}, "list=2") == "solved");
      CHECK(judged(text, {{"discs", "2"}}) != "solved");
      const std::string words = findingsOn(text, {{"discs", "3"}});
      CHECK((words.starts_with("Solved") && words.contains("Another doesn't solve the puzzle: list 1")));
    }
  }
  const std::string right = findingsOn(concat(worded("1AC"), "\n", worded("1AB 2AC 1BC"), "\n", worded(kSolution)));
  CHECK((right.starts_with("Solved") && !right.contains("Another")));
  CHECK(judged("One pair\n[2, 1] [] []\n[2] [] [1]\n[] [2] [1]\n[] [2, 1] []\nJust one more\n[3, 2, 1] [] []\n[3, 2] "
               "[] [1]\n"
               "[3] [2] [1]\n[3] [2, 1] []\n[] [2, 1] [3]\n[1] [2] [3]\n[1] [] [3, 2]\n[] [] [3, 2, 1]\n",
               {}) == "asks");
}

TEST_CASE("a number without the noun that a peg has may be the disc") {
  CHECK(judged(worded(kSolution, "drop D onto pole t\n")) == "solved");
  CHECK(judged(worded("1AC 2AB 1CB 3AC 1BA 3CB", "drop D onto pole t\n")) == "6");
  CHECK(judged(worded(kSolution, "drop f onto pole t\n")) == "solved");
}

TEST_CASE("words that never change are captions, where values follow them") {
  CHECK(judged(worded(kSolution, "from start to goal f t\n")) == "solved");
  CHECK(judged(worded(kSolution, "from start to goal\n")) == "2");
}

TEST_CASE("positions of another size begin another run") {
  const std::string runs = "[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]\n[3, 2, 1] [] []\n[3, 2] [] [1]\n";
  CHECK(judged(runs, {{"discs", "2"}}) == "solved");
  CHECK(judged(runs) == "short");
}

TEST_CASE("a program is told from its output, whatever its comments say") {
  for (const char* program : {
           "#!/bin/sh\n# first A -> B\n# then A -> C\n# last B -> C\nshift_all() {\n  echo \"$2 $3\"\n}\n",
           "carry(1, P, Q, _) :- say(P, Q).\ncarry(K, P, Q, R) :- J is K - 1, carry(J, P, R, Q), carry(J, R, Q, P).\n",
           "sub carry {\n  print \"$src to $dst\";\n}\n",
       }) {
    CAPTURE(program);
    CHECK(findingsOn(program).contains("source code"));
  }
  for (const char* crash :
       {"panic: out of range\nexit status 2\n", "t.c:2:9: error: no\nt.c:1:3: note: here\nt.c:1:2: note: so\n"})
    CHECK(findingsOn(crash).contains("The program crashed"));
}

TEST_CASE("rows of numbers that mostly make no moves are a question") {
  const std::string rows = "1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n";
  CHECK(judged(rows + "2 2\n1 3\n1 1\n3 3\n1 2\n2 2\n3 1\n1 1\n") == "asks");
  CHECK(judged(rows + "2 2\n1 3\n") == "7");
}

TEST_CASE("a move that is said twice counts once, with the disc that either names") {
  constexpr std::string_view kTwice = "F -> T\nDisk D went from F to T\n";
  CHECK(judged(worded(kSolution, kTwice)) == "solved");
  CHECK(judged(worded("1AC 2AB 1CB 2AC 1BA 2BC 1AC", kTwice)) == "4");
  CHECK(judged("source target\n" + worded(kSolution, "F T\n")) == "solved");
}

TEST_CASE("a remark on the task doesn't stand in for a missing first move") {
  for (const std::string_view remark : {"# A -> C\n", "We will somehow have to get the bottom one from A to C.\n"}) {
    CAPTURE(remark);
    CHECK(judged(concat(remark, worded(kSolution, "go(F, T)\n"))) == "solved");
    CHECK(judged(concat(remark, worded(kSolution.substr(4), "go(F, T)\n"))) != "solved");
  }
}

TEST_CASE("names without an order are placed on any number of pegs") {
  const std::string text =
      "ant bee\nant cow\nant doe\nant elk\nant fox\nant gnu\nfox gnu\nelk gnu\ndoe gnu\ncow gnu\nbee gnu\n";
  for (const char* pegs : {"7", "10"})
    CHECK(judged(text, {{"discs", "6"}, {"pegs", pegs}}, "", "{from} {to}") == "solved");
}

TEST_CASE("a bay's positions need no empty stack") {
  const Settings bay{{"puzzle", "premarshal"}, {"start", "1,2/4/5,3"}, {"tiers", "3"}};
  CHECK(judged("[[1, 2], [4], [5, 3]]\n[[1], [4, 2], [5, 3]]\n", bay) == "solved");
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
        "Tower X -> @\nTower Y -> #\nTower Z -> $\n", "[0] @\n[1] #\n[2] $\n\n", "A(@) B(#) C($)\n",
        "Post 1 holds @\nPost 2 holds #\nPost 3 holds $\n", "Pole A:\n@\nPole B:\n#\nPole C:\n$\n\n",
        "A: @ 0 0 0 0\nB: # 0 0 0 0\nC: $ 0 0 0 0\n"}) {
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
  CHECK(judged(worded(kSolution, "Disk D: rod F -> rod T\n  rod A   rod B   rod C\n")) == "solved");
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
