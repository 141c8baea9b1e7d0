#include "formats/batch/batch_task.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "formats/decode.hpp"
#include "formats/json.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

bool describeATask(const Settings& flags) {
  return std::ranges::any_of(flags, [](const Settings::Entry& flag) {
    return !contains(setting::kSearchSettings, flag.first, &Setting::name) &&
           !contains(setting::kPageSettings, flag.first, &Setting::name);
  });
}

}  // namespace

BatchTask BatchTask::inLine(std::string_view line) {
  if (!trim(line).starts_with('{')) {
    reject("Expected a JSON object with a task, but the line is {text}.", inQuotes(repaired(line)));
  }
  BatchTask task;
  auto object = nlohmann::json::parse(line, nullptr, /*allow_exceptions=*/false, /*ignore_comments=*/true);
  // Within one line, the line's number would always be 1.
  if (object.is_discarded() && !line.contains('\n'))
    reject("The line isn't valid JSON: {text}.", inQuotes(repaired(line)));
  // This also names what is malformed in a file, and limits the tree's depth.
  task.namesPuzzle_ = readJson(line).members.has(puzzleSetting().name);

  if (const auto& id = object["id"]; id.is_string() || id.is_number()) task.id_ = id.dump();
  if (const auto& answer = object["answer"]; !answer.is_null()) {
    task.answer_ = answer.is_string() ? answer.get<std::string>() : answer.dump();
  }
  task.hasSteps_ = object.contains("steps") || object.contains("plan");
  for (const char* name : {"id", "answer", "optimum", "prompt", "steps", "plan"}) object.erase(name);
  task.puzzle_ = object.dump(-1, ' ', /*ensure_ascii=*/true);
  task.statesNothing_ = true;
  for (const auto& [name, value] : object.items()) {
    if (value.is_structured() || findSetting(lowercase(trim(name))) != nullptr) task.statesNothing_ = false;
  }
  return task;
}

BatchTask BatchTask::inFile(std::string_view bytes) {
  const std::string text = decodeText(bytes, tr("a puzzle file"));
  if (trim(text).starts_with('{')) return inLine(text);
  BatchTask task;
  task.hasSteps_ = text.contains("plan=");
  task.namesPuzzle_ = text.contains("puzzle=");
  task.puzzle_ = text;
  return task;
}

PuzzleFile BatchTask::read(const Settings& flags) const {
  if (statesNothing_ && (answer_ || describeATask(flags))) {
    PuzzleFile file{.settings = readJson(puzzle_).members};
    file.settings.merge(flags);
    return file;
  }
  // A bay's file reads as pre-marshalling without saying so, and mustn't override the flag.
  Settings given;
  if (!namesPuzzle_ && flags.has(puzzleSetting().name))
    given.set(puzzleSetting().name, flags.raw(puzzleSetting().name));
  PuzzleFile file = readPuzzleFile(puzzle_, given);

  // Reading it again with the rest lets them decide what the reader would have to assume.
  const Settings before = given;
  for (const auto& [name, value] : flags) {
    if (!file.settings.has(name) && name != puzzleSetting().name) given.set(name, value);
  }
  if (given != before) file = readPuzzleFile(puzzle_, given);
  file.settings.erase(setting::kPlan.name);
  return file;
}

}  // namespace stackyard
