#include "formats/bay/draft.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "core/characters.hpp"
#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/notation.hpp"
#include "core/ranges.hpp"
#include "formats/decode.hpp"
#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/bay/premarshal.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard::bay {
namespace {

void requireAgreement(const std::optional<Stated>& stated, std::size_t found, const Phrase& quantity) {
  if (!stated || std::cmp_equal(stated->value, found)) return;
  reject("Line {line} declares {declared}, but the file lists {listed}.", stated->line,
         message(quantity, stated->value, {}), readable(found));
}

void checkCounts(const Draft& draft) {
  requireAgreement(draft.stackCount, draft.stacks.size(), kSoManyStacks);
  std::int64_t containers = 0;
  for (const auto& stack : draft.stacks) {
    if (stack.empty()) continue;
    requireAtMost(std::ssize(stack), kMostTiers, kSoManyTiers, stack.back().line);
    requireAtMost(containers += std::ssize(stack), draft.mostContainers(), kSoManyContainers, stack.back().line);
  }
  requireAgreement(draft.containerCount, static_cast<std::size_t>(containers), kSoManyContainers);
}

void checkHeights(const Draft& draft, std::int64_t tiers) {
  for (int index = 0; index < std::ssize(draft.stacks); ++index) {
    const auto& stack = draft.stacks[index];
    if (std::ssize(stack) <= tiers) continue;
    reject("Line {line} overfills stack {stack}: it holds {containers}, but the bay is {tiers} high.",
           stack.back().line, draft.labelsAreSlots ? abridged(draft.labels[index]) : letterName(index),
           message(kSoManyContainers, stack.size(), {}), message(kSoManyTiers, tiers, {}));
  }
}

/// 1.2E+01 is 12. A spreadsheet writes long numbers so with digits missing, so only short ones are believed.
std::optional<std::int64_t> inExponentForm(std::string_view text) {
  const std::size_t letter = text.find_first_of("eE");
  if (letter == std::string_view::npos || !text.substr(letter + 1).starts_with('+')) return std::nullopt;
  const auto mantissa = parseDecimal(text.substr(0, letter));
  const auto exponent = parseInteger(text.substr(letter + 2));
  if (!mantissa || *mantissa >= 10 || !exponent || *exponent < 0 || *exponent > 3) return std::nullopt;
  return parseInteger(decimal(*mantissa * powerOfTen(static_cast<std::size_t>(*exponent)), 9));
}

/// A crane list would be ambiguous, but a column such as the owner's name may have been meant as a mere label.
void remarkOnRepeatedId(Draft& draft) {
  std::map<std::string_view, int> lines;
  for (const auto& stack : draft.stacks) {
    for (const DraftContainer& container : stack) {
      const auto [earlier, fresh] = lines.emplace(container.id, container.line);
      if (fresh || container.id.empty()) continue;
      draft.remarks.push_back(tr("The id {id} stands on line {first} and again on line {second}.",
                                 inQuotes(container.id), earlier->second, container.line));
      return;
    }
  }
}

void addLayout(const Draft& draft, PuzzleFile& file) {
  std::vector<NamedStack> priorities(draft.stacks.size());
  std::vector<NamedStack> ids(draft.stacks.size());
  bool named = false;
  int unnamedLine = 0;
  for (int index = 0; index < std::ssize(draft.stacks); ++index) {
    for (const DraftContainer& container : draft.stacks[index]) {
      priorities[index].names.push_back(concat(container.priority));
      const std::string place = concat(letterName(index), ids[index].names.size() + 1);
      ids[index].names.push_back(container.id.empty() ? place : container.id);
      named = named || !container.id.empty();
      if (container.id.empty()) unnamedLine = container.line;
    }
  }
  file.settings.set(setting::kStart.name, writeStacks(priorities));
  if (!named) return;
  file.settings.set(kIds.name, writeStacks(ids));
  if (unnamedLine == 0) return;
  file.remarks.push_back(tr("A container without an id, as on line {line}, is named after its place.", unnamedLine));
}

void addDetails(const Draft& draft, PuzzleFile& file) {
  for (std::size_t detail = 0; detail < kDetailSettings.size(); ++detail) {
    std::vector<NamedStack> stacks;
    bool any = false;
    for (const auto& stack : draft.stacks) {
      auto& names = stacks.emplace_back().names;
      for (const DraftContainer& container : stack) {
        const std::string_view value = container.details[detail];
        names.emplace_back(value.empty() ? kNoDetail : value);
        any = any || !value.empty();
      }
    }
    if (any) file.settings.set(kDetailSettings[detail]->name, writeStacks(stacks));
  }
}

void addLabels(const Draft& draft, PuzzleFile& file) {
  constexpr int kMostTold = 6;
  if (std::ranges::all_of(draft.labels, &std::string::empty)) return;
  std::vector<NamedStack> stacks(draft.stacks.size());
  Texts told;
  for (int index = 0; index < std::ssize(draft.labels); ++index) {
    if (draft.labels[index].empty()) continue;
    stacks[index].names = {draft.labels[index]};
    if (std::ssize(told) < kMostTold)
      told.push_back(tr("{letter} is {label}", letterName(index), inQuotes(draft.labels[index])));
  }
  if (told.size() < draft.labels.size()) told.push_back(trc("end of a list", "so on"));
  file.settings.set(kLabels.name, writeStacks(stacks));
  if (!draft.labelsAreSlots) file.remarks.push_back(tr("The stacks are lettered: {letters}.", allOf(std::move(told))));
}

}  // namespace

