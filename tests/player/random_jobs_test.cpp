// Random sessions of a user, each step of which must keep what it didn't touch.
#include <algorithm>
#include <map>
#include <set>

#include "core/notation.hpp"
#include "core/random.hpp"
#include "core/ranges.hpp"
#include "formats/link.hpp"
#include "player/linking.hpp"
#include "player/player.hpp"
#include "puzzles/catalog.hpp"
#include "support/queued_engine.hpp"
#include "support/testing.hpp"

namespace stackyard {
namespace {

using Stacks = std::vector<NamedStack>;
/// The task by setting, with implied values, and a pile as its sorted arcs.
using Parts = std::map<std::string, std::string>;

constexpr std::array kFirstTasks{
    "discs=4",
    "discs=5&seed=3&rule=relaxed",
    "start=4,1/3/2/&goal=/4,2//3,1&graph=AB,BC,CD,DA",
    "puzzle=premarshal&stacks=4&fill=2",
    "puzzle=premarshal&start=9,2/7,1,6/3,8,4/&tiers=4&ids=a,b/c,d,e/f,g,h/&labels=N/E/S/W&zones=*/1-9/*/2-7",
    "puzzle=premarshal&start=3,2,1/5,4/6/&goal=/6/5,4/3,2,1&ids=a,b,c/d,e/f/",
    "puzzle=retrieve&start=1,3,2/2,1/3,2&tiers=4&restricted=false&ids=a,b,c/d,e/f,g",
    "puzzle=pile&elements=6&seed=2",
    "puzzle=pile&start=left,beam,deck/right&goal=deck,left/beam,right&places=3",
    "puzzle=shunt&wagons=5&seed=2",
    "puzzle=shunt&start=coal,oil/wood/milk&goal=oil,coal/*/*&headshunt=2",
};

Stacks stacksIn(std::string_view text) { return readStacks(text, "start", Wildcards::allowed); }

std::string arcsIn(std::string_view chains) {
  std::set<std::string> arcs;
  for (const NamedStack& chain : stacksIn(chains)) {
    for (std::size_t i = 0; i < chain.names.size(); ++i) {
      arcs.insert(chain.names[i]);
      if (i > 0) arcs.insert(chain.names[i - 1] + "," + chain.names[i]);
    }
  }
  return join(std::vector(arcs.begin(), arcs.end()), "/");
}

Parts partsOf(const Puzzle& task) {
  Parts parts{{"puzzle", std::string(task.family().name)}};
  for (const auto& [name, value] : task.effectiveSettings()) {
    const bool isPile = task.family().name == "pile" && (name == "start" || name == "goal");
    // These three only tell how the start came about.
    if (!value.empty() && name != "seed" && name != "fill" && name != "alike")
      parts[name] = isPile ? arcsIn(value) : value;
  }
  return parts;
}

/// The names that a part holds, wherever they stand.
std::multiset<std::string> namesIn(std::string_view text) {
  std::multiset<std::string> names;
  for (const NamedStack& stack : stacksIn(text)) names.insert(stack.names.begin(), stack.names.end());
  return names;
}

/// Whether editing `edited` may change `part` from `before` to `after` without a notice.
bool mayFollow(std::string_view edited, std::string_view part, const std::string& before, const std::string& after) {
  const auto isAmong = [](std::string_view name, std::string_view names) { return contains(split(names, ' '), name); };
  constexpr std::string_view kSizes = "discs pegs stacks elements wagons sidings";
  if (edited == part || (edited == "rule" && part == "tolerance")) return true;
  // These apply only to a block, or with a crane.
  const bool comesOrGoes = before.empty() || after.empty();
  if (comesOrGoes && (edited == "bays" ? part == "across" : isAmong(edited, "crane minutes") && part == "objective"))
    return true;
  // A scramble fills an empty task.
  if (edited == "seed") return (isAmong(part, "start goal") && !after.empty()) || before == "0";
  if (!isAmong(edited, "start goal") && !isAmong(edited, kSizes)) return false;
  if (isAmong(part, "discs pegs stacks elements wagons")) return isAmong(edited, "start goal");
  if (!isAmong(part, "start goal ids labels zones")) return false;
  // These make room or move along, but lose no name. A tower's discs are only counted.
  return edited == "discs" || std::ranges::includes(namesIn(after), namesIn(before));
}

class RandomSession {
 public:
  RandomSession(std::uint64_t seed, const char* link) : random_(seed) {
    REQUIRE(player_.openLink(concat(link, "&tab=settings")));
  }

