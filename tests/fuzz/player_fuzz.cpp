// The player under random commands: the page's calls and controls, drags, the clock and workers that are late or die.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <set>

#include "core/common_settings.hpp"
#include "core/ranges.hpp"
#include "core/simulator.hpp"
#include "formats/link.hpp"
#include "fuzz/harness.hpp"
#include "interface/remote.hpp"
#include "player/linking.hpp"
#include "puzzles/catalog.hpp"
#include "support/queued_engine.hpp"
#include "support/quiet_host.hpp"

namespace stackyard::fuzzing {
namespace {

constexpr std::string_view kPlainCalls =
    "state link fragment snapshot share pending mirror figureRequest figuresToPrint cancelFile cancelCheck play pause";
constexpr std::string_view kLinks =
    "discs=0 discs=1&mode=exercise discs=2&mode=experiment discs=3&mode=play discs=3&plan=2.3.CC "
    "discs=3&parallel=batch&mode=play discs=3&pegs=4&parallel=simultaneous&mode=play&view=cups seed=2&pegs=5&discs=4 "
    "graph=AB,BC&discs=2 puzzle=premarshal&start=1,2/3/&mode=play puzzle=retrieve&start=1,3,2//4&mode=exercise "
    "puzzle=pile&start=a,b,c&goal=a,b,c&mode=play puzzle=shunt&sidings=2,2&start=1,2/&goal=2,1/*&mode=play discs=x";
constexpr std::string_view kValues = "0 1 2 3 4 7 0.5 true false -1 x 99999999999 2,1// //2,1 1/2/3 a,b */*/* 3,2,2";
constexpr std::array kTexts{"A C\nA B\nC B\nA C\nB A\nB C\nA C",
                            "A C\nA C",
                            "A B\nB C",
                            "1 -> 2",
                            "disk 2 A B\ndisk 1 A C\ndisk 2 B C",
                            "aux c\ngoal b",
                            "3 3\n2 1 3\n0\n1 2",
                            "digraph Gs {a -> b} digraph Gf {b -> a}",
                            ""};
constexpr std::array kAreas{Rect{20, 90, 900, 460}, Rect{20, 80, 600, 190}, Rect{10, 90, 340, 380},
                            Rect{0, 0, 120, 60}};

/// Reads the input as a row of choices; past its end, each is the first.
class Choices {
 public:
  explicit Choices(std::string_view input) : rest_(input) {}

  [[nodiscard]] bool exhausted() const { return rest_.empty(); }

  int below(std::size_t bound) {
    if (rest_.empty()) return 0;
    const auto byte = static_cast<unsigned char>(rest_.front());
    rest_.remove_prefix(1);
    return static_cast<int>(byte % bound);
  }
  auto among(const auto& options) { return options[below(options.size())]; }
  std::string_view word(std::string_view words) { return among(split(words, ' ')); }

 private:
  std::string_view rest_;
};

bool isFinite(const Rect& box) { return std::isfinite(box.left + box.top + box.width + box.height); }

class Visitor {
 public:
  explicit Visitor(std::string_view input) : choices_(input) {}

  void run() {
    constexpr std::array kActions{&Visitor::open,       &Visitor::change,     &Visitor::callPlain, &Visitor::useControl,
                                  &Visitor::giveText,   &Visitor::useControl, &Visitor::move,      &Visitor::point,
                                  &Visitor::useKeys,    &Visitor::wait,       &Visitor::work,      &Visitor::draw,
                                  &Visitor::exportFile, &Visitor::edit};
    while (!choices_.exhausted()) {
      (this->*choices_.among(kActions))();
      // The viewer's loop does this before the next input.
      player_.tick(0);
      checkPosition();
    }
    checkLink();
  }

 private:
  /// With STACKYARD_TRACE set, a finding tells its story.
  static void trace(std::string_view action) {
    static const bool wanted = std::getenv("STACKYARD_TRACE") != nullptr;
    if (wanted) std::fputs(concat(action, "\n").c_str(), stderr);
  }

  void call(std::string_view name, const Settings& arguments = {}) {
    trace(concat(name, " ", writeFragment(arguments)));
    const Message reply = callRemote(interface_, name, Message(arguments));
    require(!reply["error"].text().starts_with("There is no call"), name);
  }

  void open() {
    if (choices_.below(4) > 0) return call(choices_.word("openLink visitLink"), {{"link", choices_.word(kLinks)}});
    const Example example = choices_.among(choices_.among(families())->examples);
    if (isSmall(*openPuzzle(readLink(example.link)))) call("visitLink", {{"link", example.link}});
  }

  void change() {
    const Setting* row = choices_.among(allSettings());
    // A draw has a budget of its own, which is far too large for a fuzzer.
    if (row == &setting::kDifficulty || contains(setting::kAssignmentSettings, row)) return;
    const Setting applying = row == &setting::kView ? viewSetting(player_.puzzle().family()) : *row;
    if (choices_.below(8) == 0) return call("restoreDefault", {{"name", row->name}});
    const std::string_view value =
        applying.choices.empty() ? choices_.word(kValues) : choices_.among(split(applying.choices, ','));
    call("change", {{"name", row->name}, {"value", value}});
  }

  void callPlain() { call(choices_.word(kPlainCalls)); }
  void exportFile() {
    player_.files().exportAs(choices_.word("text pairs csv json dot"), [](auto /*name*/, auto /*content*/) {});
  }

  void giveText() {
    const std::string bytes = choices_.below(3) == 0 ? host_.saved() : choices_.among(kTexts);
    call(choices_.word("check openFile addResults readingOf"),
         {{"bytes", bytes}, {"reading", choices_.word("  to,from pegs=0 x")}});
  }

