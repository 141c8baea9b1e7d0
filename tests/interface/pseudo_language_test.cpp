// In the pseudo-language each message is only a mark and its arguments. So any word that shows has bypassed the
// catalogue.
#include <set>

#include "core/characters.hpp"
#include "core/simulator.hpp"
#include "formats/link.hpp"
#include "interface/interface.hpp"
#include "interface/mirror.hpp"
#include "puzzles/catalog.hpp"
#include "stage/narration.hpp"
#include "support/queued_engine.hpp"
#include "support/quiet_host.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

std::string inPseudoLanguage(std::string_view key) {
  std::string translation = "¤";
  for (std::string_view name = firstPlaceholder(key); !name.empty(); name = firstPlaceholder(key)) {
    translation += concat(name, "¤");
    key.remove_prefix(name.data() - key.data() + name.size());
  }
  return translation;
}

/// Runs of two small letters or more. Capitals alone are pegs and formats.
std::set<std::string> wordsIn(std::string_view text) {
  std::set<std::string> words;
  std::string word;
  for (const char byte : concat(text, " ")) {
    if (isSmallLetter(byte)) {
      word += byte;
    } else if (const std::string ended = std::exchange(word, {}); ended.size() > 1) {
      words.insert(ended);
    }
  }
  return words;
}

/// Reads all that a player shows, as a canvas that draws nothing.
class Reader final : public Canvas {
 public:
  Player& player() { return player_; }
  void settle() {
    engine_.runAll();
    player_.tick(0);
  }

  void readEachTab() {
    readPage();
    for (const Control& tabs : interface_.describe(Medium::canvas).tabs) {
      for (const Option& tab : tabs.options) {
        interface_.act(tabs.id, tab.value);
        readPage();
      }
    }
    interface_.act("gallery", "");
    readPage();
    interface_.act("close sheet", "");
  }

  void readPage() {
    for (const Medium medium : {Medium::canvas, Medium::text}) {
      Page page = interface_.describe(medium);
      read({page.standing.text, page.standingTip, page.notice.text, page.headline, page.title, page.task,
            page.furtherRules, page.keys, page.invitation});
      for (const Controls* list : page.controlLists()) {
        for (const Control& control : *list) place(control, {});
      }
      for (const std::vector<Block>* blocks : {&page.panel, &page.sheet}) {
        for (const Block& block : *blocks) {
          read({block.text});
          for (const Texts& cells : block.table) read(cells);
          if (block.figure.draw) block.figure.draw(*this, block.controls);
        }
      }
    }
    paint(stage_.draw(area(), colours()), area());
    read({narrateStep(stage_).text, narrateProgress(stage_).text, stage_.whyViewIsUnfit(), stage_.scene().legend()});
  }

  /// Tries every move from every stack to every other.
  void readRefusals() {
    const Puzzle& puzzle = player_.puzzle();
    for (int from = 0; from <= std::ssize(puzzle.start()); ++from) {
      for (int to = 0; to < std::ssize(puzzle.start()); ++to) {
        for (const Item item : {kUnstated, Item{1}, Item{2}}) {
          Position position = player_.timeline().position();
          Step step{{.from = from, .to = to, .item = item}};
          if (const auto refusal = takeStep(puzzle, position, step)) read({stage_.scene().explain(*refusal)});
        }
      }
    }
  }

  void read(const Texts& texts) {
    // The task's own names, and what is the same in every language.
    std::set<std::string> names = wordsIn("hanoi stewart relaxed shuffle unshuffle pour min Python Java");
    for (const auto& [name, value] : player_.puzzle().effectiveSettings()) {
      if (name == "start" || name == "ids" || name == "labels") names.merge(wordsIn(value));
    }
    for (const Language& language : languages()) names.merge(wordsIn(language.name));
    for (const Text& text : texts) {
      textsRead += text.empty() ? 0 : 1;
      for (const std::string& word : wordsIn(catalogue().render(text))) {
        if (!names.contains(word)) bypassed.insert(concat(word, " in: ", text.english()));
      }
    }
  }

  [[nodiscard]] double listRowHeight(double compact) const override { return compact; }
  [[nodiscard]] const Palette& colours() const override { return palette(false); }
  [[nodiscard]] const Catalogue& catalogue() const override { return pseudo_; }
  [[nodiscard]] Rect area() const override { return {0, 0, 700, 500}; }
  [[nodiscard]] double width() const override { return area().width; }
  Rect row(double height, double /*gap*/) override { return {0, 0, width(), height}; }
  void paint(const Picture& picture, const Rect& /*clip*/) override {
    Texts texts;
    for (const Picture::Layer& layer : picture.layers()) {
      for (const Label& label : layer.labels) texts.push_back(label.text);
    }
    read(texts);
  }
  void writeNotice(const Rect& /*box*/, const Text& text) override { read({text}); }
  [[nodiscard]] double measure(const Text& /*text*/, double size) const override { return size; }
  void place(const Control& control, const Rect& /*box*/) override {
    Texts texts{control.label, control.shortLabel, control.tip, control.placeholder};
    for (const Option& option : control.options) texts.push_back(option.label);
    read(texts);
  }
  [[nodiscard]] double widthOf(const Control& /*control*/) const override { return kControlHeight; }
  Touch sense(std::string_view /*id*/, const Rect& box, Gesture /*gesture*/) override {
    return {.hovered = true, .pointer = box.centre()};
  }
  void showTip(const Text& text) override { read({text}); }
  void showHand() override {}
  void askForFrame() override {}

  std::set<std::string> bypassed;
  int textsRead = 0;

 private:
  Catalogue pseudo_{languages().front(), inPseudoLanguage};
  testing::QueuedEngine engine_{2'000};
  Player player_{engine_};
  Stage stage_{player_};
  testing::QuietHost host_;
  Interface interface_{stage_, host_};
};

}  // namespace

TEST_CASE("the pseudo-language shows up words that bypass the catalogue") {
  Reader reader;
  reader.read({tr("Solved in {steps}.", verbatim("3 moves")), counted(3, kMoveNoun)});
  CHECK(reader.bypassed == std::set<std::string>{"moves in: Solved in 3 moves."});
}

TEST_CASE("every word of every example, picture, mode and tab goes through the catalogue") {
  Reader reader;
  Player& player = reader.player();
  for (const Family* family : families()) {
    for (const Example& example : family->examples) {
      player.openExample(example);
      reader.settle();
      player.seek(1);
      reader.readEachTab();
      reader.readRefusals();
      player.change("sheet", "tasks");
      while (player.experiment() != nullptr && player.experiment()->phase() != Experiment::Phase::results) {
        player.advanceExperiment();
        reader.settle();
        reader.readPage();
      }
      player.change("mode", "watch");
    }
    for (const std::string_view view : split(family->views, ',')) {
      for (const char* mode : {"exercise", "play", "watch"}) {
        REQUIRE(player.load({{"puzzle", family->name}, {"view", view}, {"mode", mode}}));
        reader.settle();
        reader.readPage();
        reader.readRefusals();
      }
      player.setEditing(Side::start);
      reader.readPage();
    }
  }
  CHECK(reader.textsRead > 10'000);
  for (const std::string& fault : reader.bypassed) FAIL_CHECK(fault);
}

}  // namespace stackyard