  void act() {
    switch (random_.below(8)) {
      case 0:
        return drag();
      case 1:
        return pastePosition();
      case 2:
        return undoAndRedo();
      case 3:
      case 4:
        return typePosition();
      default:
        return changeSetting();
    }
  }

  void changeTask() { random_.below(2) == 0 ? changeSetting() : drag(); }

  /// Does something with the timeline or the search, and then opens a link to it, or reloads.
  void useAndReopen() {
    for (int action = random_.below(6); action >= 0; --action) use();
    checkReopens(writeFragment(settingsToShare(player_)), false);
    const std::string address = writeFragment(settingsToResume(player_));
    checkReopens(address, true);
    if (random_.below(3) == 0) REQUIRE(player_.openLink(address));
  }

  /// Back to the first task, through every one on the way.
  void undoAll() {
    while (player_.history().previous()) undo();
  }

  [[nodiscard]] std::size_t changes() const { return left_.size(); }

 private:
  [[nodiscard]] std::string screen() const {
    return writeFragment(settingsToShare(player_)) + " " + writeFragment(player_.draft());
  }

  template <class Range>
  auto pick(const Range& range) {
    return range[random_.below(static_cast<int>(std::size(range)))];
  }

  void use() {
    Attempt* attempt = player_.attempt();
    const int kind = random_.below(attempt != nullptr ? 12 : 6);
    if (kind == 0) player_.change("mode", pick(std::array{"watch", "play", "play", "exercise"}));
    if (kind == 1) player_.seek(random_.below(8));
    if (kind == 2) random_.below(2) == 0 ? player_.cancelSearch() : engine_.runAll();
    if (kind == 3) engine_.runAll();
    if (kind == 4) player_.change("tab", pick(std::array{"check", "moves"}));
    if (kind == 5 && player_.helpAllowed()) review();
    if (kind == 6 && player_.helpAllowed()) random_.below(2) == 0 ? attempt->askForHint() : attempt->askToFinish();
    if (kind > 6) {
      for (const Move& move : someStep(player_.timeline().position())) attempt->move(move);
      attempt->commit();
    }
    player_.tick(0);
  }

  /// Usually a legal one.
  Step someStep(const Position& position) {
    const std::vector<Step> legal = player_.puzzle().legalSteps(position, 20);
    return legal.empty() || random_.below(5) == 0 ? Step{{.from = 0, .to = 0}} : pick(legal);
  }

  void review() {
    std::vector<Step> steps;
    Position position = player_.puzzle().start();
    while (random_.below(6) != 0) {
      if (takeStep(player_.puzzle(), position, steps.emplace_back(someStep(position)))) break;
    }
    player_.showList(judgeList(player_.puzzle(), steps));
  }

  /// All that a link must bring back.
  static std::string momentOf(const Player& player) {
    const Timeline& timeline = player.timeline();
    std::string moment = concat(player.page().raw("mode"), " at ", timeline.step(), " of ", timeline.length(), ":");
    for (Count step = 0; step <= std::min(timeline.length(), Count(40)); step += 1) {
      moment += concat(" ", writePosition(player.puzzle(), timeline.plan().positionAfter(step)));
    }
    if (player.list() != nullptr) moment += player.list()->replayed.refusal ? " illegal" : " listed";
    if (const Attempt* attempt = player.attempt()) {
      moment += concat(" illegal ", attempt->refusals(), attempt->assisted() ? " assisted" : "", " wasted");
      for (const Count& step : attempt->record().wasted) moment += concat(" ", step);
    }
    return moment;
  }

