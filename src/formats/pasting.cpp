#include "formats/pasting.hpp"

#include <algorithm>
#include <utility>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "formats/pile/pile_file.hpp"
#include "formats/pile/readers.hpp"
#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/bay/crane_settings.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/pile/pile.hpp"
#include "puzzles/shunt/shunt.hpp"

namespace stackyard {
namespace {

bool holdsOnlyPositions(const Settings& settings) {
  return std::ranges::all_of(settings, [](const Settings::Entry& entry) {
    return entry.first == puzzleSetting().name || entry.first == setting::kStart.name ||
           entry.first == setting::kGoal.name;
  });
}

bool allApplyTo(const Family& family, const Settings& settings) {
  return std::ranges::all_of(settings, [&family](const Settings::Entry& entry) {
    const auto ownsEntry = [&entry](const Family* any) { return any->hasSetting(entry.first); };
    return ownsEntry(&family) || std::ranges::none_of(families(), ownsEntry);
  });
}

/// Reads the file again with the shown height limit, which its reader would otherwise assume.
void keepHeight(PuzzleFile& file, std::string_view bytes, Settings given, const Puzzle& shown) {
  const std::string tiers(shown.settings().raw(bay::kTiers.name));
  if (tiers.empty() || file.settings.has(bay::kTiers.name)) return;
  given.set(bay::kTiers.name, tiers);
  try {
    PuzzleFile lower = readPuzzleFile(bytes, given, &shown.family());
    lower.settings.set(puzzleSetting().name, shown.family().name);
    openPuzzle(lower.settings);
    file = std::move(lower);
    file.remarks.push_back(tr("The file gives no height limit, so it stays at {tiers}.", tiers));
  } catch (const InputError&) {
    file.remarks.push_back(tr("The bay doesn't fit under the earlier height limit of {tiers}.", tiers));
  }
}

void keepRules(PuzzleFile& file, const Puzzle& shown) {
  Texts lost;
  for (const auto& [name, value] : shown.settings()) {
    if (file.settings.has(name)) continue;
    const Setting* row = findSetting(name, &shown.family());
    if (row == &bay::kZones || (row == &setting::kGoal && shown.family().hasSetting(bay::kZones.name))) {
      lost.emplace_back(row->label);
    } else if (row == &bay::kRestricted || row == &pile::kPlaces || row == &bay::kCrane || row == &bay::kObjective ||
               row == &bay::kMinutes || contains(bay::kCraneFigures, row)) {
      file.settings.set(name, value);
      file.remarks.push_back(tr("The setting {name} stays at {value}.", name, value));
    }
  }
  if (!lost.empty()) file.remarks.push_back(tr("Not kept, since the start has changed: {settings}.", allOf(lost)));
}

}  // namespace

Pasted readPasted(std::string_view bytes, const Settings& given, const Puzzle& shown) {
  const Family& family = shown.family();
  PuzzleFile file = readPuzzleFile(bytes, given, &family);
  const bool follows = file.extent == Extent::values && allApplyTo(family, file.settings);
  if (follows) file.settings.set(puzzleSetting().name, family.name);
  if (file.extent == Extent::task || file.settings.raw(puzzleSetting().name) != family.name)
    return {.file = std::move(file)};

  // A bay's file is another bay, whose containers mustn't inherit ids.
  const bool isBay = family.hasSetting(bay::kTiers.name);
  if (holdsOnlyPositions(file.settings) && (follows || !isBay)) {
    file.settings.erase(puzzleSetting().name);
    return {.file = std::move(file), .isEdit = true};
  }
  if (isBay) keepHeight(file, bytes, given, shown);
  keepRules(file, shown);
  return {.file = std::move(file)};
}

std::optional<Settings> readPositions(std::string_view text, const Family& family) {
  const bool isPile = &family == &pile::Pile::kFamily;
  // Lines without labels are chains only for a pile, and not if they may be JSON or DOT.
  const bool labelled = text.contains(':') && pile::sideNamed(text.substr(0, text.find(':')));
  if (text.contains('{') || !(labelled || isPile)) return std::nullopt;
  std::optional<PuzzleFile> file = pile::readChains(text, {{puzzleSetting().name, pile::Pile::kFamily.name}});
  if (!file || !holdsOnlyPositions(file->settings)) return std::nullopt;
  file->settings.erase(puzzleSetting().name);
  const bool takesNames = isPile || &family == &shunt::Shunt::kFamily;
  const bool fits = takesNames || pile::mayBeStacks(file->settings) || !pile::suggestsPile(file->settings);
  return fits ? std::optional(file->settings) : std::nullopt;
}

}  // namespace stackyard
