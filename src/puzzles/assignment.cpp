#include "puzzles/assignment.hpp"

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/hanoi/task.hpp"

namespace stackyard {

bool asksForDraw(const Settings& settings) {
  return settings.has(setting::kDifficulty.name) || settings.has(setting::kTasks.name) ||
         settings.has(setting::kLearner.name);
}

bool isAssignment(const Settings& settings) {
  const bool hasTasks = settings.has(setting::kTasks.name);
  if (!settings.has(setting::kMode.name)) return hasTasks;
  return settings.text(setting::kMode) == "exercise" && (hasTasks || settings.has(setting::kLearner.name));
}

Settings withoutDraw(Settings settings) {
  settings.erase(setting::kDifficulty.name);
  for (const Setting* row : setting::kAssignmentSettings) settings.erase(row->name);
  return settings;
}

Settings assignmentIn(const Settings& settings) {
  using setting::kDifficulty, setting::kGoal, setting::kProgrammed, setting::kSeed, setting::kStart, setting::kTasks;
  const Family& family = *families()[settings.choice(puzzleSetting())];
  const std::array shared{&puzzleSetting(), &kStart, &kGoal, &kSeed, &kDifficulty, &kProgrammed};
  Settings assignment;
  for (const auto& [name, value] : settings) {
    if (family.hasSetting(name) || contains(shared, name, &Setting::name)) assignment.set(name, value);
  }
  assignment.set(kTasks.name, settings.text(kTasks));
  return assignment;
}

std::string identityOf(const Settings& assignment) {
  Settings seeded = assignmentIn(assignment);
  seeded.set(setting::kSeed.name, concat(seeded.wideInteger(setting::kSeed)));
  std::string identity = concat(seeded.text(setting::kTasks), " ", seeded.text(setting::kProgrammed));
  for (const auto& [name, value] : speltOut(*openPuzzle(seeded))) identity += concat(" ", name, "=", value);
  if (!dependsOnSeed(seeded)) return identity;
  const auto [least, most] = readDifficulty(seeded);
  return concat(identity, " ", seeded.raw(setting::kSeed.name), " ", least, "..", most.value_or(0));
}

DrawnTasks tasksOf(const Settings& assignment) {
  Settings settings = assignmentIn(assignment);
  for (const Setting* row : {&setting::kLearner, &setting::kWork}) {
    if (assignment.has(row->name)) settings.set(row->name, assignment.raw(row->name));
  }
  return drawTasks(settings, settings.integer(setting::kTasks));
}

Settings settingsOfTask(const Puzzle& task) {
  Settings settings = settingsOf(task);
  const std::string_view discs = hanoi::kDiscs.name;
  if (task.family().hasSetting(discs)) settings.set(discs, task.effectiveSettings().raw(discs));
  return settings;
}

Settings withTaskDrawn(const Settings& settings, const std::function<bool()>& stopped) {
  if (!asksForDraw(settings)) return settings;
  readDifficulty(settings);
  if (!dependsOnSeed(settings)) return settings;
  const Draw draw = drawTasks(settings, currentTask(settings), stopped).tasks.back();
  Settings drawn = withoutDraw(settings);
  drawn.set(setting::kSeed.name, concat(draw.seed));
  return drawn;
}

int currentTask(const Settings& settings) {
  Setting row = setting::kCurrent;
  row.most = settings.integer(setting::kTasks);
  return settings.integer(row);
}

}  // namespace stackyard