  void checkReopens(const std::string& link, bool reload) {
    INFO(link);
    testing::QueuedEngine engine(200);
    Player receiver(engine);
    REQUIRE(receiver.openLink(link));
    REQUIRE(partsOf(receiver.task()) == partsOf(player_.task()));
    REQUIRE(receiver.notice().text.english() == "");
    REQUIRE(momentOf(receiver) == momentOf(player_));
    if (reload && player_.mode() != Mode::exercise) {
      REQUIRE_FALSE(player_.search().solution().beats(receiver.search().solution()));
    }
    // The receiver's own search may not replace what was sent, nor prove more than the sender's task allows.
    const bool settled = player_.attempt() != nullptr || (!player_.awaitedStep() && player_.timeline().length() > 0);
    engine.runAll();
    if (settled) REQUIRE(momentOf(receiver) == momentOf(player_));
    if (receiver.solution().status() == Status::optimal)
      REQUIRE_FALSE(player_.search().solution().beats(receiver.solution()));
  }

  /// Runs an edit of the setting `edited`, which may complete the draft.
  void checkEdit(std::string_view edited, const std::function<void()>& edit) {
    Parts before = partsOf(player_.task());
    const std::string screenBefore = screen();
    const Settings draft = player_.draft();
    const int entry = player_.history().current();
    player_.notify(Tone::plain, {});
    INFO(screenBefore, " edited in ", std::string(edited));
    edit();
    Parts after = partsOf(player_.task());
    const std::string notice = player_.notice().text.english();
    INFO(screen(), " ", notice);
    if (player_.history().current() == entry) {
      REQUIRE(after == before);
      return;
    }
    left_[entry] = screenBefore;
    REQUIRE(player_.notice().tone != Tone::bad);
    REQUIRE(after["puzzle"] == before["puzzle"]);
    for (const auto& [part, value] : after) before.try_emplace(part);
    for (const auto& [part, value] : before) {
      const auto explains = [&](std::string_view name) { return mayFollow(name, part, value, after[part]); };
      if (value == after[part] || explains(edited)) continue;
      if (player_.draft().empty() && std::ranges::any_of(draft, explains, &Settings::Entry::first)) continue;
      const bool towerShrank = after["puzzle"] == "hanoi" && part == "goal" && after["discs"] != before["discs"];
      INFO(part);
      REQUIRE((towerShrank || notice.contains("Undo change")));
      // No notice excuses another rule.
      REQUIRE(!contains(split("rule parallel restricted places headshunt sidings", ' '), part));
    }
  }

  void changeSetting() {
    const auto all = player_.task().family().settings;
    // The crane's figures come last, and are so many that they would crowd out the rest.
    const std::span rows(all.begin(), std::ranges::find(all, "handling", &Setting::name));
    const Setting& row = random_.below(8) == 0 ? *findSetting("seed") : *pick(rows);
    const Settings present = player_.task().effectiveSettings();
    if (row.label.empty() || (row.optional && !present.has(row.name))) return;
    std::string value = concat(parseInteger(present.raw(row.name)).value_or(2) + pick(std::array{-1, 1}));
    if (row.type == SettingType::choice) value = pick(choicesOf(row));
    if (row.type == SettingType::boolean) value = pick(std::array{"true", "false"});
    if (row.name == "sidings") value = pick(std::array{"5,3,3", "4,4,4", "3,2,2", "5,3,3,2", "6,6"});
    if (row.name == "zones") {
      Stacks zones(player_.task().start().size(), {.wildcard = true});
      zones.front() = {.names = {"1-9"}};
      value = writeStacks(zones);
    }
    checkEdit(row.name, [&] {
      if (player_.change(row.name, value) && row.name != "seed")
        REQUIRE(player_.task().effectiveSettings().raw(row.name) == value);
    });
  }

