#include "player/files.hpp"

#include "core/common_settings.hpp"
#include "jobs/codec.hpp"
#include "player/linking.hpp"
#include "player/player.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {

namespace {

/// A file may hold one side of a task that needs both. It then replaces that side of the task being shown.
bool loadOneSide(Player& player, const Settings& file) {
  const std::string_view family = puzzleSetting().name;
  const bool isStart = file.has(setting::kStart.name);
  const std::string_view side = (isStart ? setting::kStart : setting::kGoal).name;
  if (file != Settings{{family, player.task().family().name}, {side, file.raw(side)}}) return false;
  if (!player.change(side, file.raw(side))) return false;
  player.notify(Tone::plain, isStart
                                 ? tr("The file holds only a start, so the goal is the one from before, made to fit.")
                                 : tr("The file holds only a goal, so the start is the one from before, made to fit."));
  return true;
}

}  // namespace

void Files::open(std::string bytes) {
  Message request;
  request.set("task", "open").set("bytes", Message(std::move(bytes)));
  request.set("family", player_.task().family().name);
  run(request, [this](const Message& reply) {
    const Text remarks = sentences(textsFrom(reply["remarks"]));
    const Settings settings = reply["settings"].settings();
    if (!player_.loadPuzzle(settings) && !loadOneSide(player_, settings)) {
      failure_ = player_.notice().text;
    } else if (!remarks.empty()) {
      // Loading may have left a warning of its own.
      const Notice& notice = player_.notice();
      player_.notify(notice.tone, sentences({notice.text, remarks}));
    }
  });
}

void Files::exportAs(std::string_view format, Saver save) {
  const Puzzle& task = taskToShare(player_);
  Settings settings = settingsOf(task);
  settings.merge(player_.budget());
  Message request;
  request.set("task", "export").set("format", format).set("settings", Message(settings));
  request.set("lang", player_.language());
  Solution solution = player_.helpAllowed() ? player_.solution() : Solution();
  if (const GivenList* list = player_.list(); list != nullptr && !solution.plan) {
    request.set("list", list->packed(task));
    solution.resource.reset();
  }
  request.set("solution", toMessage(task, solution));
  run(request, [save = std::move(save)](const Message& reply) { save(reply["name"].text(), reply["content"].text()); });
}

void Files::findExports() {
  exports_.clear();
  Message request;
  request.set("task", "exports").set("settings", Message(settingsOf(player_.task())));
  exportsTicket_ = player_.engine().run(request, [this](const Message& reply) { exports_ = reply["names"].texts(); });
}

void Files::run(const Message& request, std::function<void(const Message& reply)> onSuccess) {
  failure_ = {};
  ticket_ = player_.engine().run(request, [this, onSuccess = std::move(onSuccess)](const Message& reply) {
    if (!reply.has("done")) return;
    ticket_.reset();
    if (reply.has("error")) {
      failure_ = textFrom(reply["error"]);
      player_.notify(Tone::bad, failure_);
    } else {
      onSuccess(reply);
    }
  });
}

}  // namespace stackyard
