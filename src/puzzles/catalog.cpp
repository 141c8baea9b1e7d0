#include "puzzles/catalog.hpp"

#include <algorithm>
#include <array>

#include "core/common_settings.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/bay/crane_settings.hpp"
#include "puzzles/list.hpp"

namespace stackyard {
namespace {

template <class... Kinds>
constexpr auto familiesOf(KindList<Kinds...> /*kinds*/) {
  return std::array<const Family*, sizeof...(Kinds)>{&Kinds::kFamily...};
}

template <class... Kinds>
auto titlesOf(KindList<Kinds...> /*kinds*/) {
  return std::array{Kinds::kFamily.title...};
}

constexpr auto kFamilies = familiesOf(PuzzleKinds{});

std::string familyNames() {
  std::vector<std::string> names;
  for (const Family* family : families()) names.emplace_back(family->name);
  return join(names, ",");
}

std::vector<const Setting*> gatherSettings() {
  std::vector<const Setting*> table{&puzzleSetting()};
  const auto add = [&table](std::span<const Setting* const> rows) {
    for (const Setting* row : rows) {
      if (!contains(table, row)) table.push_back(row);
    }
  };
  for (const Family* family : families()) add(family->settings);
  add(setting::kTaskSettings);
  add(setting::kAssignmentSettings);
  add(setting::kPlanSettings);
  add(setting::kSearchSettings);
  add(setting::kPageSettings);
  add(setting::kExperimentSettings);
  return table;
}

bool belongsToAFamily(std::string_view name) {
  return std::ranges::any_of(families(), [name](const Family* family) { return family->hasSetting(name); });
}

}  // namespace

std::span<const Family* const> families() { return kFamilies; }

const Setting& puzzleSetting() {
  static const std::string names = familyNames();
  static const auto titles = titlesOf(PuzzleKinds{});
  static const Setting row{.name = "puzzle",
                           .label = phrase("Puzzle"),
                           .type = SettingType::choice,
                           .fallback = families().front()->name,
                           .choices = names,
                           .choiceLabels = titles,
                           .help = phrase("The kind of puzzle.")};
  return row;
}

std::span<const Setting* const> allSettings() {
  static const std::vector<const Setting*> table = gatherSettings();
  return table;
}

const Setting* findSetting(std::string_view name, const Family* family) {
  if (const Setting* own = family != nullptr ? family->findSetting(name) : nullptr) return own;
  const auto row = std::ranges::find(allSettings(), name, &Setting::name);
  return row == allSettings().end() ? nullptr : *row;
}

std::shared_ptr<const Puzzle> openPuzzle(const Settings& settings) {
  const Family& family = *families()[settings.choice(puzzleSetting())];
  for (const auto& [name, value] : settings) {
    if (const Setting* row = findSetting(name, &family)) normalize(*row, value);
  }
  if (settings.has(setting::kView.name)) normalize(viewSetting(family), settings.raw(setting::kView.name));
  return family.open(settings);
}

Texts ignoredSettings(const Puzzle& puzzle, const Settings& settings) {
  Texts ignored;
  for (const auto& [name, value] : settings) {
    if (findSetting(name) == nullptr) {
      ignored.push_back(tr("There is no setting {name}, so it was ignored.", inQuotes(name)));
    } else if (name == setting::kDifficulty.name) {
      // Whoever meets it replaces it with a seed.
      ignored.push_back(tr("The setting difficulty drew no task here, so it was ignored."));
    } else if (belongsToAFamily(name) && !puzzle.family().hasSetting(name)) {
      ignored.push_back(
          tr("The setting {name} doesn't apply to {puzzle}, so it was ignored.", name, puzzle.family().name));
    }
  }
  constexpr std::size_t kMostSentences = 5;
  if (const std::size_t all = ignored.size(); all > kMostSentences) {
    ignored.resize(kMostSentences - 1);
    ignored.push_back(trn("So was {count} more.", "So were {count} more.", all - ignored.size()));
  }
  return ignored;
}

Settings settingsOf(const Puzzle& puzzle) {
  Settings settings;
  settings.setUnlessDefault(puzzleSetting(), puzzle.family().name);
  settings.merge(puzzle.settings());
  return settings;
}

Settings speltOut(const Puzzle& puzzle) {
  Settings settings{{puzzleSetting().name, puzzle.family().name}};
  for (const auto& [name, value] : puzzle.family().open(puzzle.effectiveSettings())->effectiveSettings()) {
    if (!value.empty()) settings.set(name, value);
  }
  for (const Setting* row : {&bay::kBays, &bay::kCrane}) settings.setUnlessDefault(*row, settings.text(*row));
  return settings;
}

}  // namespace stackyard
