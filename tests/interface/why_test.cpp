#include <set>

#include "core/ranges.hpp"
#include "formats/link.hpp"
#include "player/linking.hpp"
#include "puzzles/pile/pile.hpp"
#include "support/page_rig.hpp"

namespace stackyard {
namespace {

struct WhyRig : PageRig {
  void open(std::string_view link) { REQUIRE(player.openLink(concat(link, "&tab=why"))); }

  /// The panel's text form, a block to a line.
  std::string words() {
    std::string all;
    for (const Block& block : interface.describe(Medium::text).panel) all += block.text.english() + "\n";
    return all;
  }

  std::string heading() {
    const Page page = interface.describe(Medium::text);
    return std::ranges::find(page.panel, Block::Kind::heading, &Block::kind)->text.english();
  }

  std::vector<Item> lit() { return interface.describe(Medium::canvas).lit; }

  /// Returns whether that led to another stage.
  bool press(Key key) {
    const std::string before = words();
    interface.press(key);
    return words() != before;
  }

  /// Shows single moves, given as pairs of pegs, as a checked list.
  void review(std::initializer_list<std::pair<int, int>> moves) {
    std::vector<Step> steps;
    for (const auto& [from, to] : moves) steps.push_back({{.from = from, .to = to}});
    player.showList(judgeList(player.task(), steps));
  }
};

}  // namespace

TEST_CASE_FIXTURE(WhyRig, "a clicker walks the relaxed proof along the timeline, and back") {
  open("rule=relaxed&discs=7");
  struct Seen {
    int step;
    std::string_view says;
    std::vector<Item> lit;
  };
  const std::vector<Seen> stages{{0, "n(n − 1) + 1 = 7 × 6 + 1 = 43", {}},
                                 {10, "Disc 5 needs an empty peg", {5}},
                                 {11, "Disc 6 will need an empty peg too", {1, 2, 3, 4}},
                                 {15, "Round 5 takes at least 5 moves", {1, 2, 3, 4, 5}},
                                 {21, "1 + 2 + 3 + 4 + 5 + 6 = 21", {1, 2, 3, 4, 5, 6}},
                                 {22, "Disc 7 has to get from A to C", {7}},
                                 {22, "21 + 1 + 21 = 43", {1, 2, 3, 4, 5, 6}},
                                 {22, "B reads 6, 4, 2, 1, 3, 5 from the bottom", {5, 6}},
                                 {23, "poured onto A", {5, 6}},
                                 {28, "the pile reads 5, 3, 1, 2, 4", {1, 2, 3, 4, 5}},
                                 {43, "a rectangle of 7 by 6 moves", {}}};
  const auto check = [this](const Seen& seen) {
    CAPTURE(words());
    CHECK(player.timeline().step() == seen.step);
    CHECK(words().contains(seen.says));
    CHECK(lit() == seen.lit);
  };
  for (const Seen& seen : stages) {
    check(seen);
    CHECK(press(Key::pageDown) == (&seen != &stages.back()));
  }
  for (auto seen = stages.rbegin(); seen != stages.rend(); ++seen) {
    check(*seen);
    CHECK(press(Key::pageUp) == (&*seen != &stages.front()));
  }
}

TEST_CASE_FIXTURE(WhyRig, "every stage has a link, with its step or without") {
  for (const char* rule : {"classic", "relaxed"}) {
    for (const int discs : {1, 2, 3, 1000}) {
      const std::string task = concat("rule=", rule, "&discs=", discs);
      open(task);
      int number = 1;
      do {
        CAPTURE(concat(task, " ", number));
        const std::string said = words();
        const Count step = player.timeline().step();
        for (const std::string& link : {writeFragment(settingsToShare(player)), concat(task, "&proof=", number)}) {
          open(link);
          CHECK(words() == said);
          CHECK(player.timeline().step() == step);
        }
        ++number;
      } while (press(Key::pageDown));
      CHECK((discs == 1 || player.timeline().atEnd()));
    }
  }
  CHECK(words().contains("1000 × 999 + 1 = 999,001"));
  open("discs=1000&proof=7");
  CHECK(words().contains("2^1000 − 1 ≈ 1.07 × 10^301"));
  CHECK_FALSE(player.openLink("proof=0"));
}

TEST_CASE_FIXTURE(WhyRig, "the proof follows the timeline, and a link keeps up") {
  open("rule=relaxed&discs=7&proof=4");
  player.seek(3);
  CHECK(heading() == "Round 2 takes at least 2 moves");
  for (const int step : {0, 30, 43}) {
    player.seek(step);
    const std::string said = words();
    CHECK_FALSE(settingsToShare(player).has("proof"));
    WhyRig other;
    other.open(writeFragment(settingsToShare(player)));
    CHECK((other.words() == said && other.player.timeline().step() == step));
  }
  player.change("discs", "5");
  CHECK((player.timeline().step() == 0 && heading() == "The claim"));
  player.change("proof", "2");
  player.change("tab", "moves");
  CHECK(lit().empty());
}

TEST_CASE_FIXTURE(WhyRig, "the proof speaks of the pegs and the picture at hand") {
  open("start=/3,2,1/&goal=3,2,1//&proof=2");
  CHECK(words().contains("In this plan that is C."));
  for (const char* view : {"cups", "circles"}) {
    open(concat("discs=4&view=", view));
    do {
      CAPTURE(words());
      for (const char* word : {"disc", "Disc", "peg", "smaller"}) CHECK_FALSE(words().contains(word));
    } while (press(Key::pageDown));
  }
}

TEST_CASE_FIXTURE(WhyRig, "an unsolved exercise has no proof, and showing it after an attempt loses nothing") {
  open("discs=1&mode=exercise&proof=1");
  CHECK((interface.describe(Medium::text).tabs.at(0).value != "why" && !controls(Medium::text).contains("why")));
  CHECK(lit().empty());
  for (const char* mode : {"exercise", "play"}) {
    open(concat("discs=1&mode=", mode));
    player.attempt()->move({.from = 0, .to = 1});
    player.attempt()->move({.from = 1, .to = 2});
    player.tick(0);
    CHECK(words().contains("a better one is known"));
    interface.act("show proof", "");
    CHECK(heading() == "The claim");
    interface.act("undo change", "");
    REQUIRE(player.attempt() != nullptr);
    CHECK(player.timeline().step() == 2);
  }
}

TEST_CASE_FIXTURE(WhyRig, "every other result names what proves it") {
  constexpr std::string_view kTheorem = "A theorem proves it";
  constexpr std::string_view kCount = "A count proves it";
  constexpr std::string_view kSearch = "A search proves it";
  constexpr std::string_view kNothing = "Nothing proves this plan shortest";
  constexpr std::string_view kDirect = "A direct argument proves it, without search";
  const std::vector<std::array<std::string_view, 3>> cases{
      {"discs=0", "There is nothing to prove", "The start is the goal"},
      {"start=3/2,1/&goal=2,1/3/", kTheorem, "Hinz"},
      {"graph=cyclic&discs=4", kTheorem, "at least 59 moves"},
      {"pegs=4&discs=8", kTheorem, "Bousch"},
      {"rule=bottleneck&discs=8", kTheorem, "Dinitz"},
      {"parallel=disjoint", kTheorem, "a step is one move"},
      {"parallel=batch&discs=7", kTheorem, "at least 64 steps"},
      {"parallel=simultaneous&discs=7", kTheorem, "at least 23 steps"},
      {"parallel=simultaneous&discs=3", kCount, "loses at most one disc"},
      {"pegs=5&discs=10", kCount, "moved just once"},
      {"pegs=4&discs=1&graph=linear", kCount, "for each arc"},
      {"pegs=4&discs=3&graph=linear", kSearch, "fewer than 19 moves"},
      {"rule=relaxed&start=3,1,2//", kSearch, "Without search, the bound is 3."},
      {"pegs=5&discs=100", kNothing, "Presumed optimal"},
      {"rule=relaxed&discs=5&method=classic", kNothing, "A theorem shows that every plan takes at least 21 moves"},
      {"pegs=6&discs=1000", kNothing, "too large for a search"},
      {"pegs=4&discs=9&seed=2&method=three-pegs", kNothing, "no search replaces it"},
      {"graph=AB,BA", kDirect, "the graph has no way there"},
      {"graph=AC,AB&discs=2", kSearch, "No plan can reach the goal"},
      {"puzzle=premarshal&start=1,2//&tiers=2", kCount, "at least 1 move"},
      {"puzzle=premarshal&start=3,2,1/5,4/6/&goal=/6/5,4/3,2,1&tiers=3", kSearch, "Badly placed at the start: 6"},
      {"puzzle=premarshal&start=1,2,3/4,5,6/7,8&tiers=3", kDirect, "free slot"},
      {"puzzle=pile&start=a,b,c,d&goal=a,b,c,d", kCount, "at least 3 places"},
      {"puzzle=pile&start=a,b,c,d&goal=a,b,c,d&places=2", kCount, "There are too few places."},
      {"puzzle=shunt", kSearch, "Lower bound"},
  };
  for (const auto& [link, title, says] : cases) {
    CAPTURE(link);
    open(link);
    engine.runAll();
    CAPTURE(words());
    CHECK(heading() == title);
    CHECK(words().contains(says));
  }
}

TEST_CASE_FIXTURE(WhyRig, "a search that is running, cancelled or out of budget proves nothing") {
  open("pegs=5&discs=12");
  CHECK((heading() == "Nothing proves this plan shortest" && words().contains("still running")));
  player.cancelSearch();
  CHECK(words().contains("was cancelled"));
  open("pegs=5&discs=12");
  engine.runAll();
  CHECK((heading() == "Nothing proves this plan shortest" && words().contains("stopped before")));
  open("puzzle=premarshal");
  CHECK(heading() == "Nothing is proven shortest: no plan has been found");
}

TEST_CASE_FIXTURE(WhyRig, "a checked list is told apart from the task") {
  open("discs=2");
  review({{0, 1}, {0, 1}});
  CHECK(words().starts_with("Replaying this list shows that it breaks a rule"));
  review({{0, 1}});
  CHECK(words().starts_with("Replaying this list shows that it stops short"));
  review({{0, 2}, {2, 1}, {0, 2}, {1, 2}});
  CHECK(words().starts_with("The plan on the timeline reaches the goal, but a better one is known."));
  interface.act("show proof", "");
  CHECK((heading() == "The claim" && player.timeline().length() == 3));
  review({{0, 1}, {0, 2}, {1, 2}});
  CHECK(heading() == "The recurrence");
}

TEST_CASE_FIXTURE(WhyRig, "a bay lights as many containers as it counts, all along the plan, and each of them moves") {
  for (const char* family : {"premarshal", "retrieve"}) {
    for (int seed = 1; seed <= 5; ++seed) {
      open(concat("puzzle=", family, "&stacks=4&fill=3&seed=", seed));
      engine.runAll();
      const Plan& plan = player.timeline().plan();
      REQUIRE(plan.length() > 0);
      std::set<Item> yetToMove;
      for (int step = plan.length().toInt() - 1; step >= 0; --step) {
        yetToMove.insert(plan.step(step).front().item);
        player.seek(step);
        CAPTURE(words());
        CHECK(words().contains(concat(step == 0 ? "at the start: " : "Badly placed: ", lit().size(), "\n")));
        CHECK(words().contains(concat("Lit in the picture: ", lit().size(), " container")));
        for (const Item item : lit()) CHECK(yetToMove.contains(item));
      }
    }
  }
}

TEST_CASE_FIXTURE(WhyRig, "a pile lights the elements behind either bound") {
  const auto names = [this] {
    std::set<std::string> all;
    for (const Item item : lit()) all.insert(player.task().itemName(item));
    return join(std::vector(all.begin(), all.end()), ",");
  };
  open("puzzle=pile&start=x,a/y,b/z,c&goal=y,a/z,a/x,b/z,b/x,c/y,c");
  CHECK((names() == "a,b,c" && words().contains("rests on 3 elements, and at least 2 of them must be parked")));
  open("puzzle=pile&start=a,b/c,d/e,f&goal=a,d/c,f/e,b");
  CHECK((names() == "b,d,f" && words().contains("at least 1 of them")));

  for (int seed = 1; seed <= 10; ++seed) {
    open(concat("puzzle=pile&seed=", seed));
    engine.runAll();
    CAPTURE(words());
    const std::vector<Item> conflicting = lit();
    int parked = 0;
    for (Count step = 0; step < player.timeline().length(); step += 1) {
      const Move move = player.timeline().plan().step(step).front();
      parked += move.to == pile::kParked && contains(conflicting, move.item) ? 1 : 0;
    }
    CHECK(player.search().firstBound() <= itemsIn(player.task().start()) + parked);
    if (conflicting.empty()) {
      CHECK(words().contains("0 to park"));
      continue;
    }
    CHECK(words().contains(concat("rests on ", conflicting.size(), " element")));
    player.change("proof", "2");
    CHECK(words().contains(concat("At least ", lit().size(), " place")));
    CHECK(words().contains(concat("Lit in the picture: ", lit().size(), " element")));
  }
}

}  // namespace stackyard
