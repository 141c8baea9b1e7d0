#include "player/linking.hpp"

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "formats/link.hpp"
#include "formats/link_settings.hpp"
#include "formats/packed_plan.hpp"
#include "player/loading.hpp"
#include "player/proof.hpp"

namespace stackyard {
namespace {

bool listIsTooLong(const Player& player) {
  return player.list() != nullptr && player.list()->replayed.plan->size() > kLongestLink;
}

/// The page's settings, and the task's as they were given.
Settings pageAt(const Player& player, const Count& step) {
  Settings page = player.given();
  page.erase(setting::kSeed.name);
  page.merge(player.page());
  page.set(setting::kStep.name, (player.comparison() != nullptr ? player.comparison()->step() : step).toString());
  player.addPlaces(page);
  if (proofIsStale(player, step)) page.erase(setting::kProof.name);
  return page;
}

void addAttempt(Settings& page, const Player& player) {
  const StoredPlan& steps = player.attempt()->steps();
  const AttemptRecord& record = player.attempt()->record();
  if (steps.size() > 0) page.set(setting::kPlan.name, packPlan(player.task(), steps.steps()));
  // In an exercise, the mere appearance of marks in the address would be a hint.
  if (!record.wasted.empty() || player.mode() == Mode::exercise) {
    page.set(setting::kWasted.name, packMarks(record.wasted, steps.size()));
  }
  page.set(setting::kIllegal.name, concat(record.refusals));
  if (record.assisted) page.set(setting::kAssisted.name, "true");
}

Settings pageWithSteps(const Player& player) {
  Settings page = pageAt(player, player.awaitedStep().value_or(player.timeline().step()));
  if (player.attempt() != nullptr) addAttempt(page, player);
  if (const GivenList* list = player.list()) {
    page.set(setting::kPlan.name, list->packed(taskToShare(player)));
    if (list->bySolver) page.set(setting::kBy.name, "solver");
  }
  return page;
}

/// An assignment's link names the learner rather than their task. A program's moves come back only with its run.
Settings assignmentLink(const Player& player) {
  Settings link = player.draw().request;
  const bool played = player.attempt() != nullptr && !player.runsAllowed();
  for (const auto& [name, value] : linkSettings(player.task(), {}, played ? pageWithSteps(player) : player.page())) {
    if (isPageSetting(name) || contains(setting::kPlanSettings, name, &Setting::name)) link.set(name, value);
  }
  link.erase(setting::kMode.name);
  return link;
}

void addSecondPlan(Settings& link, const Player& player) {
  if (const Comparison* comparison = player.comparison())
    addBest(link, comparison->secondTask(), comparison->second(), setting::kOther);
}

}  // namespace

const Puzzle& taskToShare(const Player& player) {
  const GivenList* list = player.list();
  if (list == nullptr || !list->replayed.refusal || &player.puzzle() == &player.task()) return player.task();
  Position position = list->replayed.plan->lastPosition();
  Step step = list->illegal;
  return takeStep(player.task(), position, step) ? player.task() : player.puzzle();
}

Settings settingsToShare(const Player& player) {
  if (player.awaitsDraw()) return player.draw().waiting;
  if (player.draw().assignment) return assignmentLink(player);
  if (const Experiment* experiment = player.experiment()) {
    // The link is a participant's, who mustn't get the sender's id unless a teacher has just entered it.
    Settings link = linkSettings(player.task(), {}, pageAt(player, 0));
    link.erase(setting::kSheet.name);
    if (experiment->phase() != Experiment::Phase::setup && link.raw(setting::kParticipant.name) != "ask")
      link.erase(setting::kParticipant.name);
    return link;
  }
  if (listIsTooLong(player)) reject("This list is past a link's limit of 64 KiB. Share it as a file instead.");
  const Puzzle& task = taskToShare(player);
  Settings link = linkSettings(task, player.solution(), pageWithSteps(player));
  const Solution& best = player.search().solution();
  if (player.betterPlanWaits() && best.status() == Status::feasible) addBest(link, task, best);
  addSecondPlan(link, player);
  return link;
}

Settings settingsToDraw(const Player& player) {
  Settings page = pageWithSteps(player);
  const Timeline& timeline = player.timeline();
  if (player.attempt() != nullptr) {
    page.set(setting::kMode.name, player.helpAllowed() ? "play" : "exercise");
    page.set(setting::kView.name, player.view());
  }
  // The solver's finish of an attempt is on the timeline alone. One that is too long to list has a formula.
  if (player.attempt() != nullptr && timeline.length() <= kLongestLink) {
    std::vector<Step> steps;
    while (timeline.length() > steps.size()) steps.push_back(timeline.plan().step(steps.size()));
    if (!steps.empty()) page.set(setting::kPlan.name, packPlan(player.task(), steps));
  }
  if (player.draw().assignment) page.set(setting::kMode.name, "exercise");
  const Puzzle& task = player.experiment() != nullptr ? player.puzzle() : taskToShare(player);
  Settings settings = linkSettings(task, player.solution(), page);
  addSecondPlan(settings, player);
  settings.set(setting::kLang.name, player.language());
  return settings;
}

Settings settingsToResume(const Player& player, std::size_t longest) {
  if (player.awaitsDraw() || player.draw().assignment) return settingsToShare(player);
  // A plan that the search may yet better isn't held on screen.
  const std::optional<Count> awaited = player.awaitedStep();
  bool showsSteps = player.experiment() == nullptr && !awaited && !listIsTooLong(player);
  Settings link = showsSteps ? settingsToShare(player) : Settings();
  showsSteps = showsSteps && writeFragment(link).size() <= longest;
  if (!showsSteps) link = linkSettings(player.task(), {}, pageAt(player, awaited.value_or(0)));

  if (!showsSteps) addSecondPlan(link, player);
  addChosenSize(link, player.task(), player.given());
  // The task's own seed is the first that is tried, so the range leaves it as it is.
  if (const Settings& drawn = player.draw().request;
      drawn.has(setting::kDifficulty.name) && link.has(setting::kSeed.name))
    link.set(setting::kDifficulty.name, drawn.raw(setting::kDifficulty.name));
  const Solution& best = player.search().solution();
  if (!best.settled()) link.merge(player.budget());
  if (awaited || player.betterPlanWaits() || player.mode() == Mode::play) addBest(link, taskToShare(player), best);
  return link;
}

}  // namespace stackyard
