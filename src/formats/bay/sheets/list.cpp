// A spreadsheet with a row for each container.
#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "core/characters.hpp"
#include "core/ranges.hpp"
#include "formats/bay/sheets/table.hpp"
#include "puzzles/bay/bay_settings.hpp"

namespace stackyard::bay::sheets {
namespace {

struct ListEntry {
  Strip row;
  Cell* stack = nullptr;
  Cell* tier = nullptr;
  Cell* priority = nullptr;
  /// Null if the list has no ids.
  Cell* id = nullptr;

  ListEntry(const Strip& cells, const std::vector<Field>& fields) : row(cells) {
    for (std::size_t column = 0; column < fields.size(); ++column) {
      const std::array members{&stack, &tier, &priority, &id};
      if (fields[column] != Field::skip) *members[std::to_underlying(fields[column])] = cells[column];
    }
  }

  [[nodiscard]] bool holdsContainer() const { return !tier->vacant() || !priority->vacant(); }
};

using ListEntries = std::vector<ListEntry>;

using Places = std::map<std::string, std::int64_t>;

/// Numbers and single letters leave room for the empty stacks before and between them, unless they begin so far on,
/// as 11, 12, 13 and X, Y, Z do, that they must be mere names.
std::optional<Places> countedPlaces(const std::vector<std::string>& labels) {
  constexpr int kFarOn = 9;
  const auto isNumber = [](const std::string& label) { return wholeNumber(label).value_or(INT64_MAX) <= kMostStacks; };
  const auto isLetter = [](const std::string& label) { return label.size() == 1 && isSmallLetter(label[0]); };
  Places places;
  if (std::ranges::all_of(labels, isNumber)) {
    const int first = contains(labels, 0, wholeNumber) ? 0 : 1;
    for (const std::string& label : labels) places[label] = *wholeNumber(label) - first;
  } else if (std::ranges::all_of(labels, isLetter)) {
    for (const std::string& label : labels) places[label] = label[0] - 'a';
  }
  if (places.empty() || std::ranges::min(places | std::views::values) >= kFarOn) return std::nullopt;
  return places;
}

/// Sorted, so that the order of the rows doesn't matter, and "S9" comes before "S10".
Places namedPlaces(std::vector<std::string> labels) {
  std::ranges::sort(labels, {},
                    [](const std::string& label) { return std::pair(label.size(), std::string_view(label)); });
  Places places;
  for (const std::string& label : labels) places.emplace(label, places.size());
  return places;
}

/// "7" and "12" are one kind of label, as are "A" and "B", and "S1" and "S12".
std::string kindOfLabel(std::string_view label) {
  const Label parsed(label);
  return parsed.lettered || parsed.stem.size() == 1 ? "a" : parsed.stem;
}

/// Whether a row that gives no place on the ground sums or counts the others, by its word or by its numbers.
bool isTotal(const ListEntry& entry, const ListEntries& all) {
  const Strip cells = filledOf(entry.row);
  const auto word = std::ranges::find_if(cells, &Cell::worded);
  if (word == cells.end() || (entry.stack->number && entry.tier->number && entry.priority->number)) return false;
  const auto grounds = [&entry](const ListEntry& other) {
    return other.tier->number && other.tier->number <= 1 && other.priority->number &&
           other.stack->text == entry.stack->text;
  };
  const bool inStack = !entry.stack->vacant() && std::ranges::any_of(all, grounds);
  if (inStack && entry.tier->number && entry.priority->number) return false;
  if (Label((*word)->text).topic == Topic::total) return true;
  if (inStack || &entry != &all.back() || all.size() < 3 || !hasNumber(cells) || Label((*word)->text).counts())
    return false;
  for (std::size_t column = 0; column < entry.row.size(); ++column) {
    std::uint64_t sum = 0;
    for (const ListEntry& other : all) sum += &other == &entry ? 0 : other.row[column]->number.value_or(0);
    const auto number = entry.row[column]->number;
    if (number && std::cmp_not_equal(*number, sum) && *number != std::ssize(all) - 1) return false;
  }
  return true;
}

/// A row without a container stands for an empty stack, unless it has no label like the others', as a footer hasn't.
ListEntries withoutNotes(const ListEntries& all, Reading& reading) {
  ListEntries entries;
  std::set<std::string> kinds;
  for (const ListEntry& entry : all) {
    if (entry.tier->number && entry.priority->number) kinds.insert(kindOfLabel(entry.stack->text));
  }
  for (const ListEntry& entry : all) {
    const Strip cells = filledOf(entry.row);
    if (cells.empty()) continue;
    const int line = entry.stack->line;
    const Label first(cells.front()->text);
    const bool likeOthers = !entry.stack->vacant() && kinds.contains(kindOfLabel(entry.stack->text));
    const bool title =
        cells.size() <= 2 && cells.front()->worded && !likeOthers &&
        ((first.exact && (first.topic == Topic::bay || first.topic == Topic::note)) ||
         cells.front()->text.ends_with(':') || (cells.size() == 1 && std::ranges::count(cells.front()->text, ' ') > 1));
    const bool aside = title || isTotal(entry, all);
    if (!aside && (entry.holdsContainer() || likeOthers)) {
      entries.push_back(entry);
    } else if (!aside && !entry.stack->vacant() && kinds.size() > 1) {
      entries.push_back(entry);
      reading.draft.remarks.push_back(
          tr("Line {line} was read as an empty stack named {label}.", line, inQuotes(entry.stack->text)));
    } else {
      mark(entry.row, Role::ignored);
      if (title) takeCaption(entry.row, reading);
      remarkOnRow(line, reading);
    }
  }
  return entries;
}

/// One label in letters among numbers is a slip, not a naming scheme.
void requireLikeLabels(const ListEntries& entries) {
  const auto numbered = [](const ListEntry& entry) { return entry.stack->number.has_value(); };
  const bool mostlyNumbered = std::ranges::count_if(entries, numbered) * 2 > std::ssize(entries);
  for (const ListEntry& entry : entries) {
    if (mostlyNumbered) numberIn(*entry.stack, phrase("the stack's number"));
    if (!entry.stack->text.empty()) continue;
    rejectAt(*entry.stack, tr("Line {line} doesn't say which stack it is about.", entry.stack->line));
  }
}

/// Whatever its head says, a column may name the bay if it changes from stack to stack but never within one.
bool partsStacks(const ListEntries& entries, const Strip& cells) {
  std::map<std::string, std::string> valueOfStack;
  for (std::size_t row = 0; row < entries.size(); ++row) {
    const std::string& value = cells[row]->text;
    if (value.empty() || valueOfStack.emplace(entries[row].stack->text, value).first->second != value) return false;
  }
  // With hardly two containers in any stack, chance would do that too.
  return entries.size() > valueOfStack.size() + 1 &&
         std::ranges::count(cells, cells.front()->text, &Cell::text) < std::ssize(cells);
}

/// The columns that hold no field are passed over, unless they name the bay or give its height.
void readOtherColumns(const Strip& heads, const ListEntries& entries, Reading& reading) {
  for (std::size_t column = 0; column < entries.front().row.size(); ++column) {
    if (column < reading.fields.size() && reading.fields[column] != Field::skip) continue;
    Strip cells;
    for (const ListEntry& entry : entries) cells.push_back(entry.row[column]);
    mark(cells, Role::ignored);
    if (heads.empty()) continue;
    const std::string& head = heads[column]->text;
    if (rankAs(head, Topic::bay)) {
      requireOneBay(cells);
    } else if (Label(head).topic == Topic::limit && Label(head).exact) {
      takeHeights(cells, reading);
    } else if (reading.layout.fields.empty() && partsStacks(entries, cells)) {
      // NOLINTNEXTLINE(hicpp-exception-baseclass): the reader of spreadsheets catches every Doubt.
      throw Doubt{tr("The column {head} may tell several bays apart. If it does, keep the rows of one bay; otherwise "
                     "remove it.",
                     inQuotes(head)),
                  {reading.layout.with(reading.fields)},
                  /*insists=*/true};
    }
  }
}

using Occupants = std::map<std::pair<std::int64_t, std::int64_t>, const ListEntry*>;

void stackUp(const Occupants& occupants, Reading& reading) {
  const bool fromZero = std::ranges::any_of(occupants, [](const auto& slot) { return slot.first.second == 0; });
  for (const auto& [place, entry] : occupants) {
    auto& stack = reading.draft.stacks[static_cast<std::size_t>(place.first)];
    const std::int64_t firstFree = std::ssize(stack) + (fromZero ? 0 : 1);
    const int line = entry->priority->line;
    if (place.second != firstFree) {
      rejectAt(*entry->tier,
               tr("The container on line {line} is floating: stack {stack} has nothing on tier {tier} below it.", line,
                  inQuotes(entry->stack->text), firstFree));
    }
    stack.push_back({.priority = numberIn(*entry->priority, kAPriority),
                     .id = entry->id == nullptr ? "" : entry->id->text,
                     .line = line});
    entry->priority->role = Role::container;
  }
  if (reading.groundFirst) return;
  for (auto& stack : reading.draft.stacks) std::ranges::reverse(stack);
}

/// Also gives the draft its stacks, still empty.
Occupants findOccupants(const ListEntries& entries, Reading& reading) {
  Draft& draft = reading.draft;
  std::vector<std::string> labels;
  labels.reserve(entries.size());
  for (const ListEntry& entry : entries) labels.push_back(lowercase(entry.stack->text));
  const std::optional<Places> byCounting = countedPlaces(labels);
  const Places places = byCounting ? *byCounting : namedPlaces(labels);
  if (!byCounting) draft.labels.resize(places.size());

  Occupants occupants;
  std::vector<bool> mentioned;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const ListEntry& entry = entries[index];
    const std::int64_t stack = places.at(labels[index]);
    const int line = entry.stack->line;
    requireAtMost(stack + 1, kMostStacks, kSoManyStacks, line);
    mentioned.resize(std::max(mentioned.size(), static_cast<std::size_t>(stack) + 1));
    mentioned[static_cast<std::size_t>(stack)] = true;
    if (!byCounting) draft.labels[static_cast<std::size_t>(stack)] = entry.stack->text;
    mark({entry.stack, entry.tier, entry.id == nullptr ? entry.stack : entry.id}, Role::label);
    entry.priority->role = Role::vacant;
    if (!entry.holdsContainer() || (reading.zeroEmpty && entry.priority->number == 0)) continue;
    const auto [slot, fresh] = occupants.insert({{stack, numberIn(*entry.tier, phrase("a tier"))}, &entry});
    if (fresh) continue;
    rejectAt(*entry.tier,
             tr("Line {line} puts a second container in the place of line {other}.", line, slot->second->tier->line));
  }
  draft.stacks.resize(mentioned.size());
  if (const auto gaps = std::ranges::count(mentioned, false); gaps > 0) {
    draft.remarks.push_back(trn("The table skips {count} stack, taken to be empty.",
                                "The table skips {count} stacks, taken to be empty.", gaps));
  }
  return occupants;
}

/// A list of all slots may pad the stacks with zeros, as a grid does.
bool listsZerosAsPadding(const ListEntries& entries) {
  std::map<std::string, std::map<std::int64_t, std::optional<std::int64_t>>> stacks;
  for (const ListEntry& entry : entries)
    stacks[entry.stack->text][entry.tier->number.value_or(0)] = entry.priority->number;
  std::vector<Slots> slots;
  for (const auto& tiers : stacks | std::views::values) {
    const auto priorities = tiers | std::views::values;
    slots.emplace_back(priorities.begin(), priorities.end());
  }
  return isPaddedWithZeros(slots);
}

}  // namespace

