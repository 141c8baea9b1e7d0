#include <map>

#include "core/error.hpp"
#include "core/random.hpp"
#include "export/figure_file.hpp"
#include "export/options.hpp"
#include "export/svg_sharing.hpp"
#include "formats/link.hpp"
#include "puzzles/catalog.hpp"
#include "support/queued_engine.hpp"
#include "support/testing.hpp"

namespace stackyard::svg {
namespace {

std::string between(std::string_view text, std::string_view before, std::string_view after) {
  text.remove_prefix(text.find(before) + before.size());
  return std::string(text.substr(0, text.find(after)));
}

/// Puts each definition in place of its references, as a viewer would.
std::string expanded(std::string markup, std::string_view definitions) {
  std::map<std::string, std::string> defined;
  for (const std::string_view line : split(definitions, '\n')) {
    if (!line.contains(" id=")) continue;
    const std::string id = between(line, " id=\"", "\"");
    defined[id] = std::string(line).erase(line.find(" id="), id.size() + 6);
  }
  for (std::size_t at = 0; (at = markup.find("<use")) != std::string::npos;) {
    const std::string use = markup.substr(at, markup.find('>', at) + 1 - at);
    Element element{.markup = defined.at(between(use, "#", "\""))};
    if (use.contains(" x="))
      element.at = {std::stod(between(use, " x=\"", "\"")), std::stod(between(use, " y=\"", "\""))};
    if (element.markup.starts_with("<g>")) element.markup = between(element.markup, "<g>", "</g>");
    std::string placed;
    element.writeTo(placed);
    markup.replace(at, use.size(), placed);
  }
  return markup;
}

TEST_CASE("sharing what repeats changes nothing that is drawn") {
  Random random(7);
  const auto anyElement = [&random] {
    const int kind = random.below(6);
    return Element{concat("<rect width=\"", kind, "\" fill=\"", std::string(20 * kind, 'f'), "\"/>"),
                   {1.0 + random.below(4), 1.0 + random.below(2)}};
  };
  std::size_t plainBytes = 0;
  std::size_t sharedBytes = 0;
  for (int round = 0; round < 200; ++round) {
    std::vector<std::vector<Element>> groups(1);
    for (int count = random.below(12); count > 0; --count) groups[0].push_back(anyElement());
    while (groups.size() < 6) {
      std::vector<Element> next = groups.back();
      next.insert(next.begin() + random.below(static_cast<int>(next.size()) + 1), anyElement());
      next.erase(next.begin() + random.below(static_cast<int>(next.size())));
      groups.push_back(next);
    }
    const Shared shared = shareRepeats(groups);
    sharedBytes += shared.definitions.size();
    for (std::size_t index = 0; index < groups.size(); ++index) {
      std::string plain;
      for (const Element& element : groups[index]) element.writeTo(plain);
      REQUIRE(expanded(shared.groups[index], shared.definitions) == plain);
      plainBytes += plain.size();
      sharedBytes += shared.groups[index].size();
    }
  }
  CHECK(sharedBytes < plainBytes);
}

TEST_CASE("steps are read however they are typed") {
  const auto puzzle = openPuzzle(readLink("discs=3"));
  const auto read = [&puzzle](std::string_view text) { return readSteps(text, *puzzle, 7, 5); };
  for (const char* text : {"2,3,4,7", " 2..4, END ", "2 - 4;7", "２–4，7", "2 3 4 7,", "2 .. 4、7"}) {
    CHECK_MESSAGE((read(text) == std::vector<StepOrStart>{2, 3, 4, 7}), text);
  }
  CHECK(read("start..5").size() == 6);
  for (const char* text : {"", ",", "-1", "1..", "1.5", "4..2", "1..2..3", "8", "0..6", "x", "\xFF"}) {
    CHECK_THROWS_AS_MESSAGE(read(text), InputError, text);
  }
}

/// A page's player, and the worker that draws for it.
struct Exporter {
  explicit Exporter(std::string_view link) {
    REQUIRE(player.openLink(link));
    settle();
  }

  void settle() {
    for (int round = 0; round < 2; ++round) {
      player.tick(0);
      engine.runAll();
    }
    player.tick(0);
  }