int Draft::mostStacks() const { return bays > 1 ? kMostBlockStacks : kMostStacks; }
int Draft::mostContainers() const { return bays > 1 ? kMostBlockContainers : kMostContainers; }

bool Draft::state(std::string_view key, std::string_view value, int line) {
  const auto isOneOf = [name = plainName(key)](std::string_view names) { return contains(split(names, ' '), name); };
  std::optional<Stated>* fact = nullptr;
  if (isOneOf("width stacks")) fact = &stackCount;
  if (isOneOf("height tiers maxheight maxtiers heightlimit")) fact = &tiers;
  if (isOneOf("containers")) fact = &containerCount;
  if (fact == nullptr) return false;
  const Stated stated{.value = requireNumber(value, phrase("a count"), line), .line = line};
  if (*fact && (*fact)->value != stated.value) reject("Line {line} contradicts line {other}.", line, (*fact)->line);
  *fact = stated;
  return true;
}

PuzzleFile finish(Draft draft, const Settings& given) {
  requireBayPuzzle(given);
  checkCounts(draft);
  remarkOnRepeatedId(draft);
  // A table can't show the empty stacks at its end.
  if (given.has(kStacks.name) && !draft.stackCount && !draft.labelsAreSlots) {
    draft.stacks.resize(std::max<std::size_t>(draft.stacks.size(), given.integer(kStacks)));
  }

  PuzzleFile file{.settings = {{puzzleSetting().name, Premarshal::kFamily.name}}, .remarks = std::move(draft.remarks)};
  addLayout(draft, file);
  addDetails(draft, file);
  file.settings.setUnlessDefault(kBays, concat(draft.bays));
  file.settings.merge(draft.settings);
  // They name the file's stacks, not those of another start.
  if (!given.has(setting::kStart.name)) addLabels(draft, file);
  if (given.has(kTiers.name)) {
    checkHeights(draft, given.integer(kTiers));
  } else if (draft.tiers) {
    requireAtMost(draft.tiers->value, kMostTiers, kSoManyTiers, draft.tiers->line);
    checkHeights(draft, draft.tiers->value);
    file.settings.set(kTiers.name, concat(draft.tiers->value));
  } else {
    const auto assumed = openPuzzle(file.settings)->effectiveSettings().integer(kTiers);
    file.remarks.push_back(
        trn("No height limit is given, so {count} tier is assumed: the tallest stack plus two. The setting tiers "
            "(Height limit, in Setup) changes that.",
            "No height limit is given, so {count} tiers are assumed: the tallest stack plus two. The setting tiers "
            "(Height limit, in Setup) changes that.",
            assumed));
  }
  return file;
}

