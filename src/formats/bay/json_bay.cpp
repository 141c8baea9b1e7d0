// JSON that holds a bay under its author's own keys, such as {"stacks": [[1, 3], [], [2]], "maxHeight": 4}.
#include <algorithm>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/notation.hpp"
#include "formats/bay/draft.hpp"
#include "formats/bay/readers.hpp"
#include "formats/bay/sheets/label.hpp"
#include "formats/json.hpp"
#include "formats/json_file.hpp"
#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard::bay {
namespace {

using sheets::Label;
using sheets::Topic;

/// A list of lists of numbers, as `readJson` spells it.
bool listsNumbers(std::string_view value) {
  return value.contains('/') && value.find_first_not_of("0123456789,/") == std::string_view::npos &&
         !std::ranges::all_of(split(value, '/'), isWholeNumber);
}

bool namesStacks(std::string_view key) {
  const Label label(key);
  return label.isAboutStacks() || label.topic == Topic::bay || key == "columns";
}

/// The entry that holds the start under another name; empty if there is none.
std::string keyOfStacks(const Settings& members) {
  if (members.has(setting::kStart.name)) return {};
  for (const auto& [key, value] : members) {
    if (namesStacks(key) && value.contains('/')) return key;
  }
  for (const auto& [key, value] : members) {
    if (!listsNumbers(value) || (findSetting(key) != nullptr && key != kTiers.name)) continue;
    reject("The JSON's {key} may list stacks or tiers. Name it start, and list each stack from the bottom up.",
           inQuotes(key));
  }
  return {};
}

std::string keyOfHeight(const Settings& members) {
  for (const auto& [key, value] : members) {
    if (isWholeNumber(value) && (key == "h" || Label(key).isAboutHeight())) return key;
  }
  return {};
}

void addStacks(std::string_view notation, std::string_view key, Draft& draft) {
  std::vector<Slots> stacks;
  for (const NamedStack& stack : readStacks(notation, key)) {
    requireAtMost(std::ssize(stacks) + 1, kMostStacks, kSoManyStacks, 1);
    stacks.emplace_back();
    for (const std::string& name : stack.names) {
      if (!isWholeNumber(name))
        reject("In {setting}, {name} is no priority: a whole number from 0.", key, inQuotes(name));
      stacks.back().push_back(wholeNumber(name));
    }
  }
  const bool padded = isPaddedWithZeros(stacks);
  for (const Slots& slots : stacks) {
    draft.stacks.emplace_back();
    for (const auto& priority : slots) {
      if (!padded || priority != 0) draft.stacks.back().push_back({.priority = priority.value_or(0), .line = 1});
    }
  }
  remarkOnZeros(padded, draft);
  if (padded && !draft.tiers) draft.tiers = Stated{.value = std::ssize(stacks.front()), .line = 1};
}

}  // namespace

std::optional<PuzzleFile> readJsonBay(std::string_view text, const Settings& given) {
  // A listing may be very long, and always uses the settings' own names.
  if (!looksLikeJson(text) || text.contains("\"lowerBound\"")) return std::nullopt;
  Settings members = readJson(text).members;
  const std::string stacks = keyOfStacks(members);
  const std::string height = keyOfHeight(members);
  const bool renamesHeight = !height.empty() && height != kTiers.name && members.has(setting::kStart.name);
  if (stacks.empty() && !renamesHeight) return std::nullopt;
  if (members.has(puzzleSetting().name) && !families()[members.choice(puzzleSetting())]->hasSetting(kTiers.name)) {
    if (stacks.empty()) return std::nullopt;
    reject("The JSON's {key} may list stacks or tiers. Name it start, and list each stack from the bottom up.",
           inQuotes(stacks));
  }

  Draft draft;
  if (!height.empty()) draft.state(kTiers.name, members.raw(height), 1);
  const std::string key = stacks.empty() ? std::string(setting::kStart.name) : stacks;
  addStacks(members.raw(key), key, draft);
  members.erase(key);
  members.erase(height);
  for (const auto& [name, value] : members) {
    if (draft.tiers || given.has(kTiers.name) || findSetting(name) != nullptr || !isWholeNumber(value)) continue;
    if (Label(name).topic != Topic::unknown) continue;
    reject("The JSON's {key} may be the height limit. If it is, name it tiers; otherwise add tiers.", inQuotes(name));
  }
  PuzzleFile file = finish(std::move(draft), given);
  if (members.has(kRestricted.name)) file.settings.set(puzzleSetting().name, "retrieve");
  file.settings.merge(members);
  return file;
}

}  // namespace stackyard::bay
