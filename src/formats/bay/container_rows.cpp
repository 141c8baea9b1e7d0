// A spreadsheet with a row for each container.
#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "core/characters.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "formats/bay/sheet.hpp"
#include "puzzles/bay/bay_settings.hpp"

namespace stackyard::bay {
namespace {

struct Field {
  std::string_view name;
  /// Heads that mean it, the surest first.
  std::string_view heads;
};

constexpr std::array kFields{
    Field{"stack", "stack column col row slot stapel pila pile"},
    Field{"tier", "tier level layer height ebene lage nivel niveau"},
    Field{"priority",
          "priority prio group order sequence seq departure due rank prioritt prioritaet prioridad priorit"},
    Field{"id", "containerid id container name label unit box cntr"},
};

/// The head without a remark in brackets or a word for "number" at its end.
std::string headName(std::string_view cell) {
  std::string name = plainName(cell.substr(0, cell.find_first_of("([")));
  for (const std::string_view ending : {"number", "index", "num", "no", "nr"}) {
    if (name.size() > ending.size() && name.ends_with(ending)) return name.substr(0, name.size() - ending.size());
  }
  return name;
}

std::optional<std::size_t> findColumn(const CsvRow& row, const std::vector<std::string>& names, const Field& field) {
  for (const std::string_view head : split(field.heads, ' ')) {
    const auto means = [head](const std::string& name) {
      return name == head || name == concat(head, "id") || name == concat("container", head);
    };
    const auto column = std::ranges::find_if(names, means);
    if (column == names.end()) continue;
    if (std::ranges::count(names, *column) > 1) {
      reject("Line {line} has two columns for the {field}; remove or rename one.", row.line, field.name);
    }
    return column - names.begin();
  }
  return std::nullopt;
}

/// The only head that begins or ends with one of the field's words, as "Departure order" and "Yard stack" do.
std::optional<std::size_t> findLongerHead(const std::vector<std::string>& names, const Field& field) {
  constexpr std::size_t kShortestWord = 4;
  const auto holdsWord = [&field](const std::string& name) {
    return std::ranges::any_of(split(field.heads, ' '), [&name](std::string_view word) {
      return word.size() >= kShortestWord && (name.starts_with(word) || name.ends_with(word));
    });
  };
  if (std::ranges::count_if(names, holdsWord) != 1) return std::nullopt;
  return std::ranges::find_if(names, holdsWord) - names.begin();
}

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

bool holdsContainer(const CsvRow& row, const Columns& columns) {
  return !isVacant(row.cell(columns.tier)) || !isVacant(row.cell(columns.priority));
}

/// "7" and "12" are one kind of label, as are "A" and "B", and "S1" and "S12".
std::string kindOfLabel(std::string_view label) {
  std::string letters = plainName(label);
  std::erase_if(letters, isDigit);
  return letters.size() == 1 ? "a" : letters;
}

/// A row without a container stands for an empty stack, unless it has no label like the others', as a footer hasn't.
std::vector<CsvRow> withoutNotes(Rows table, const Columns& columns, Draft& draft) {
  std::set<std::string> kinds;
  for (const CsvRow& row : table) {
    if (holdsContainer(row, columns)) kinds.insert(kindOfLabel(row.cell(columns.stack)));
  }
  std::vector<CsvRow> rows;
  for (const CsvRow& row : table) {
    const std::string_view label = row.cell(columns.stack);
    const bool named = columns.id && !isVacant(row.cell(*columns.id));
    if (holdsContainer(row, columns) || (!isVacant(label) && kinds.contains(kindOfLabel(label)))) {
      rows.push_back(row);
    } else if (!isVacant(label) && kinds.size() > 1) {
      rows.push_back(row);
      draft.remarks.push_back(tr("Line {line} was read as an empty stack named {label}.", row.line, inQuotes(label)));
    } else if (!isVacant(label) || named) {
      draft.remarks.push_back(tr("Line {line} places no container, and was passed over.", row.line));
    }
  }
  return rows;
}

/// One label in letters among numbers is a slip, not a naming scheme.
void requireLikeLabels(Rows rows, const Columns& columns) {
  const auto numbered = [&columns](const CsvRow& row) { return wholeNumber(row.cell(columns.stack)).has_value(); };
  const bool mostlyNumbered = std::ranges::count_if(rows, numbered) * 2 > std::ssize(rows);
  for (const CsvRow& row : rows) {
    if (mostlyNumbered) requireNumber(row.cell(columns.stack), phrase("the stack's number"), row.line);
    if (row.cell(columns.stack).empty()) reject("Line {line} doesn't say which stack it is about.", row.line);
  }
}

using Slots = std::map<std::pair<std::int64_t, std::int64_t>, const CsvRow*>;

void stackUp(const Slots& slots, const Columns& columns, Draft& draft) {
  const bool fromZero = std::ranges::any_of(slots, [](const auto& slot) { return slot.first.second == 0; });
  for (const auto& [place, row] : slots) {
    auto& stack = draft.stacks[static_cast<std::size_t>(place.first)];
    const std::int64_t firstFree = std::ssize(stack) + (fromZero ? 0 : 1);
    if (place.second != firstFree) {
      reject("The container on line {line} is floating: stack {stack} has nothing on tier {tier} below it.", row->line,
             inQuotes(row->cell(columns.stack)), firstFree);
    }
    stack.push_back({.priority = requireNumber(row->cell(columns.priority), kAPriority, row->line),
                     .id = std::string(columns.id ? row->cell(*columns.id) : ""),
                     .line = row->line});
  }
}

}  // namespace

std::optional<Columns> columnsNamedBy(const CsvRow& row) {
  if (std::ranges::any_of(row.cells, isWholeNumber) || labelsStacks(row)) return std::nullopt;
  std::vector<std::string> names;
  names.reserve(row.cells.size());
  for (const std::string& cell : row.cells) names.push_back(headName(cell));
  std::array<std::optional<std::size_t>, kFields.size()> found;
  std::ranges::transform(kFields, found.begin(), [&](const Field& field) { return findColumn(row, names, field); });

  const auto needed = std::span(found).first<3>();
  const auto exact = std::ranges::count_if(needed, [](const auto& column) { return column.has_value(); });
  for (std::size_t field = 0; field < needed.size(); ++field) {
    for (const auto& taken : found) {
      if (taken) names[*taken].clear();
    }
    if (!needed[field]) needed[field] = findLongerHead(names, kFields[field]);
  }
  const auto missing = std::ranges::find_if(needed, [](const auto& column) { return !column; });
  if (missing == needed.end()) return Columns{*found[0], *found[1], *found[2], found[3]};
  if (exact < 2) return std::nullopt;
  const std::string_view name = kFields[missing - needed.begin()].name;
  reject(
      "Line {line} has no head for the {field}. A list of containers needs stack, tier and priority: rename the right "
      "column to \"{field}\".",
      row.line, name);
}

void requireOneBay(Rows rows, const CsvRow& heads) {
  const auto column = static_cast<std::size_t>(std::ranges::find(heads.cells, "bay", headName) - heads.cells.begin());
  const CsvRow* first = nullptr;
  for (const CsvRow& row : rows) {
    if (column == heads.cells.size() || row.cell(column).empty()) continue;
    if (first == nullptr) first = &row;
    if (lowercase(row.cell(column)) == lowercase(first->cell(column))) continue;
    reject("Line {line} is about bay {bay} and line {other} about bay {otherBay}; keep the rows of one bay.", row.line,
           inQuotes(row.cell(column)), first->line, inQuotes(first->cell(column)));
  }
}

void readContainerRows(Rows table, const Columns& columns, Draft& draft) {
  if (!table.empty())
    requireAtMost(std::ssize(table) - kMostStacks, kMostContainers, kSoManyContainers, table.back().line);
  const std::vector<CsvRow> rows = withoutNotes(table, columns, draft);
  if (rows.empty()) reject("The table has its heads, but no containers.");
  requireLikeLabels(rows, columns);
  std::vector<std::string> labels;
  labels.reserve(rows.size());
  for (const CsvRow& row : rows) labels.push_back(lowercase(row.cell(columns.stack)));
  const std::optional<Places> byCounting = countedPlaces(labels);
  const Places places = byCounting ? *byCounting : namedPlaces(labels);
  if (!byCounting) draft.labels.resize(places.size());

  Slots slots;
  std::vector<bool> mentioned;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const CsvRow& row = rows[index];
    const std::int64_t stack = places.at(labels[index]);
    requireAtMost(stack + 1, kMostStacks, kSoManyStacks, row.line);
    mentioned.resize(std::max(mentioned.size(), static_cast<std::size_t>(stack) + 1));
    mentioned[static_cast<std::size_t>(stack)] = true;
    if (!byCounting) draft.labels[static_cast<std::size_t>(stack)] = row.cell(columns.stack);
    if (!holdsContainer(row, columns)) continue;
    const auto [slot, fresh] =
        slots.insert({{stack, requireNumber(row.cell(columns.tier), phrase("a tier"), row.line)}, &row});
    if (!fresh)
      reject("Line {line} puts a second container in the place of line {other}.", row.line, slot->second->line);
  }
  draft.stacks.resize(mentioned.size());
  stackUp(slots, columns, draft);
  if (const auto gaps = std::ranges::count(mentioned, false); gaps > 0) {
    draft.remarks.push_back(trn("The table skips {count} stack, taken to be empty.",
                                "The table skips {count} stacks, taken to be empty.", gaps));
  }
  if (draft.stackCount && draft.stackCount->value <= kMostStacks) {
    draft.stacks.resize(std::max(draft.stacks.size(), static_cast<std::size_t>(draft.stackCount->value)));
  }
}

}  // namespace stackyard::bay