void requireBayPuzzle(const Settings& given) {
  if (!given.has(puzzleSetting().name)) return;
  const Family& family = *families()[given.choice(puzzleSetting())];
  if (family.hasSetting(kTiers.name)) return;
  reject("The file was read as a container bay, which is no task for the puzzle {puzzle}.", family.name);
}

bool isPaddedWithZeros(const std::vector<Slots>& stacks) {
  const auto isZero = [](const auto& slot) { return slot.value_or(0) == 0; };
  const auto isPadded = [&](const Slots& stack) {
    return !stack.empty() && stack.size() == stacks.front().size() && stack.back() == 0 &&
           std::ranges::is_sorted(stack, {}, isZero);
  };
  const auto isEmpty = [&](const Slots& stack) { return isZero(stack.front()); };
  return std::ranges::all_of(stacks, isPadded) && !std::ranges::all_of(stacks, isEmpty);
}

void remarkOnZeros(bool empty, Draft& draft) {
  if (empty) return draft.remarks.push_back(tr("Each 0 was read as an empty slot, since the top tier is all zeros."));
  const auto isZero = [](const DraftContainer& container) { return container.priority == 0; };
  std::ptrdiff_t zeros = 0;
  for (const auto& stack : draft.stacks) zeros += std::ranges::count_if(stack, isZero);
  if (zeros > 1)
    draft.remarks.push_back(tr("Each 0 was read as a container of priority 0; leave an empty slot blank."));
}

void requireAtMost(std::int64_t count, int limit, const Phrase& quantity, int line) {
  if (count > limit) reject("Line {line} takes the bay past the limit of {limit}.", line, message(quantity, limit, {}));
}

std::optional<std::int64_t> wholeNumber(std::string_view text) {
  const std::string ascii = narrowed(trim(text));
  if (const auto number = inExponentForm(ascii)) return number;
  std::string_view digits = ascii;
  // Three zeros might be thousands.
  for (const std::string_view zeros : {".0", ".00", ",0", ",00"}) {
    if (std::string_view(ascii).ends_with(zeros)) digits.remove_suffix(zeros.size());
  }
  return digits.starts_with('-') ? std::nullopt : parseInteger(digits);
}

std::int64_t requireNumber(std::string_view text, const Phrase& what, int line) {
  if (const auto number = wholeNumber(text)) return *number;
  if (trim(text).empty())
    reject("Line {line} has nothing where {what} should be: a whole number from 0, in plain digits.", line, what);
  reject("Line {line} has {found} where {what} should be: a whole number from 0, in plain digits.", line,
         inQuotes(trim(text)), what);
}

std::string plainName(std::string_view text) {
  std::string name = lowercase(narrowed(text));
  std::erase_if(name, [](char letter) { return !isSmallLetter(letter) && !isDigit(letter); });
  return name;
}

std::vector<std::string_view> wordsOf(std::string_view line) {
  constexpr std::string_view kGaps = " \t,;\"";
  constexpr std::size_t kMostWords = 1000;
  line = line.substr(0, line.find('#'));
  std::vector<std::string_view> words;
  for (std::size_t first = line.find_first_not_of(kGaps); first != std::string_view::npos && words.size() < kMostWords;
       first = line.find_first_not_of(kGaps, first + words.back().size())) {
    words.push_back(line.substr(first, line.find_first_of(kGaps, first) - first));
  }
  return words;
}

}  // namespace stackyard::bay