  /// The gallery has tasks too large for a fuzzer, and `open` tries the rest of it.
  void useControl() {
    Page page = interface_.describe(choices_.below(2) == 0 ? Medium::canvas : Medium::text);
    Controls all;
    for (const Controls* list : page.controlLists()) {
      std::ranges::copy_if(*list, std::back_inserter(all), [](const Control& control) {
        return control.enabled && !control.id.starts_with("example:") && !control.id.starts_with("zoom") &&
               control.id != setting::kDifficulty.name;
      });
    }
    if (all.empty()) return;
    const Control control = choices_.among(all);
    const std::string value(control.options.empty() ? choices_.word(kValues) : choices_.among(control.options).value);
    trace(concat("control ", control.id, " ", value));
    player_.guarded([&] { control.run(value); });
  }

  void move() {
    const std::vector<Step> legal = player_.puzzle().legalSteps(player_.timeline().position(), 20);
    const auto any = [this] { return choices_.below(8) - 1; };
    const Step step =
        legal.empty() || choices_.below(4) == 0 ? Step{{any(), any(), any(), any()}} : choices_.among(legal);
    trace("move");
    const bool mayMove = player_.attempt() != nullptr && player_.comparison() == nullptr;
    for (const Move& each : mayMove ? step : Step()) player_.attempt()->move(each);
  }

  void point() {
    DragController& drag = stage_.drag();
    const std::span targets = drag.targets();
    const Point at = targets.empty() || choices_.below(8) == 0 ? Point{-5, -5} : choices_.among(targets).box.centre();
    const int action = choices_.below(3);
    trace(concat(std::array{"press", "hover", "release"}[action], " ", decimal(at.x, 0), " ", decimal(at.y, 0)));
    if (action == 0) drag.press(at);
    if (action == 1) drag.hover(at);
    if (action == 2) drag.release(at);
  }

  void useKeys() {
    DragController& drag = stage_.drag();
    const char key = choices_.among(std::string_view("ABCDZ<> !"));
    trace(concat("key ", key));
    if (key == '<' || key == '>') return drag.moveCursor(key == '<' ? -1 : 1);
    if (key == ' ') return drag.pressCursor();
    if (key == '!') return drag.letGo();
    drag.pressLetter(key);
  }

  void edit() {
    const int side = choices_.below(3);
    trace(concat("edit ", side));
    player_.setEditing(side == 2 ? std::nullopt : std::optional(static_cast<Side>(side)));
  }

  void wait() {
    const double seconds = choices_.among(std::array{0.01, 0.2, 1.0, 30.0});
    trace(concat("wait ", decimal(seconds, 2)));
    player_.tick(seconds);
  }

  void work() {
    const bool dies = engine_.waiting() > 0 && choices_.below(8) == 0;
    trace(dies ? "a worker dies" : "work");
    dies ? engine_.killNext() : engine_.runAll();
  }

  void draw() {
    call("change", {{"name", "tab"}, {"value", choices_.among(split(setting::kTab.choices, ','))}});
    call("mirror");
    const Picture picture = stage_.draw(choices_.among(kAreas), palette(false));
    for (const Picture::Layer& layer : picture.layers()) {
      require(std::ranges::all_of(layer.shapes, isFinite, &Shape::box));
    }
    require(std::ranges::all_of(picture.targets(), isFinite, &Target::box));
  }

  /// No item is doubled, the step that led here was legal, and a solution does solve.
  void checkPosition() const {
    const Puzzle& puzzle = player_.puzzle();
    const Timeline& timeline = player_.timeline();
    require(timeline.step() >= 0 && timeline.step() <= timeline.length());
    std::set<Item> items;
    for (const Stack& stack : timeline.position()) {
      for (const Item item : stack) require(items.insert(item).second);
    }
    Position position = puzzle.start();
    if (timeline.step() > 0) {
      position = timeline.plan().positionAfter(timeline.step() - 1);
      Step step = timeline.plan().step(timeline.step() - 1);
      require(!takeStep(puzzle, position, step));
    }
    require(position == timeline.position());
    const Solution& solution = player_.solution();
    // A round of the experiment has a goal of its own.
    if (solution.plan && player_.experiment() == nullptr)
      require(puzzle.isGoal(solution.plan->positionAfter(solution.plan->length())));
  }

  void checkLink() {
    if (player_.experiment() != nullptr) return;
    const std::string link = writeFragment(settingsToShare(player_));
    Player receiver(engine_);
    require(receiver.openLink(link), concat(link, "\n", receiver.notice().text.english()));
    // A finish that is too long to list is constructed afresh, perhaps along another way.
    if (player_.attempt() != nullptr && player_.timeline().step() > player_.attempt()->steps().length()) return;
    // An exercise that was solved before a restart is unsolved for the receiver.
    if (player_.comparison() != nullptr && !receiver.helpAllowed()) return;
    requireEqual(concat(link, " shows ", writePosition(receiver.puzzle(), receiver.firstTimeline().position())),
                 concat(link, " shows ", writePosition(player_.puzzle(), player_.firstTimeline().position())));
  }

  Choices choices_;
  testing::QueuedEngine engine_{kBudget.work};
  Player player_{engine_};
  Stage stage_{player_};
  testing::QuietHost host_;
  Interface interface_{stage_, host_};
};

}  // namespace

void fuzz(std::string_view input) { Visitor(input).run(); }

}  // namespace stackyard::fuzzing
