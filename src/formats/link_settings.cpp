#include "formats/link_settings.hpp"

#include <array>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "core/simulator.hpp"
#include "formats/link.hpp"
#include "formats/packed_plan.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/hanoi/task.hpp"

namespace stackyard {
namespace {

std::string packed(const Puzzle& puzzle, const Plan& plan) {
  StoredPlan steps(puzzle);
  plan.list(0, plan.length().toUint64(), [&steps](const StepBlock& block) {
    for (std::size_t index = 0; index < block.size(); ++index) steps.append(block[index]);
  });
  return packPlan(puzzle, steps.steps());
}

/// The puzzle's own settings, and those of the `page` that bear on what the task is.
Settings taskSettings(const Puzzle& puzzle, const Settings& page) {
  Settings link = settingsOf(puzzle);
  const std::string shown = concat(page.text(setting::kTab), ",", page.text(setting::kPanels));
  if (shown.contains("check") || shown.contains("code") || page.has(setting::kCode.name)) {
    addChosenSize(link, puzzle, page);
  }
  link.setUnlessDefault(setting::kInferred, page.text(setting::kInferred));
  if (page.text(setting::kMode) != "experiment") return link;
  // The seed also orders an experiment's tasks. Where it didn't draw the task, it mustn't do so for the receiver.
  if (page.has(setting::kSeed.name) && !link.has(setting::kSeed.name)) {
    for (const Setting* row : {&setting::kStart, &setting::kGoal}) {
      link.set(row->name, puzzle.effectiveSettings().raw(row->name));
    }
    link.set(setting::kSeed.name, page.text(setting::kSeed));
  }
  for (const Setting* row : setting::kExperimentSettings) link.setUnlessDefault(*row, page.text(*row));
  return link;
}

/// Names the construction that is shown. Unless it was asked for, it mustn't keep a search from doing better.
void addMethod(Settings& link, const Solution& solution) {
  if (link.has(setting::kMethod.name)) return;
  link.set(setting::kMethod.name, solution.method);
  if (solution.settled()) return;
  const std::string_view others = link.raw(setting::kInferred.name);
  link.set(setting::kInferred.name, concat(others, others.empty() ? "" : ",", setting::kMethod.name));
}

}  // namespace

Settings linkSettings(const Puzzle& puzzle, const Solution& known, const Settings& page) {
  const std::string mode = page.text(setting::kMode);
  const bool watching = mode == setting::kMode.fallback;
  const bool ownPlan = page.has(setting::kPlan.name) && (watching || !isBySolver(page));
  const bool showsKnown = watching && !ownPlan && known.plan;
  Settings link = taskSettings(puzzle, page);
  const auto copy = [&](const Setting& row) { link.setUnlessDefault(row, page.text(row)); };

  if (showsKnown && known.plan->isFormula() && known.status() != Status::optimal) addMethod(link, known);
  if (showsKnown && !known.plan->isFormula()) link.set(setting::kBy.name, "solver");
  if (ownPlan) copy(setting::kBy);
  copy(setting::kOther);
  if (!ownPlan && !(watching && (known.plan || known.unsolvable))) {
    for (const Setting* row : setting::kSearchSettings) copy(*row);
  }
  for (const Setting* row : setting::kPageSettings) copy(row == &setting::kView ? viewSetting(puzzle.family()) : *row);
  if (page.has(setting::kPlan.name) && !ownPlan) link.erase(setting::kStep.name);

  if (!watching) {
    for (const Setting* row : {&setting::kIllegal, &setting::kWasted, &setting::kAssisted}) copy(*row);
  }
  if (ownPlan) {
    if (watching || mode == "play") copy(setting::kBest);
    link.set(setting::kPlan.name, page.raw(setting::kPlan.name));
  } else if (showsKnown && !known.plan->isFormula()) {
    link.set(setting::kPlan.name, packed(puzzle, *known.plan));
  }
  // The receiver's own search may not get as far.
  if (mode == "play" && known.status() == Status::feasible) addBest(link, puzzle, known);
  return link;
}

void addChosenSize(Settings& link, const Puzzle& puzzle, const Settings& given) {
  const Setting& row = hanoi::kDiscs;
  if (!puzzle.family().hasSetting(row.name) || !given.has(row.name) || given.text(row) != row.fallback) return;
  if (itemsIn(puzzle.start()) == given.integer(row)) link.set(row.name, row.fallback);
}

void addBest(Settings& link, const Puzzle& puzzle, const Solution& best, const Setting& row) {
  constexpr std::size_t kRoomForAddress = 2048;
  if (!best.plan || best.plan->isFormula() || best.plan->length() > kLongestLink) return;
  const std::string plan = packed(puzzle, *best.plan);
  if (writeFragment(link).size() + plan.size() + kRoomForAddress <= kLongestLink) link.set(row.name, plan);
}

Solution readBest(const Puzzle& puzzle, const Settings& settings, Texts& remarks, const Setting& row) {
  if (!settings.has(row.name)) return {};
  Replay replayed;
  try {
    replayed = replay(puzzle, unpackPlan(puzzle, settings.raw(row.name)).steps);
  } catch (const InputError&) {
    rejectValue(row, settings.raw(row.name));
  }
  if (replayed.solves()) return givenSolution(puzzle, replayed.plan);
  remarks.push_back(tr("The plan in the setting {name} doesn't reach the goal, so it was ignored.", row.name));
  return {};
}

bool isBySolver(const Settings& settings) { return settings.text(setting::kBy) == "solver"; }

bool isInferred(const Settings& settings, std::string_view name) {
  return contains(split(settings.raw(setting::kInferred.name), ','), name);
}

Settings chosenSettings(const Settings& settings) {
  Settings chosen;
  for (const auto& [name, value] : settings) {
    if (name != setting::kInferred.name && !isInferred(settings, name)) chosen.set(name, value);
  }
  return chosen;
}

}  // namespace stackyard
