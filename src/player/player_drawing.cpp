// Tasks that `difficulty`, `tasks` or `learner` draw. That is a job, so another puzzle stands in until it replies.
#include <utility>

#include "core/common_settings.hpp"
#include "core/ranges.hpp"
#include "jobs/codec.hpp"
#include "player/loading.hpp"
#include "player/player.hpp"
#include "puzzles/assignment.hpp"

namespace stackyard {
namespace {

bool isAboutSteps(std::string_view name) {
  return name == setting::kStep.name || contains(setting::kPlanSettings, name, &Setting::name);
}

}  // namespace

void Player::openByDraw(const Settings& settings, Past past) {
  TaskDraw next{.assignment = isAssignment(settings), .waiting = settings};
  Settings standIn;
  for (const auto& [name, value] : settings) {
    if (isAboutSteps(name)) continue;
    standIn.set(name, value);
    if (!isPageSetting(name) || name == setting::kInstructions.name) next.request.set(name, value);
  }
  readDifficulty(settings);
  currentTask(settings);
  (void)settings.boolean(setting::kProgrammed);
  if (next.assignment) {
    next.request.set(setting::kTasks.name, settings.text(setting::kTasks));
    standIn.set(setting::kMode.name, "exercise");
  }

  openTask(withoutDraw(standIn), past);
  now_.task->search->cancel();
  now_.task->draw = std::move(next);
  followDraw();
}

void Player::followDraw() {
  drawTicket_.reset();
  if (!awaitsDraw() || !draw().failure.empty()) return;
  Message request;
  request.set("task", "draw").set("settings", Message(draw().waiting));
  drawTicket_ = engine_.run(request, [this](const Message& reply) {
    if (!reply.has("done")) return;
    if (reply.has("error")) return abandonDraw(textFrom(reply["error"]));
    TaskDraw drawn = draw();
    drawn.result = reply;
    Settings settings = std::exchange(drawn.waiting, {});
    settings.merge(page());
    if (!guarded([&] { openDrawn(settings, drawn, Past::continued); })) abandonDraw(notice_.text);
  });
}

void Player::openDrawn(const Settings& settings, TaskDraw draw, Past past) {
  Settings all = draw.assignment ? draw.result["tasks"].items()[currentTask(settings) - 1]["settings"].settings()
                                 : draw.result["settings"].settings();
  for (const auto& [name, value] : settings) {
    if (isPageSetting(name) || isAboutSteps(name)) all.set(name, value);
  }
  if (draw.assignment) all.set(setting::kMode.name, "exercise");
  if (draw.assignment && settings.boolean(setting::kProgrammed) && !all.has(setting::kTab.name))
    all.set(setting::kTab.name, "code");
  openTask(all, past);
  now_.task->draw = std::move(draw);
}

void Player::abandonDraw(Text reason) {
  drawTicket_.reset();
  if (draw().assignment) {
    now_.task->draw.failure = reason;
  } else if (const auto previous = history_.previous()) {
    restore(*previous);
  } else {
    Settings standIn = given();
    standIn.merge(page());
    openTask(standIn, Past::continued);
  }
  notify(Tone::bad, std::move(reason));
}

void Player::reopenAssignment(const Settings& changes) {
  if (!draw().assignment) return;
  TaskDraw next = draw();
  Settings settings = next.request;
  settings.merge(page());
  for (const Setting* row : {&setting::kMode, &setting::kEvent}) settings.erase(row->name);
  for (const auto& [name, value] : changes) value.empty() ? settings.erase(name) : settings.set(name, value);
  if (changes.has(setting::kLearner.name) || awaitsDraw()) return openByDraw(settings, Past::continued);
  next.request.setUnlessDefault(setting::kCurrent, settings.text(setting::kCurrent));
  openDrawn(settings, std::move(next), Past::continued);
}

void Player::keepAnswers(std::string_view answers) {
  if (draw().assignment) now_.task->draw.request.setUnlessDefault(setting::kAnswers, answers);
}

}  // namespace stackyard