  /// The text of a side with one name moved, renamed, removed or added, or one stack more or fewer.
  std::string mutated(std::string_view side) {
    const Settings& draft = player_.draft();
    Stacks stacks = stacksIn(draft.has(side) ? draft.raw(side) : player_.task().effectiveSettings().raw(side));
    auto& from = stacks[random_.below(static_cast<int>(stacks.size()))].names;
    auto& to = stacks[random_.below(static_cast<int>(stacks.size()))].names;
    const std::string fresh = concat(random_.between(1, 9));
    const int kind = random_.below(8);
    if (kind == 0) {
      to.push_back(fresh);
    } else if (kind == 1) {
      stacks.emplace_back();
    } else if (kind == 2 && stacks.size() > 2) {
      stacks.erase(stacks.begin() + random_.below(static_cast<int>(stacks.size())));
    } else if (!from.empty()) {
      const std::string top = from.back();
      from.pop_back();
      if (kind == 3) from.push_back(fresh);
      if (kind > 4) to.push_back(top);
    }
    return writeStacks(stacks);
  }

  std::string_view someSide() { return player_.task().goal() && random_.below(2) == 0 ? "goal" : "start"; }

  void typePosition() {
    const std::string_view side = someSide();
    const std::string text = mutated(side);
    checkEdit(side, [&] {
      const bool taken = player_.change(side, text);
      const std::string shown((taken ? player_.task().effectiveSettings() : player_.draft()).raw(side));
      // A yard's position may end with its empty headshunt.
      REQUIRE((shown == text || (player_.task().family().name == "shunt" && shown + "/" == text)));
    });
    if (random_.below(3) == 0) player_.discardDraft();
  }

  void pastePosition() {
    const std::string_view side = someSide();
    const std::string text = mutated(side);
    if (text.empty()) return;
    engine_.runAll();
    checkEdit(side, [&] {
      player_.files().open(
          concat(side == "goal" || !text.contains('/') || random_.below(2) == 0 ? concat(side, ": ") : "", text));
      engine_.runAll();
    });
  }

  void drag() {
    const std::string_view side = someSide();
    const Position position = *player_.task().editable(side == "goal" ? Side::goal : Side::start);
    Stack items;
    for (const Stack& stack : position) items.insert(items.end(), stack.begin(), stack.end());
    if (items.empty()) return;
    Edit edit{.side = side == "goal" ? Side::goal : Side::start,
              .move = {.to = random_.below(static_cast<int>(position.size())), .item = pick(items)}};
    if (!position[edit.move.to].empty() && random_.below(2) == 0) edit.onto = pick(position[edit.move.to]);
    checkEdit(side, [&] { player_.edit(edit); });
    player_.setEditing(std::nullopt);
  }

  void undo() {
    const int entry = *player_.history().previous();
    REQUIRE(player_.restore(entry));
    REQUIRE(screen() == left_.at(entry));
  }

  void undoAndRedo() {
    if (!player_.history().previous()) return;
    const std::string before = screen();
    undo();
    if (random_.below(2) == 0) return;
    REQUIRE(player_.restore(*player_.history().next()));
    REQUIRE(screen() == before);
  }

  Random random_;
  testing::QueuedEngine engine_{200};
  Player player_{engine_};
  /// What was on screen when each entry of the history was left.
  std::map<int, std::string> left_;
};

}  // namespace

TEST_CASE("random edits and pastes change only what they touch or name, and undo restores everything") {
  for (const char* link : kFirstTasks) {
    std::size_t changes = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      CAPTURE(seed);
      RandomSession session(seed, link);
      for (int action = 0; action < 25; ++action) session.act();
      session.undoAll();
      changes += session.changes();
    }
    CHECK(changes >= 80);
  }
}

TEST_CASE("after random edits, moves and searches, a link or a reload opens on the very same moment") {
  for (const char* link : kFirstTasks) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      CAPTURE(seed);
      RandomSession session(seed, link);
      for (int round = 0; round < 12; ++round) {
        if (round % 4 == 3) session.changeTask();
        session.useAndReopen();
      }
    }
  }
}

}  // namespace stackyard