  Message frames(std::string_view format, const Settings& options = {}) {
    return performFigure(
        player.files().figureRequest().set("format", format).set("options", Message(options)))["frames"];
  }
  std::string text(std::string_view format, const Settings& options = {}) {
    return frames(format, options).items()[0]["text"].text();
  }
  void checkShowsPosition() {
    std::string position;
    writeEscaped(position, writePosition(player.task(), player.firstTimeline().position()));
    CHECK(between(text("svg"), "<desc>", "</desc>") == position);
  }

  testing::QueuedEngine engine{20'000};
  Player player{engine};
};

TEST_CASE("a figure shows the page's position for every example, watching and after the solver's finish") {
  for (const Family* family : families()) {
    for (const Example& example : family->examples) {
      CAPTURE(example.link);
      Exporter page(example.link);
      page.player.seek(2);
      page.checkShowsPosition();
      if (page.player.mode() != Mode::watch) continue;
      REQUIRE(page.player.change("mode", "play"));
      page.player.attempt()->askToFinish();
      page.settle();
      page.player.seek(3);
      page.checkShowsPosition();
    }
  }
}

TEST_CASE("a still figure of a comparison has both plans, and a strip has the first") {
  Exporter page("puzzle=retrieve&start=9,10,2/4,5,7,3//6,1,8&tiers=5&crane=rtg&compare=objective&step=5");
  const std::string both = page.text("svg");
  for (const char* words : {"Fewest moves", "4 of 4", "Least time", "5 of 5", "They part at relocation 1"})
    CHECK(both.contains(words));
  CHECK(!both.contains("searching"));
  CHECK(page.text("svg", {{"steps", "end"}}).contains("Relocation 4 of 4"));
}

TEST_CASE("an exercise and the experiment keep their secrets until they are solved") {
  for (const char* link :
       {"discs=2&mode=exercise", "discs=2&mode=experiment", "puzzle=premarshal&start=1,2/3/&mode=exercise"}) {
    CAPTURE(link);
    Exporter page(link);
    page.checkShowsPosition();
    CHECK(!page.text("worksheet").contains("Answer key"));
    CHECK(page.frames("gif").items().size() == 1);
    CHECK_THROWS_AS(page.text("svg", {{"steps", "1"}}), InputError);
    for (const char* figure : {"graph", "recursion", "growth", "bounds", "why"})
      CHECK_THROWS_WITH(page.text("svg", {{"figure", figure}}), "An exercise gives no help until it is solved.");
  }
  Exporter solved("discs=1&mode=exercise");
  solved.player.attempt()->move({.from = 0, .to = 2});
  solved.settle();
  CHECK(solved.text("worksheet").contains("Answer key"));
}

TEST_CASE("the figure of a proof is the stage that the page shows") {
  const Settings why{{"figure", "why"}};
  Exporter page("rule=relaxed&discs=7&proof=5");
  CHECK(page.text("svg", why).contains(">1 + 2 + 3 + 4 + 5 + 6 = 21<"));
  // Three stages share this step.
  page.player.change("proof", "8");
  CHECK(between(page.text("svg", why), "<desc>", "</desc>") == "The order that the shuffle leaves");
  CHECK(Exporter("discs=4&view=cups&proof=4").text("svg", why).contains(">One move for cup 4<"));
  CHECK(Exporter("discs=1&rule=relaxed").text("svg", why).contains(">The claim<"));
  CHECK_THROWS_WITH(Exporter("pegs=4").text("svg", why), doctest::Contains("has a proof to draw"));
}

TEST_CASE("an animation keeps one size and the player's speed") {
  const Message frames = Exporter("discs=3&speed=4").frames("gif", {{"steps", "1..5"}});
  double seconds = 0;
  for (const Message& frame : frames.items()) {
    CHECK(between(frame["text"].text(), "viewBox", ">") == between(frames.items()[0]["text"].text(), "viewBox", ">"));
    seconds += frame["seconds"].number();
  }
  CHECK(frames.items().size() == 1 + 4 * 6);
  // Four steps take a second, and the first and last frames stay for longer.
  CHECK(seconds == doctest::Approx(1 - 0.25 / 6 + 2 * 1.2).epsilon(0.01));
}

}  // namespace
}  // namespace stackyard::svg
