#include "interface/remote.hpp"

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/simulator.hpp"
#include "export/printing.hpp"
#include "formats/link.hpp"
#include "formats/link_settings.hpp"
#include "formats/packed_plan.hpp"
#include "interface/mirror.hpp"
#include "interface/presenting.hpp"
#include "player/linking.hpp"
#include "player/loading.hpp"
#include "player/proof.hpp"
#include "puzzles/catalog.hpp"
#include "search/transposition_table.hpp"
#include "stage/narration.hpp"
#include "stage/reading.hpp"

namespace stackyard {
namespace {

struct RemoteCall {
  Interface& interface;
  Player& player;
  const Message& arguments;
  Message reply;

  [[nodiscard]] const std::string& text(std::string_view name) const { return arguments[name].text(); }

  [[nodiscard]] std::string render(const Text& words) const { return player.catalogue().render(words); }

  [[nodiscard]] std::string base() const {
    const std::string given = player.page().text(setting::kBase);
    return given.empty() ? text("base") : given;
  }
};

std::int64_t hashOf(const Position& position) {
  std::uint64_t hash = 0;
  for (const Stack& stack : position) {
    for (const Item item : stack) hash = Fingerprint::of(hash + item + 2).hash;
    hash = Fingerprint::of(hash + 1).hash;
  }
  return static_cast<std::int64_t>(hash);
}

/// The element's public `state`, and what the element needs to notice changes.
void readState(RemoteCall& call) {
  const Player& player = call.player;
  const Timeline& timeline = player.firstTimeline();
  const bool comparing = player.comparison() != nullptr;
  const Timeline& steps = comparing ? player.transport() : timeline;
  const Solution& solution = player.solution();
  const Attempt* attempt = player.attempt();
  const Solution& best = player.search().solution();
  const bool faulty = player.notice().tone == Tone::bad || player.notice().tone == Tone::warning;
  const bool drawing = player.awaitsDraw() && player.draw().failure.empty();
  const bool proven = solution.status() == Status::optimal || best.status() == Status::optimal;
  call.reply.set("step", steps.step())
      .set("length", attempt != nullptr && solution.plan && !comparing ? solution.plan->length() : steps.length())
      .set("status", nameOf(solution.status()))
      .set("arrangement", concat(hashOf(timeline.position())))
      .set("mode", player.page().text(setting::kMode))
      .set("error", faulty ? call.render(player.notice().text) : "")
      .set("optimum", proven && !best.timeBound ? best.lowerBound.toString() : "")
      .flag("playing", player.transport().playing())
      .flag("searching", player.search().running() || drawing || (comparing && player.comparison()->searching()))
      .flag("drawing", drawing)
      .flag("assigned", player.draw().assignment)
      .set("requests", player.requests())
      .flag("atGoal", attempt != nullptr ? attempt->finished() : player.puzzle().isGoal(timeline.position()))
      .flag("assisted", attempt != nullptr && attempt->assisted())
      .flag("inGallery", player.page().raw(setting::kTab.name) == "gallery" && isOnOffer(player.page(), "settings"))
      .flag("hasPast", player.history().previous().has_value())
      .set("entry", player.history().current())
      .set("loads", player.loads())
      .set("notices", player.notices());
}

/// Apart from the state, which is read many times a frame, since a large one takes long to write.
void readPosition(RemoteCall& call) {
  const Player& player = call.player;
  const Puzzle& puzzle = player.experiment() != nullptr ? player.task() : player.puzzle();
  call.reply.set("position", writePosition(puzzle, player.firstTimeline().position()));
}

/// A program travels in a link only if it fits.
Settings fitted(Settings settings, std::string_view base) {
  if (settings.has(setting::kCode.name) && base.size() + writeFragment(settings).size() >= kLongestLink) {
    settings.erase(setting::kCode.name);
  }
  return settings;
}

void makeLink(RemoteCall& call) {
  const std::string base = call.base();
  call.reply.set("link", writeLink(base, fitted(settingsToShare(call.player), base)))
      .flag("local", worksOnlyHere(base));
}

/// What brings this very moment back when it is loaded.
Settings snapshot(const Player& player, std::size_t longest = SIZE_MAX) {
  Settings settings = settingsToResume(player, longest);
  if (player.page().has(setting::kBase.name)) settings.set(setting::kBase.name, player.page().raw(setting::kBase.name));
  return settings;
}

/// For the share dialog, which has its own way to say why there is no link.
void describeShare(RemoteCall& call) {
  const Player& player = call.player;
  const std::string base = call.base();
  call.reply.set("title", call.render(narrateTitle(player)))
      .set("name", player.puzzle().family().name)
      .set("base", base);
  call.reply.flag("local", worksOnlyHere(base)).flag("hasPlan", player.helpAllowed() && player.solution().plan);
  call.reply.flag("helpAllowed", player.helpAllowed()).flag("hasProof", proofOnTimeline(player).has_value());
  call.reply.flag("searched", player.search().wasNeeded()).set("steps", player.timeline().length());
  call.reply.flag("startsByItself", player.puzzle().givenStart() != player.puzzle().start());
  const Attempt* attempt = player.experiment() == nullptr ? player.attempt() : nullptr;
  call.reply.flag("hasOwnMoves", attempt != nullptr && attempt->steps().size() > 0);
  try {
    const Settings settings = settingsToShare(player);
    call.reply.set("settings", Message(settings)).set("fragment", writeFragment(settings));
    call.reply.set("link", writeLink(base, fitted(settings, base)));
  } catch (const InputError& error) {
    call.reply.set("fault", call.render(error.text()));
  }
}

/// For the dialogs, which wait for a file or a check.
void readPending(RemoteCall& call) {
  Player& player = call.player;
  const auto describe = [&call](const auto& operation) {
    return Message().flag("busy", operation.busy()).set("failure", call.render(operation.failure()));
  };
  call.reply.set("files", describe(player.files())).set("check", describe(player.checker()));
  call.reply.set("readingHelp", call.render(kReadingHelp));
  call.reply.flag("mayCheck", player.helpAllowed() && isOnOffer(player.page(), "check"));
}

void nameReading(RemoteCall& call) {
  if (const auto reading = readingOf(call.player, call.text("bytes"))) {
    call.reply.set("reading", kReadingNames[std::to_underlying(*reading)]);
  }
}

void checkList(RemoteCall& call) {
  if (!(call.arguments.has("run") ? call.player.runsAllowed() : call.player.helpAllowed()))
    reject("An exercise gives no help until it is solved.");
  call.player.checker().check(call.text("bytes"), call.text("reading"), call.arguments["run"]);
  if (!call.arguments.has("run")) call.player.change(setting::kTab.name, "check");
}

/// For the editor: the program, its task, and the lines of the calls under way, of which the last is the present one.
void readProgram(RemoteCall& call) {
  Player& player = call.player;
  Settings chosen = chosenSettings(player.given());
  chosen.merge(player.budget());
  call.reply.set("page", Message(player.page())).set("given", Message(player.given())).set("chosen", Message(chosen));
  call.reply.set("puzzle", player.task().family().name).set("verdict", player.checker().verdictOnRun());
  call.reply.flag("helpAllowed", player.runsAllowed());
  const GivenList* list = player.list();
  if (list == nullptr) return;
  call.reply.set("run", list->run);
  if (!list->calls) return;
  const CallState state =
      list->calls->stateAt(list->calls->eventAt(player.timeline().step(), player.timeline().event()));
  std::string lines;
  for (const Call& each : state.stack) lines += concat(each.calledAt, ",");
  call.reply.set("lines", concat(lines, state.event.line)).flag("atEnd", state.index + 1 == list->calls->size());
}

/// For web/src/assignment: how the task was drawn, and the attempt at it.
void readAssignment(RemoteCall& call) {
  const Player& player = call.player;
  call.reply.set("request", Message(player.draw().request)).set("drawn", player.draw().result);
  call.reply.set("given", Message(player.given())).set("page", Message(player.page()));
  call.reply.flag("programmed", player.draw().request.boolean(setting::kProgrammed));
  if (const Attempt* attempt = player.attempt(); attempt != nullptr && !attempt->assisted()) {
    StoredPlan taken = attempt->steps();
    taken.truncate(std::min(taken.size(), static_cast<std::size_t>(player.timeline().step().toUint64())));
    if (taken.size() > 0) call.reply.set("plan", packPlan(player.task(), taken.steps()));
  }
}

/// An answer that is kept may have been damaged, which is no fault of the user's.
void replayAnswer(RemoteCall& call) {
  try {
    const auto puzzle = openPuzzle(call.arguments["settings"].settings());
    const Replay replayed = replay(*puzzle, unpackPlan(*puzzle, call.text("plan")).steps);
    call.reply.set("steps", replayed.plan->size()).flag("solved", replayed.solves());
  } catch (const InputError&) {
    call.reply.set("steps", 0);
  }
}

/// For the address bar, which gets nothing where even the puzzle is too long.
void makeFragment(RemoteCall& call) {
  const std::string fragment = writeFragment(fitted(snapshot(call.player, kLongestLink), {}));
  call.reply.set("fragment", fragment.size() > kLongestLink ? "" : fragment);
}

/// `live` are those that change without the puzzle being loaded again.
void listSettingNames(RemoteCall& call) {
  std::vector<std::string> names;
  std::vector<std::string> live;
  for (const Setting* row : allSettings()) {
    names.emplace_back(row->name);
    if (isPageSetting(row->name)) live.emplace_back(row->name);
  }
  call.reply.set("names", Message(names)).set("live", Message(live));
}

/// Like a link, settings may name their version.
void loadGiven(RemoteCall& call) {
  Settings settings = call.arguments.settings();
  if (settings.has("v")) checkVersion(settings.raw("v"));
  settings.erase("v");
  call.player.load(settings);
}

void restoreDefault(RemoteCall& call) {
  if (const Setting* row = findSetting(call.text("name"))) call.player.restoreDefault(*row);
}

/// For the HTML, which grows with the canvas.
void readScale(RemoteCall& call) {
  const double scale =
      interfaceScale(call.player, {call.arguments["width"].number(), call.arguments["height"].number()});
  call.reply.set("scale", decimal(scale, 3)).flag("presenting", isPresenting(call.player));
}

struct Command {
  std::string_view name;
  void (*run)(RemoteCall& call);
};

constexpr auto kCommands = std::to_array<Command>({
    {"state", readState},
    {"position", readPosition},
    {"language", [](RemoteCall& call) { call.reply.set("lang", call.player.language()); }},
    {"theme", [](RemoteCall& call) { call.reply.set("theme", call.player.page().text(setting::kTheme)); }},
    {"link", makeLink},
    {"fragment", makeFragment},
    {"snapshot", [](RemoteCall& call) { call.reply.set("settings", Message(snapshot(call.player))); }},
    {"readLink", [](RemoteCall& call) { call.reply.set("settings", Message(readLink(call.text("link")))); }},
    {"settingNames", listSettingNames},
    {"share", describeShare},
    {"pending", readPending},
    {"readingOf", nameReading},
    {"program", readProgram},
    {"assignment", readAssignment},
    {"replayAnswer", replayAnswer},
    {"writeLink",
     [](RemoteCall& call) {
       const std::string base = call.base();
       const Settings settings = call.arguments["settings"].settings();
       const std::string fragment = writeFragment(settings);
       call.reply.set("fragment", fragment).set("base", base).flag("local", worksOnlyHere(base));
       if (3 * base.size() + fragment.size() < kLongestLink) call.reply.set("link", writeLink(base, settings));
     }},
    {"mirror", [](RemoteCall& call) { call.reply = describeMirror(call.interface); }},
    {"scale", readScale},
    {"pageKey",
     [](RemoteCall& call) { call.interface.press(call.text("key") == "PageUp" ? Key::pageUp : Key::pageDown); }},
    {"act", [](RemoteCall& call) { call.interface.act(call.text("id"), call.text("value")); }},

    {"load", loadGiven},
    {"openLink", [](RemoteCall& call) { call.player.openLink(call.text("link")); }},
    {"visitLink", [](RemoteCall& call) { call.player.visitLink(call.text("link")); }},
    {"restore",
     [](RemoteCall& call) { call.reply.flag("restored", call.player.restore(call.arguments["entry"].integer())); }},
    {"change", [](RemoteCall& call) { call.player.change(call.text("name"), call.text("value")); }},
    {"restoreDefault", restoreDefault},
    {"reopenAssignment", [](RemoteCall& call) { call.player.reopenAssignment(call.arguments.settings()); }},
    {"keepAnswers", [](RemoteCall& call) { call.player.keepAnswers(call.text("answers")); }},
    {"play", [](RemoteCall& call) { call.player.play(); }},
    {"pause", [](RemoteCall& call) { call.player.pause(); }},

    {"openFile", [](RemoteCall& call) { call.player.files().open(call.text("bytes"), call.arguments); }},
    {"sheet", [](RemoteCall& call) { call.reply.set("sheet", call.player.files().sheet()); }},
    {"cancelFile", [](RemoteCall& call) { call.player.files().cancel(); }},
    {"exportRequest",
     [](RemoteCall& call) {
       call.reply = call.player.files().exportRequest(call.text("format"), call.arguments.has("ownMoves"));
     }},
    {"figureRequest", [](RemoteCall& call) { call.reply = call.player.files().figureRequest(); }},
    {"figuresToPrint",
     [](RemoteCall& call) { call.reply.set("figures", Message(svg::figuresToPrint(call.interface.stage()))); }},
    {"check", checkList},
    {"cancelCheck", [](RemoteCall& call) { call.player.checker().accept("cancel"); }},
    {"forgetVerdict", [](RemoteCall& call) { call.player.checker().forget(); }},
    {"addResults", [](RemoteCall& call) { call.player.files().addResults(call.arguments["files"]); }},
    {"notify",
     [](RemoteCall& call) {
       call.player.notify(call.arguments.has("bad") ? Tone::bad : Tone::plain, verbatim(call.text("text")));
     }},
    {"defaultLanguage", [](RemoteCall& call) { call.player.setDefaultLanguage(call.text("code")); }},
    {"reduceMotion", [](RemoteCall& call) { call.player.setReducedMotion(call.arguments.has("on")); }},
});

}  // namespace

Message callRemote(Interface& interface, std::string_view name, const Message& arguments) {
  Player& player = interface.stage().player();
  RemoteCall call{.interface = interface, .player = player, .arguments = arguments, .reply = Message()};
  const int noticesBefore = player.notices();
  player.guarded([&] {
    const auto command = std::ranges::find(kCommands, name, &Command::name);
    if (command == kCommands.end()) reject("There is no call {name}.", inQuotes(name));
    command->run(call);
  });
  if (player.notices() != noticesBefore && player.notice().tone == Tone::bad)
    call.reply.set("error", call.render(player.notice().text));
  return std::move(call.reply);
}

}  // namespace stackyard
