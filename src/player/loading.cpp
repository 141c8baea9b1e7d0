#include "player/loading.hpp"

#include <algorithm>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "formats/packed_plan.hpp"
#include "player/trial.hpp"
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

}  // namespace

Loaded loadSettings(const Settings& settings) {
  checkPageLimits(settings);
  Loaded loaded{.puzzle = openPuzzle(settings)};
  checkPageLimits(loaded.puzzle->effectiveSettings());
  loaded.remarks = ignoredSettings(*loaded.puzzle, settings);

  for (const auto& [name, value] : settings) {
    if (isPageSetting(name)) loaded.page.set(name, value);
  }
  if (settings.has(setting::kStep.name)) loaded.step = settings.count(setting::kStep);
  loaded.page.erase(setting::kStep.name);
  const std::string mode = settings.text(setting::kMode);
  checkMode(*loaded.puzzle, mode);
  if (mode == "experiment" && settings.has(setting::kSeed.name))
    loaded.page.set(setting::kSeed.name, settings.text(setting::kSeed));

  if (settings.has(setting::kPlan.name)) {
    UnpackedPlan plan = unpackPlan(*loaded.puzzle, settings.raw(setting::kPlan.name));
    if (plan.cutOff()) loaded.remarks.push_back(cutOffRemark(*loaded.puzzle, plan));
    loaded.steps = std::move(plan.steps);
  }
  return loaded;
}

void checkMode(const Puzzle& puzzle, std::string_view mode) {
  const auto views = split(puzzle.family().views, ',');
  const auto offered = [&views](std::string_view view) { return contains(views, view); };
  if (mode == "experiment" && !std::ranges::all_of(kRepresentations, offered)) {
    reject("The mode experiment needs a puzzle that can be drawn as circles, cups and towers, which {puzzle} can't.",
           puzzle.family().name);
  }
}

bool isPageSetting(std::string_view name) {
  return name == setting::kBase.name || contains(setting::kPageSettings, name, &Setting::name) ||
         contains(setting::kSearchSettings, name, &Setting::name);
}

bool isOnOffer(const Settings& page, std::string_view group) {
  const std::string panels = page.text(setting::kPanels);
  return panels.empty() || contains(split(panels, ','), group);
}

Settings portablePageSettings(const Settings& settings) {
  Settings portable;
  for (const auto& [name, value] : settings) {
    if (!isPageSetting(name) || name == setting::kView.name || name == setting::kStep.name) continue;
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
