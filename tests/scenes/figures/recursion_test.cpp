#include "scenes/figures/recursion.hpp"

#include "core/stored_plan.hpp"
#include "puzzles/catalog.hpp"
#include "scenes/figures/recursion_figures.hpp"
#include "support/fragment.hpp"
#include "support/testing.hpp"

namespace stackyard::figures {
namespace {

struct Solved {
  explicit Solved(std::string_view link)
      : puzzle(openPuzzle(testing::settingsIn(link))),
        solution(puzzle->construct()),
        call(outermostCall(static_cast<const hanoi::Hanoi&>(*puzzle).task(), solution)) {}

  /// Such as "AC"; moves count from 1.
  [[nodiscard]] std::string pegsOf(const Count& move) const {
    const Move made = solution.plan->step(move - 1).front();
    return letterName(made.from) + letterName(made.to);
  }

  std::shared_ptr<const Puzzle> puzzle;
  Solution solution;
  std::optional<Call> call;
};

/// The programs as a student would write them, noting the stack at each move.
struct PlainRecursion {
  void hanoi(int n, char from, char to, char via) {
    if (n == 0) return;
    stack.push_back(concat("hanoi(", n, ", ", from, ", ", to, ", ", via, ")"));
    hanoi(n - 1, from, via, to);
    seen.push_back(join(stack, " "));
    hanoi(n - 1, via, to, from);
    stack.pop_back();
  }

  void pour(int n, char from, char to) {
    if (n == 0) return;
    stack.push_back(concat("pour(", n, ", ", from, ", ", to, ")"));
    seen.push_back(join(stack, " "));
    pour(n - 1, from, to);
    stack.pop_back();
  }

  void relaxed(std::string_view name, int n, char from, char to, char via) {
    if (n == 0) return;
    stack.push_back(concat(name, "(", n, ", ", from, ", ", to, ", ", via, ")"));
    name == "unshuffle" ? pour(n - 1, from, via) : relaxed("shuffle", n - 1, from, via, to);
    seen.push_back(join(stack, " "));
    name == "shuffle" ? pour(n - 1, via, to) : relaxed("unshuffle", n - 1, via, to, from);
    stack.pop_back();
  }

  void checkAgainst(const Solved& solved) const {
    REQUIRE(solved.call->length == seen.size());
    for (std::size_t move = 1; move <= seen.size(); ++move) {
      std::vector<std::string> calls;
      for (const Call& call : stackAt(*solved.call, move)) calls.push_back(call.text());
      CHECK(join(calls, " ") == seen[move - 1]);
    }
  }

