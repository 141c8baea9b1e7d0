#include "player/loading.hpp"

#include <algorithm>
#include <array>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "core/simulator.hpp"
#include "formats/link_settings.hpp"
#include "formats/packed_plan.hpp"
#include "player/experiment_design.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

void checkPageLimits(const Settings& settings) {
  for (const Setting* row : allSettings()) {
    if (row->mostInPage == 0 || !settings.has(row->name)) continue;
    Setting inPage = *row;
    inPage.most = row->mostInPage;
    const auto value = parseInteger(trim(settings.raw(row->name)));
    if (value && *value > inPage.most && *value <= row->most) {
      reject("In the page, the limit for {setting} is {limit}, not {value}; the command line takes up to {most}.",
             row->name, readable(inPage.most), readable(*value), readable(row->most));
    }
    normalize(inPage, settings.raw(row->name));
  }
}

/// A `method` that wasn't chosen tells which construction was on show, and is no part of the task.
void unpinMethod(Loaded& loaded) {
  const std::string_view method = setting::kMethod.name;
  if (!isInferred(loaded.given, method)) return;
  loaded.watched = loaded.puzzle->construct();
  loaded.given.erase(method);
  std::vector<std::string> others;
  for (const std::string_view name : split(loaded.given.raw(setting::kInferred.name), ',')) {
    if (name != method) others.emplace_back(name);
  }
  loaded.given.setUnlessDefault(setting::kInferred, join(others, ","));
  loaded.puzzle = openPuzzle(loaded.given);
}

/// Decides whose steps `plan` holds.
void loadPlan(Loaded& loaded, const Settings& settings) {
  const Puzzle& puzzle = *loaded.puzzle;
  const std::string mode = settings.text(setting::kMode);
  const bool watching = mode == setting::kMode.fallback;
  UnpackedPlan plan = unpackPlan(puzzle, settings.raw(setting::kPlan.name));
  if (plan.cutOff()) loaded.remarks.push_back(cutOffRemark(puzzle, plan));
  const Replay replayed = replay(puzzle, plan.steps);
  const Solution solution = replayed.solves() ? givenSolution(puzzle, replayed.plan) : Solution();
  loaded.bySolver = isBySolver(settings);
  if ((watching || loaded.bySolver) && !loaded.best.beats(solution)) loaded.best = solution;

  if (loaded.bySolver && !watching) {
    loaded.step.reset();
  } else if (loaded.bySolver && solution.plan) {
    loaded.watched = solution;
  } else {
    loaded.steps = std::move(plan.steps);
  }
  // Released links have neither `by` nor `wasted`. A whole solution ahead of an exercise may be the solver's.
  if (loaded.steps && solution.plan && mode == "exercise" && !loaded.step && !settings.has(setting::kWasted.name)) {
    loaded.record.assisted = true;
  }
}

}  // namespace

Loaded loadSettings(const Settings& settings) {
  checkPageLimits(settings);
  Loaded loaded{.puzzle = openPuzzle(settings)};
  checkPageLimits(loaded.puzzle->effectiveSettings());
  loaded.remarks = ignoredSettings(*loaded.puzzle, settings);

  for (const auto& [name, value] : settings) {
    if (!contains(setting::kPlanSettings, name, &Setting::name))
      (isPageSetting(name) ? loaded.page : loaded.given).set(name, value);
  }
  unpinMethod(loaded);
  if (settings.has(setting::kStep.name)) loaded.step = settings.count(setting::kStep);
  loaded.page.erase(setting::kStep.name);
  checkExperiment(*loaded.puzzle, settings);
  if (settings.text(setting::kMode) == "experiment" && settings.has(setting::kSeed.name))
    loaded.page.set(setting::kSeed.name, settings.text(setting::kSeed));

  loaded.best = readBest(*loaded.puzzle, settings, loaded.remarks);
  loaded.record = {.refusals = settings.integer(setting::kIllegal),
                   .wasted = unpackMarks(trim(settings.raw(setting::kWasted.name))),
                   .assisted = settings.boolean(setting::kAssisted)};
  if (settings.has(setting::kPlan.name)) loadPlan(loaded, settings);
  return loaded;
}

bool isPageSetting(std::string_view name) {
  return name == setting::kBase.name || contains(setting::kPageSettings, name, &Setting::name) ||
         contains(setting::kSearchSettings, name, &Setting::name) ||
         contains(setting::kExperimentSettings, name, &Setting::name);
}

bool isOnOffer(const Settings& page, std::string_view group) {
  const std::string panels = page.text(setting::kPanels);
  return panels.empty() || contains(split(panels, ','), group);
}

bool opensOn(const Settings& page, std::string_view tab) {
  const std::string wishes = concat(page.text(setting::kTab), ",", page.text(setting::kPanels));
  for (const std::string_view name : split(wishes, ',')) {
    if (!name.empty() && name != "transport") return name == tab && isOnOffer(page, tab);
  }
  return false;
}

Settings portablePageSettings(const Settings& settings) {
  constexpr std::array kOfOnePuzzle{&setting::kView,     &setting::kStep,  &setting::kProof,  &setting::kEvent,
                                    &setting::kExpanded, &setting::kSheet, &setting::kCompare};
  Settings portable;
  for (const auto& [name, value] : settings) {
    if (!isPageSetting(name) || contains(kOfOnePuzzle, name, &Setting::name)) continue;
    if (contains(setting::kZoomSettings, name, &Setting::name)) continue;
    if (name == setting::kMode.name && lowercase(trim(value)) == "experiment") continue;
    try {
      portable.set(name, normalize(*findSetting(name), value));
    } catch (const InputError&) {
      continue;  // Whoever loaded these has reported the fault.
    }
  }
  return portable;
}

}  // namespace stackyard
