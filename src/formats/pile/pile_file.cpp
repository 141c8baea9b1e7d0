#include "formats/pile/pile_file.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/characters.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/pile/pile.hpp"

namespace stackyard::pile {
namespace {

constexpr std::array kSettingNames{setting::kStart.name, setting::kGoal.name};

[[noreturn]] void rejectThirdPile() { reject("The file holds more than two piles; expected a start and a goal."); }

bool isNumbered(std::string_view position) { return position.find_first_not_of("0123456789,/ \t") == kNotFound; }

/// A pile has no empty chain, and a tower has three pegs or more, each with its largest disc at the bottom.
bool mayBePegs(std::string_view position) {
  const auto stacks = split(position, '/');
  const auto descends = [](std::string_view stack) {
    return std::ranges::is_sorted(split(stack, ','), std::greater(),
                                  [](std::string_view name) { return parseInteger(trim(name)); });
  };
  return contains(stacks, "", trim) || (stacks.size() > 2 && std::ranges::all_of(stacks, descends));
}

}  // namespace

EditablePile& PileFile::named(Side side) {
  std::optional<EditablePile>& pile = named_[std::to_underlying(side)];
  return pile ? *pile : pile.emplace();
}

bool PileFile::has(Side side) const { return named_[std::to_underlying(side)].has_value(); }

EditablePile& PileFile::unnamed() {
  if (unnamed_.size() == named_.size()) rejectThirdPile();
  return unnamed_.emplace_back();
}

PuzzleFile PileFile::finish(const Settings& given) const {
  if (unnamed_.empty() && !has(Side::start) && !has(Side::goal)) reject("The file names no elements.");
  PuzzleFile file{.settings = {{puzzleSetting().name, Pile::kFamily.name}}};
  const bool onlyGoalWanted =
      unnamed_.size() == 1 && !has(Side::goal) && given.has(setting::kStart.name) && !given.has(setting::kGoal.name);
  auto next = unnamed_.begin();
  for (std::size_t side = 0; side < named_.size(); ++side) {
    if (named_[side]) {
      file.settings.set(kSettingNames[side], named_[side]->chains());
    } else if (next != unnamed_.end() && (side > 0 || !onlyGoalWanted)) {
      file.settings.set(kSettingNames[side], (next++)->chains());
    }
  }
  if (next != unnamed_.end()) rejectThirdPile();
  return file;
}

std::vector<std::string> wordsOf(std::string_view heading) {
  constexpr std::size_t kLongestHeading = 80;
  std::vector<std::string> words;
  bool inWord = false;
  for (const char character : lowercase(heading.substr(0, kLongestHeading))) {
    if (isSmallLetter(character) && !inWord) words.emplace_back();
    inWord = isSmallLetter(character);
    if (inWord) words.back() += character;
  }
  return words;
}

std::optional<Side> sideNamed(std::string_view heading) {
  constexpr std::array kStartWords{"start", "gs", "initial"};
  constexpr std::array kGoalWords{"goal", "gf", "final"};
  std::string word;
  for (const std::string& part : wordsOf(heading)) {
    if (part != "pile" && part != "cluster") word += part;
  }
  if (contains(kStartWords, word)) return Side::start;
  return contains(kGoalWords, word) ? std::optional(Side::goal) : std::nullopt;
}

std::optional<bool> choosesPile(const Settings& settings) {
  if (!settings.has(puzzleSetting().name)) return std::nullopt;
  return lowercase(trim(settings.raw(puzzleSetting().name))) == Pile::kFamily.name;
}

bool mayBeStacks(const Settings& settings) {
  const std::string_view start = settings.raw(setting::kStart.name);
  return !settings.has(kPlaces.name) && isNumbered(start) && start.contains('/') &&
         std::ranges::count(start, '/') == std::ranges::count(settings.raw(setting::kGoal.name), '/');
}

bool suggestsPile(const Settings& settings) {
  if (settings.has(kPlaces.name)) return true;
  for (const Family* family : families()) {
    const auto isGiven = [&settings](const Setting* row) { return settings.has(row->name); };
    if (family != &Pile::kFamily && std::ranges::any_of(family->settings, isGiven)) return false;
  }
  const std::string_view start = settings.raw(setting::kStart.name);
  const std::string_view goal = settings.raw(setting::kGoal.name);
  if (goal.empty() || goal.contains('*')) return false;
  return !isNumbered(start) || !(mayBePegs(start) && mayBePegs(goal));
}

}  // namespace stackyard::pile