void readList(const Strip& heads, const Table& rows, Reading& reading) {
  Draft& draft = reading.draft;
  ListEntries all;
  for (const Strip& row : rows) {
    // A long list may repeat its heads.
    if (std::ranges::equal(row, heads, {}, &Cell::text, &Cell::text)) {
      mark(row, Role::head);
    } else {
      all.emplace_back(row, reading.fields);
    }
  }
  const ListEntries entries = withoutNotes(all, reading);
  if (entries.empty()) reject("The table has its heads, but no containers.");
  readOtherColumns(heads, entries, reading);
  requireLikeLabels(entries);
  const auto zeroEmpty = reading.layout[Choice::zeroEmpty];
  reading.zeroEmpty = zeroEmpty.value_or(listsZerosAsPadding(entries));
  reading.groundFirst = reading.layout[Choice::groundFirst].value_or(true);
  stackUp(findOccupants(entries, reading), reading);

  if (draft.stackCount && draft.stackCount->value <= kMostStacks) {
    draft.stacks.resize(std::max(draft.stacks.size(), static_cast<std::size_t>(draft.stackCount->value)));
  }
  settleHeight(reading);
  if (!reading.zeroEmpty || zeroEmpty) return;
  remarkOnZeros(true, draft);
  const auto tiers = std::ssize(entries) / std::ssize(draft.stacks);
  if (!draft.tiers && tiers * std::ssize(draft.stacks) == std::ssize(entries)) {
    draft.tiers = Stated{.value = tiers, .line = entries.back().tier->line};
  }
}

}  // namespace stackyard::bay::sheets
