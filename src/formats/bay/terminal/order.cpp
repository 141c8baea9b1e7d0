// From priorities, dates or any other columns to the order of leaving.
#include <algorithm>
#include <map>

#include "formats/bay/sheets/table.hpp"
#include "formats/bay/terminal/table.hpp"
#include "formats/letter_case.hpp"
#include "puzzles/bay/inventory.hpp"

namespace stackyard::bay::terminal {
namespace {

using sheets::Cell;
using sheets::isVacant;
using sheets::rejectAt;
using sheets::Strip;

/// A cell as it sorts: by its number or date, or else by its text.
using SortKey = std::pair<double, std::string>;
using Ranks = std::vector<int>;

/// Counts the different values from 1.
template <class Value>
Ranks ranksOf(const std::vector<Value>& values) {
  std::map<Value, int> distinct;
  for (const Value& value : values) distinct[value] = 0;
  for (int rank = 0; auto& entry : distinct) entry.second = ++rank;
  Ranks ranks;
  ranks.reserve(values.size());
  for (const Value& value : values) ranks.push_back(distinct[value]);
  return ranks;
}

struct Dates {
  std::vector<SortKey> keys;
  Strip faults;

  Dates(const Strip& cells, DayOrder order) {
    for (Cell* cell : cells) {
      const auto seconds = readDate(cell->text, order);
      keys.emplace_back(static_cast<double>(seconds.value_or(0)), "");
      if (!seconds && !isVacant(cell->text)) faults.push_back(cell);
    }
  }
};

std::vector<SortKey> readDates(const Strip& cells, Table& table) {
  const Dates dayFirst(cells, DayOrder::dayFirst);
  const Dates monthFirst(cells, DayOrder::monthFirst);
  const bool byMonth =
      table.dayOrder ? table.dayOrder == DayOrder::monthFirst : monthFirst.faults.size() < dayFirst.faults.size();
  const Dates& chosen = byMonth ? monthFirst : dayFirst;
  const Dates& other = byMonth ? dayFirst : monthFirst;
  if (!chosen.faults.empty()) {
    Cell& cell = *chosen.faults.front();
    rejectAt(cell,
             isDate(cell.text)
                 ? tr("Line {line} has the date {found}, whose day and month are the other way round from the rest.",
                      cell.line, inQuotes(cell.text))
                 : tr("Line {line} has {found} where a date should be, such as 2027-02-03 08:30.", cell.line,
                      inQuotes(cell.text)));
  }
  if (table.dayOrder) return chosen.keys;
  if (!other.faults.empty()) {
    const Cell& cell = *other.faults.front();
    table.draft.remarks.push_back(
        byMonth ? tr("The dates have the month first, as {date} on line {line} shows.", inQuotes(cell.text), cell.line)
                : tr("The dates have the day first, as {date} on line {line} shows.", inQuotes(cell.text), cell.line));
  } else if (ranksOf(dayFirst.keys) != ranksOf(monthFirst.keys)) {
    Cell& cell = *cells[std::ranges::mismatch(dayFirst.keys, monthFirst.keys).in1 - dayFirst.keys.begin()];
    cell.role = sheets::Role::fault;
    table.ask(tr("Does {date} on line {line} have the day or the month first? The containers would leave in "
                 "different orders.",
                 inQuotes(cell.text), cell.line),
              {{"day-first", tr("the day comes first")}, {"month-first", tr("the month comes first")}});
  }
  return chosen.keys;
}

std::vector<SortKey> readAmounts(const Strip& cells) {
  std::vector<SortKey> keys;
  for (Cell* cell : cells) {
    const auto amount = readAmount(cell->text);
    if (!amount && !isVacant(cell->text)) sheets::numberIn(*cell, kAPriority);
    keys.emplace_back(amount.value_or(0), "");
  }
  return keys;
}

[[noreturn]] void askForOrder(Table& table) {
  std::vector<sheets::Answer> answers;
  const auto offer = [&](const std::vector<int>& columns) {
    std::vector<std::string> words;
    Texts names;
    for (const int column : columns) {
      words.push_back(concat("order=", column + 1));
      names.push_back(inQuotes(table.nameOf(column)));
    }
    answers.push_back({join(words, ","), tr("by {columns}", allOf(std::move(names)))});
  };
  for (const int column : table.orderCandidates) offer({column});
  std::vector<int> voyage;
  for (const Use use : {Use::vessel, Use::port}) {
    if (table[use].empty()) continue;
    voyage.push_back(table[use].front().column);
    offer(voyage);
  }
  table.ask(tr("In which order do the containers leave? Pick the columns that tell it (order= in the layout)."),
            std::move(answers));
}

enum class Sorting : std::uint8_t { amounts, dates, texts };

/// Words such as "high" and "low" aren't sorted by the alphabet unless the user picked their column.
Sorting sortingOf(const Table& table, int column) {
  const std::vector<std::string> sample = table.sample(column);
  if (mostly(sample, readAmount)) return Sorting::amounts;
  if (std::ranges::any_of(sample, isDate) || headsDates(table.nameOf(column))) return Sorting::dates;
  return lowercase(table.layout).contains("order") ? Sorting::texts : Sorting::amounts;
}

std::vector<SortKey> readKeys(const Strip& cells, Sorting sorting, Table& table) {
  if (sorting == Sorting::dates) return readDates(cells, table);
  if (sorting == Sorting::amounts) return readAmounts(cells);
  std::vector<SortKey> keys;
  keys.reserve(cells.size());
  for (const Cell* cell : cells) keys.emplace_back(0, folded(cell->text));
  return keys;
}

Text orderInWords(const Text& column, Sorting sorting, bool descending) {
  if (descending) return tr("{column} (last to first)", column);
  return sorting == Sorting::texts ? tr("{column} (by the alphabet)", column) : column;
}

}  // namespace

std::vector<DraftContainer> readOrder(Table& table) {
  const Picks& picks = table[Use::order];
  if (picks.empty()) askForOrder(table);
  std::vector<DraftContainer> containers(table.rows.size());
  std::vector<Ranks> ranks(table.rows.size());
  Texts names;
  Strip cells;
  Strip blanks;
  for (const auto& [column, descending] : picks) {
    cells.clear();
    for (Row* row : table.rows) cells.push_back(&(*row)[column]);
    sheets::mark(cells, sheets::Role::container);
    const Sorting sorting = sortingOf(table, column);
    const Ranks columnRanks = ranksOf(readKeys(cells, sorting, table));
    const int sign = descending ? -1 : 1;
    for (std::size_t row = 0; row < cells.size(); ++row) {
      const bool blank = isVacant(cells[row]->text);
      ranks[row].push_back(blank ? INT32_MAX : sign * columnRanks[row]);
      if (blank && names.empty()) blanks.push_back(cells[row]);
      std::string& due = containers[row].details[std::to_underlying(Detail::due)];
      if (sorting == Sorting::dates && !blank) due += (due.empty() ? "" : " ") + cells[row]->text;
    }
    names.push_back(orderInWords(inQuotes(table.nameOf(column)), sorting, descending));
  }

  // The user's own priorities are kept as they are.
  const bool ownNumbers = picks.size() == 1 && !picks[0].descending && std::ranges::all_of(cells, [](const Cell* cell) {
                            return wholeNumber(cell->text).value_or(INT64_MAX) < 100'000;
                          });
  const Ranks order = ranksOf(ranks);
  for (std::size_t row = 0; row < containers.size(); ++row) {
    containers[row].priority = ownNumbers ? *wholeNumber(cells[row]->text) : order[row];
    containers[row].line = cells[row]->line;
  }
  table.draft.remarks.push_back(tr("The containers leave in the order of {columns}.", allOf(std::move(names))));
  if (blanks.empty()) return containers;
  table.draft.remarks.push_back(trn("{count} container has nothing there, on line {line}, and leaves last.",
                                    "{count} containers have nothing there, as on line {line}, and leave last.",
                                    blanks.size(), blanks.front()->line));
  return containers;
}

}  // namespace stackyard::bay::terminal
