#include "formats/json_file.hpp"

#include <algorithm>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "formats/json.hpp"
#include "formats/link.hpp"
#include "formats/link_settings.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {

void chooseFamily(Settings& settings) {
  if (settings.has(puzzleSetting().name)) return;
  const auto family = std::ranges::find_if(families(), [&](const Family* candidate) {
    return std::ranges::all_of(settings, [&](const Settings::Entry& entry) {
      const auto ownsEntry = [&](const Family* any) { return any->hasSetting(entry.first); };
      return ownsEntry(candidate) || std::ranges::none_of(families(), ownsEntry);
    });
  });
  if (family != families().end()) settings.setUnlessDefault(puzzleSetting(), (*family)->name);
}

void eraseFindings(Settings& members) {
  for (const char* name :
       {"v", "startposition", "goalposition", "status", "length", "lowerbound", "remark", "from", "id", "optimum",
        "prompt", "craneseconds", "cranesecondsbound", "blockersleft", "blockersbound", "curve"}) {
    members.erase(name);
  }
}

bool looksLikeJson(std::string_view text) {
  const bool commented = (trim(text).starts_with("//") || trim(text).starts_with("/*")) && trim(text).ends_with('}');
  return trim(text).starts_with('{') || commented;
}

std::optional<PuzzleFile> readJsonFile(std::string_view text, const Settings& given) {
  if (!looksLikeJson(text)) return std::nullopt;
  const JsonFile json = readJson(text);
  const bool whole = json.members.has("v") || json.members.has(puzzleSetting().name) || json.steps;
  PuzzleFile file{.settings = json.members, .extent = whole ? Extent::task : Extent::values};
  if (json.members.has("v")) checkVersion(json.members.raw("v"));

  eraseFindings(file.settings);
  if (json.members.has("status")) file.settings.erase(setting::kMethod.name);
  if (std::ranges::none_of(file.settings, [](const auto& entry) { return findSetting(entry.first) != nullptr; })) {
    reject("The JSON holds no settings; a puzzle file is an object such as {\"start\": \"3,2,1//\"}.");
  }

  if (!given.has(puzzleSetting().name)) chooseFamily(file.settings);

  // A listing states the resource that its plan needs, even where the task leaves that open.
  for (const Family* family : families()) {
    if (!family->resource.empty() && isInferred(file.settings, family->resource))
      file.settings = chosenSettings(file.settings);
  }

  if (json.members.has("from")) {
    file.remarks.push_back(tr("The file lists only a part of its plan, so its steps were left out."));
  } else if (json.steps && !json.steps->moves.empty()) {
    const auto puzzle = openPuzzle(file.settings);
    file.settings.set(setting::kPlan.name, packPlan(*puzzle, replay(*puzzle, *json.steps)));
    const bool solved = json.members.has("length") && json.members.has("status");
    const bool madeATask = given.text(setting::kMode) != setting::kMode.fallback;
    if (solved && (json.members.raw(setting::kMethod.name) != "given" || madeATask))
      file.settings.set(setting::kBy.name, "solver");
  }
  return file;
}

}  // namespace stackyard
