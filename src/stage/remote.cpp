#include "stage/remote.hpp"

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "formats/link.hpp"
#include "jobs/codec.hpp"
#include "player/linking.hpp"
#include "puzzles/catalog.hpp"
#include "stage/controls.hpp"
#include "stage/mirror.hpp"
#include "stage/narration.hpp"
#include "stage/reading.hpp"

namespace stackyard {
namespace {

struct Call {
  Stage& stage;
  Player& player;
  const Message& arguments;
  const Files::Saver& save;
  Message reply;

  [[nodiscard]] const std::string& text(std::string_view name) const { return arguments[name].text(); }

  [[nodiscard]] Attempt& attempt() const {
    if (player.attempt() == nullptr) reject("That needs the mode play or exercise.");
    return *player.attempt();
  }

  void requireHelp() const {
    if (!player.helpAllowed()) reject("An exercise gives no help until it is solved.");
  }

  [[nodiscard]] Attempt& helpedAttempt() const {
    requireHelp();
    return attempt();
  }

  [[nodiscard]] Checker& checker() const {
    requireHelp();
    return player.checker();
  }

  [[nodiscard]] std::string base() const {
    const std::string given = player.page().text(setting::kBase);
    return given.empty() ? text("base") : given;
  }
};

/// The element's public `state`, and what the element needs to notice changes.
void readState(Call& call) {
  const Player& player = call.player;
  const Timeline& timeline = player.timeline();
  const Solution& solution = player.solution();
  const Attempt* attempt = player.attempt();
  const Solution& best = player.search().solution();
  const bool faulty = player.notice().tone == Tone::bad || player.notice().tone == Tone::warning;
  call.reply.set("step", timeline.step())
      .set("length", attempt != nullptr && solution.plan ? solution.plan->length() : timeline.length())
      .set("status", nameOf(solution.status()))
      .set("position", writePosition(player.puzzle(), timeline.position()))
      .set("mode", player.page().text(setting::kMode))
      .set("error", faulty ? player.notice().text : "")
      .set("optimum",
           solution.status() == Status::optimal || best.status() == Status::optimal ? best.lowerBound.toString() : "")
      .flag("playing", timeline.playing())
      .flag("searching", player.search().running())
      .flag("atGoal", player.puzzle().isGoal(timeline.position()))
      .flag("assisted", attempt != nullptr && attempt->assisted())
      .set("loads", player.loads())
      .set("notices", player.notices());
}

void makeLink(Call& call) {
  const std::string base = call.base();
  call.reply.set("link", writeLink(base, settingsToShare(call.player))).flag("local", worksOnlyHere(base));
}

/// What brings this very moment back when it is loaded.
Settings snapshot(const Player& player) {
  Settings settings = settingsToResume(player);
  if (player.page().has(setting::kBase.name)) settings.set(setting::kBase.name, player.page().raw(setting::kBase.name));
  return settings;
}

/// For the share dialog, which has its own way to say why there is no link.
void describeShare(Call& call) {
  const Player& player = call.player;
  const std::string base = call.base();
  call.reply.set("title", narrateTitle(player)).set("name", player.puzzle().family().name).set("base", base);
  call.reply.flag("local", worksOnlyHere(base)).flag("hasPlan", player.helpAllowed() && player.solution().plan);
  try {
    const Settings settings = settingsToShare(player);
    call.reply.set("settings", Message(settings)).set("fragment", writeFragment(settings));
    call.reply.set("link", writeLink(base, settings));
  } catch (const InputError& error) {
    call.reply.set("fault", error.what());
  }
}

/// For the dialogs, which wait for a file or a check.
void readChores(Call& call) {
  const auto describe = [](const auto& chore) {
    return Message().flag("busy", chore.busy()).set("failure", chore.failure());
  };
  call.reply.set("files", describe(call.player.files())).set("check", describe(call.player.checker()));
  call.reply.set("exports", Message(call.player.files().exports())).set("readingHelp", kReadingHelp);
}

void nameReading(Call& call) {
  if (const auto reading = readingOf(call.player, call.text("bytes"))) {
    call.reply.set("reading", kReadingNames[std::to_underlying(*reading)]);
  }
}

void saveResults(Call& call) {
  if (const auto& experiment = call.player.experiment()) {
    call.save(experiment->fileName(), writeTrialRows(experiment->rows()));
  }
}

void checkList(Call& call) {
  call.checker().check(call.text("bytes"), call.text("reading"));
  call.player.change(setting::kTab.name, "check");
}

/// For the address bar, which gets the puzzle without its plan where both would be too long, and else nothing.
void makeFragment(Call& call) {
  Settings settings = snapshot(call.player);
  std::string fragment = writeFragment(settings);
  if (fragment.size() > kLongestLink) {
    settings.erase(setting::kPlan.name);
    fragment = writeFragment(settings);
  }
  call.reply.set("fragment", fragment.size() > kLongestLink ? "" : fragment);
}

/// `live` are those that change without the puzzle being loaded again.
void listSettingNames(Call& call) {
  std::vector<std::string> names;
  for (const Setting* row : allSettings()) names.emplace_back(row->name);
  std::vector<std::string> live{std::string(setting::kBase.name)};
  for (const Setting* row : setting::kPageSettings) live.emplace_back(row->name);
  call.reply.set("names", Message(names)).set("live", Message(live));
}

/// Like a link, settings may name their version.
void loadGiven(Call& call) {
  Settings settings = call.arguments.settings();
  if (settings.has("v")) checkVersion(settings.raw("v"));
  settings.erase("v");
  call.player.load(settings);
}

void restoreDefault(Call& call) {
  if (const Setting* row = findSetting(call.text("name"))) call.player.restoreDefault(*row);
}

struct Command {
  std::string_view name;
  void (*run)(Call& call);
};

constexpr auto kCommands = std::to_array<Command>({
    {"state", readState},
    {"link", makeLink},
    {"fragment", makeFragment},
    {"snapshot", [](Call& call) { call.reply.set("settings", Message(snapshot(call.player))); }},
    {"readLink", [](Call& call) { call.reply.set("settings", Message(readLink(call.text("link")))); }},
    {"settingNames", listSettingNames},
    {"share", describeShare},
    {"chores", readChores},
    {"readingOf", nameReading},
    {"mirror", [](Call& call) { call.reply = mirrorStage(call.stage); }},
    {"mirrorTab", [](Call& call) { call.reply = mirrorTab(call.stage, call.text("name")); }},

    {"load", loadGiven},
    {"openLink", [](Call& call) { call.player.openLink(call.text("link")); }},
    {"change", [](Call& call) { call.player.change(call.text("name"), call.text("value")); }},
    {"restoreDefault", restoreDefault},
    {"scramble", [](Call& call) { scramble(call.player); }},
    {"openFile", [](Call& call) { call.player.files().open(call.text("bytes")); }},
    {"export", [](Call& call) { call.player.files().exportAs(call.text("format"), call.save); }},
    {"findExports", [](Call& call) { call.player.files().findExports(); }},
    {"cancelFile", [](Call& call) { call.player.files().cancel(); }},
    {"example", [](Call& call) { call.player.openExample({.link = call.text("link")}); }},
    {"check", checkList},
    {"reread", [](Call& call) { call.checker().reread(call.text("reading")); }},
    {"accept", [](Call& call) { call.checker().accept(call.text("offer")); }},
    {"notify",
     [](Call& call) { call.player.notify(call.arguments.has("bad") ? Tone::bad : Tone::plain, call.text("text")); }},
    {"reduceMotion", [](Call& call) { call.player.setReducedMotion(call.arguments.has("on")); }},

    {"play", [](Call& call) { call.player.play(); }},
    {"pause", [](Call& call) { call.player.steer().pause(); }},
    {"forward", [](Call& call) { call.player.steer().stepForward(); }},
    {"back", [](Call& call) { call.player.steer().stepBack(); }},
    {"last", [](Call& call) { call.player.seek(call.player.timeline().length()); }},
    {"cancel", [](Call& call) { call.player.cancelSearch(); }},
    {"showBest", [](Call& call) { call.player.showBestPlan(); }},

    {"move", [](Call& call) { call.attempt().move(moveFrom(call.arguments)); }},
    {"advanceExperiment", [](Call& call) { call.player.advanceExperiment(); }},
    {"saveResults", saveResults},
    {"addResults", [](Call& call) { call.player.addResults(call.text("name"), call.text("bytes")); }},
    {"commit", [](Call& call) { call.attempt().commit(); }},
    {"undo", [](Call& call) { call.attempt().undo(); }},
    {"restart", [](Call& call) { call.attempt().restart(); }},
    {"hint", [](Call& call) { call.helpedAttempt().askForHint(); }},
    {"finish", [](Call& call) { call.helpedAttempt().askToFinish(); }},
});

}  // namespace

Message callRemote(Stage& stage, std::string_view name, const Message& arguments, const Files::Saver& save) {
  Player& player = stage.player();
  Call call{.stage = stage, .player = player, .arguments = arguments, .save = save, .reply = Message()};
  const int noticesBefore = player.notices();
  player.guarded([&] {
    const auto command = std::ranges::find(kCommands, name, &Command::name);
    if (command == kCommands.end()) reject("There is no call ", inQuotes(name), ".");
    command->run(call);
  });
  if (player.notices() != noticesBefore && player.notice().tone == Tone::bad)
    call.reply.set("error", player.notice().text);
  return std::move(call.reply);
}

}  // namespace stackyard
