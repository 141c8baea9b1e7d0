#include "player/files.hpp"

#include <cmath>

#include "core/common_settings.hpp"
#include "formats/packed_plan.hpp"
#include "jobs/codec.hpp"
#include "player/linking.hpp"
#include "player/player.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {

namespace {

/// One position that doesn't fit the other yet has still been read: it waits in the draft, where the user can see it.
bool takeAsEdit(Player& player, const Settings& positions) {
  if (player.revise(positions)) return true;
  if (positions.has(setting::kStart.name) && positions.has(setting::kGoal.name)) return false;
  return player.change(setting::kTab.name, "settings");
}

}  // namespace

void Files::open(std::string bytes, const Message& reading) {
  Message request;
  request.set("task", "open").set("bytes", Message(std::move(bytes)));
  request.set("shown", Message(settingsOf(player_.task())));
  request.set("layout", reading["layout"]).set("preview", reading["preview"]).set("lang", player_.language());
  sheet_ = Message();
  run(request, [this](const Message& reply) {
    if (reply.has("sheet")) {
      sheet_ = reply["sheet"];
      return;
    }
    const Text remarks = sentences(textsFrom(reply["remarks"]));
    const Settings settings = reply["settings"].settings();
    if (!(reply.has("edit") ? takeAsEdit(player_, settings) : player_.loadPuzzle(settings))) {
      failure_ = player_.notice().text;
    } else if (!remarks.empty()) {
      // Loading may have left a warning of its own.
      const Notice& notice = player_.notice();
      player_.notify(notice.tone, sentences({notice.text, remarks}));
    }
  });
}

void Files::addResults(const Message& files) {
  run(Message().set("task", "readResults").set("files", files), [this](const Message& reply) {
    if (const int added = reply["added"].integer(); added > 0) player_.addResults(reply["rows"].text(), added);
    failure_ = sentences(textsFrom(reply["failures"]));
    if (!failure_.empty()) player_.notify(Tone::bad, failure_);
  });
}

Message Files::exportRequest(std::string_view format, bool ownMoves) const {
  const Puzzle& task = taskToShare(player_);
  Settings settings = settingsOf(task);
  settings.merge(player_.budget());
  Message request;
  request.set("task", "export").set("format", format).set("settings", Message(settings));
  request.set("lang", player_.language()).flag("secret", !player_.helpAllowed());
  Solution solution = player_.helpAllowed() ? player_.solution() : Solution();
  if (ownMoves && player_.attempt() != nullptr) {
    request.set("list", packPlan(task, player_.attempt()->steps().steps()));
    solution = {};
  } else if (const GivenList* list = player_.list(); list != nullptr && !solution.plan) {
    request.set("list", list->packed(task));
    solution.resource.reset();
  }
  request.set("solution", toMessage(task, solution));
  return request;
}

Message Files::figureRequest() const {
  const Search& search = player_.search();
  Message history(Message::Kind::list);
  for (const auto& [seconds, length, bound] : search.history()) {
    if (!search.wasNeeded() || !std::isfinite(length + bound)) continue;
    Message sample = Message().set("seconds", decimal(seconds, 4)).set("bound", decimal(bound, 0));
    history.push(std::move(length < 0 ? sample : sample.set("length", decimal(length, 0))));
  }
  Message request;
  request.set("task", "figure").set("settings", Message(settingsToDraw(player_))).set("lang", player_.language());
  request.set("solution", toMessage(player_.task(), player_.experiment() != nullptr ? Solution() : search.solution()));
  request.set("history", std::move(history)).set("seconds", decimal(search.seconds(), 4));
  return request;
}

void Files::exportAs(std::string_view format, Saver save) {
  run(exportRequest(format),
      [save = std::move(save)](const Message& reply) { save(reply["name"].text(), reply["content"].text()); });
}

void Files::run(const Message& request, std::function<void(const Message& reply)> onSuccess) {
  if (!failure_.empty() && player_.notice().text == failure_) player_.notify(Tone::plain, {});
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