  std::vector<std::string> stack;
  std::vector<std::string> seen;
};

TEST_CASE("the stack at each move is that of a plain recursion") {
  PlainRecursion classic;
  classic.hanoi(6, 'A', 'C', 'B');
  classic.checkAgainst(Solved("discs=6"));
  PlainRecursion relaxed;
  relaxed.relaxed("relaxed", 7, 'A', 'C', 'B');
  relaxed.checkAgainst(Solved("discs=7&rule=relaxed"));
}

TEST_CASE("the innermost call makes the plan's move, however long the plan") {
  for (const char* link : {"discs=1", "discs=64", "discs=64&rule=relaxed", "discs=2&rule=relaxed", "discs=8&pegs=4",
                           "discs=64&pegs=4", "discs=64&pegs=7", "discs=5&pegs=10", "start=4/3,2,1/&goal=4,3,2,1//",
                           "start=//5,4,3,2,1//&goal=/5,4,3,2,1///", "start=/3,2,1/&goal=3,2,1//&rule=relaxed"}) {
    INFO(std::string(link));
    const Solved solved(link);
    REQUIRE(solved.call);
    for (int part = 0; part <= 97; ++part) {
      const Count move = (solved.call->length - 1) * part / 97 + 1;
      const std::vector<Call> stack = stackAt(*solved.call, move);
      CHECK(bodyOf(stack.back()).move == move);
      CHECK(stack.back().pegs.substr(0, 2) == solved.pegsOf(move));
      const Listing listing = recursiveListing(stack, move);
      CHECK(Text(listing.lines[listing.current].words).english().contains("move"));
      for (std::size_t depth = 1; depth < stack.size(); ++depth) {
        const std::string text = stack[depth].text();
        CHECK(Text(listing.lines[listing.waiting[depth - 1]].words)
                  .english()
                  .starts_with(text.substr(0, text.find('('))));
      }
    }
  }
}

TEST_CASE("the relaxed loop's line and variables are those of running it") {
  for (const int discs : {4, 5}) {
    const Solved solved(concat("rule=relaxed&discs=", discs));
    int move = 0;
    char pile = discs % 2 == 0 ? 'B' : 'C';
    char other = discs % 2 == 0 ? 'C' : 'B';
    const auto expect = [&](std::string_view line, char from, char to, int d, int i) {
      CHECK(solved.pegsOf(++move) == concat(from, to));
      const Listing listing = loopListing(stackAt(*solved.call, move), move);
      CHECK(Text(listing.lines[listing.current].words).english() == line);
      if (d == discs) return;
      CHECK(withSemicolons(listing.variables)
                .english()
                .ends_with(concat("pile, other = ", pile, ", ", other, "; d = ", d, i > 0 ? concat("; i = ", i) : "")));
    };
    for (int d = 1; d < discs; ++d, std::swap(pile, other)) {
      expect("move disc d: from → pile", 'A', pile, d, 0);
      for (int i = 1; i < d; ++i) expect("move other → pile", other, pile, d, i);
    }
    expect("move disc n: from → to", 'A', 'C', discs, 0);
    pile = 'B';
    other = 'A';
    for (int d = discs - 1; d >= 1; --d, std::swap(pile, other)) {
      for (int i = 1; i < d; ++i) expect("move pile → other", pile, other, d, i);
      expect("move disc d: pile → to", pile, 'C', d, 0);
    }
  }
}

TEST_CASE("in the classic loop, disc 1 follows its circle") {
  for (const char* link : {"discs=3", "discs=4"}) {
    const Solved solved(link);
    for (int move = 1; move <= 7; move += 2) {
      const Listing listing = loopListing(stackAt(*solved.call, move), move);
      const std::string pegs = solved.pegsOf(move);
      CHECK(Text(listing.lines[listing.current].words).english().contains("disc 1"));
      CHECK(listing.variables[1].english().contains(concat(pegs[0], " → ", pegs[1])));
    }
  }
}

TEST_CASE("moves that have strayed are traced back to where they left the plan") {
  const Solved solved("discs=4");
  auto own = std::make_shared<StoredPlan>(*solved.puzzle);
  for (int step = 0; step < 3; ++step) own->append(solved.solution.plan->step(step));
  for (const Move move : {Move{2, 0}, Move{2, 1}}) REQUIRE(!own->append({&move, 1}));
  Timeline timeline;
  timeline.show(own, own->length());
  REQUIRE(!moveOn(*solved.solution.plan, timeline));
  CHECK(moveLeftAt(*solved.solution.plan, timeline) == 3);
}

TEST_CASE("other plans have no recursion") {
  for (const char* link : {"discs=0", "graph=cyclic", "parallel=batch", "start=3/2/1", "rule=bottleneck"}) {
    CHECK_FALSE(Solved(link).call);
  }
}

TEST_CASE("the tree always holds the innermost call, and no two calls overlap") {
  for (const char* link : {"discs=5", "discs=64", "discs=64&rule=relaxed", "discs=30&pegs=4"}) {
    const Solved solved(link);
    for (int part = 0; part <= 14; ++part) {
      const Count move = (solved.call->length - 1) * part / 14 + 1;
      const std::vector<Call> stack = stackAt(*solved.call, move);
      Picture picture(palette(false));
      std::vector<CallBox> drawn;
      drawCallTree(picture, {0, 0, 328, callTreeHeight(*solved.call)}, stack, move, drawn);
      CHECK(std::ranges::any_of(drawn, [&](const CallBox& each) { return bodyOf(each.call).move == move; }));
      for (const CallBox& each : drawn) {
        CHECK(std::ranges::count_if(drawn,
                                    [&](const CallBox& other) { return other.box.contains(each.box.centre()); }) == 1);
      }
    }
  }
}

TEST_CASE("the bits are exact at 64 discs") {
  const Solved solved("discs=64");
  Picture picture(palette(false));
  drawBits(picture, {0, 0, 560, 200}, static_cast<const hanoi::Hanoi&>(*solved.puzzle), 64, (Count(1) << 63) + 6);
  std::string column;
  std::vector<std::string> columns;
  for (const Label& label : picture.layers()[0].labels) {
    if (label.align == Align::centre) column += label.text.english() + " ";
    if (std::ranges::count(column, ' ') == 3) columns.push_back(std::exchange(column, {}));
  }
  REQUIRE(columns.size() == 64);
  CHECK(concat(columns[63], columns[62], columns[2], columns[1], columns[0]) == "64 1 1 63 0 1 3 1 1 2 1 0 1 0 1 ");
}

}  // namespace
}  // namespace stackyard::figures
