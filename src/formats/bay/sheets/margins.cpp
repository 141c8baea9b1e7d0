// What stands around a table: titles, comments, and what they say about the bay.
#include <algorithm>
#include <map>

#include "core/characters.hpp"
#include "formats/bay/sheets/table.hpp"
#include "puzzles/bay/bay_settings.hpp"

namespace stackyard::bay::sheets {
namespace {

bool isCommentOrRule(const Strip& row) {
  Strip cells = row;
  std::erase_if(cells, [](const Cell* cell) { return cell->text.empty(); });
  const std::string& first = cells.front()->text;
  const auto isRule = [](const Cell* cell) {
    return cell->text.size() > 2 && cell->text.find_first_not_of("-=+:| ") == kNotFound;
  };
  const bool comment = first.starts_with('#') && !isErrorValue(first) && (cells.size() == 1 || first.starts_with("# "));
  return (comment && !headsList(row) && !headsSeries(row)) || std::ranges::all_of(cells, isRule);
}

/// Notes the size if the key names one, and says whether it does.
bool statesSize(Cell& key, Cell& value, Draft& draft) {
  const Label label(key.text);
  if (label.counts() || !value.number) return false;
  const std::string_view name = label.isAboutHeight() ? "tiers" : label.topic == Topic::stackCount ? "stacks" : "";
  if (!draft.state(name.empty() ? key.text : name, value.text, value.line)) return false;
  key.role = value.role = Role::size;
  return true;
}

/// The 4 in "Bay 7, max height 4" or in "3 stacks, 4 tiers".
std::optional<std::int64_t> heightIn(std::string_view sentence) {
  std::vector<std::string> between(1);
  std::vector<std::int64_t> numbers;
  for (const std::string& part : partsOf(sentence)) {
    if (const auto number = parseInteger(part)) {
      numbers.push_back(*number);
      between.emplace_back();
    } else {
      between.back() += " " + part;
    }
  }
  const auto namesHeight = [](const std::string& words) { return Label(words + " is").isAboutHeight(); };
  for (std::size_t index = 0; index < numbers.size() && !between.back().empty(); ++index) {
    const auto next = partsOf(between[index + 1]);
    if (!next.empty() && namesHeight(next.front())) return numbers[index];
  }
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    if (namesHeight(between[index])) return numbers[index];
  }
  return std::nullopt;
}

[[noreturn]] void rejectSecondBay(Cell& cell, const Cell& first) {
  rejectAt(cell, tr("Line {line} is about bay {bay} and line {other} about bay {otherBay}; keep the rows of one bay.",
                    cell.line, inQuotes(cell.text), first.line, inQuotes(first.text)));
}

}  // namespace

bool mayBeCaption(const Strip& row) {
  const Strip cells = filledOf(row);
  const auto bothNumbers = [](const Cell* one, const Cell* next) { return one->number && next->number; };
  const auto isError = [](const Cell* cell) { return isErrorValue(cell->text); };
  return !cells.empty() && cells.front()->named && std::ranges::none_of(cells, isError) &&
         std::ranges::adjacent_find(cells, bothNumbers) == cells.end();
}

void takeAsides(Table& rows, Reading& reading) {
  std::erase_if(rows, [&reading](const Strip& row) {
    const Strip cells = filledOf(row);
    if (cells.size() == 2 && cells[0]->worded && statesSize(*cells[0], *cells[1], reading.draft)) return true;
    if (!isCommentOrRule(row)) return false;
    mark(row, Role::ignored);
    return true;
  });
}

void takeCaption(const Strip& row, Reading& reading) {
  mark(row, Role::ignored);
  const Strip cells = filledOf(row);
  for (std::size_t index = 0; index < cells.size(); ++index) {
    Cell& cell = *cells[index];
    if (cell.number && cells.size() == 1) reading.unexplained.push_back(&cell);
    if (!cell.worded) continue;
    if (const auto height = heightIn(cell.text)) reading.mentionedHeight = {.value = *height, .line = cell.line};
    if (index + 1 == cells.size() || !cells[index + 1]->number) continue;
    if (statesSize(cell, *cells[index + 1], reading.draft)) continue;
    const Topic topic = Label(cell.text).topic;
    if (topic != Topic::bay && topic != Topic::note && (topic != Topic::total || hintsAtLimit(cell.text)))
      reading.unexplained.push_back(cells[index + 1]);
  }
}

void remarkOnRow(int passedOver, Reading& reading) {
  reading.draft.remarks.push_back(tr("Line {line} places no container, and was passed over.", passedOver));
}

void requireOneTitle(const Table& rows) {
  std::map<std::string, std::pair<std::string, const Cell*>> named;
  for (const Strip& row : rows) {
    const Strip cells = filledOf(row);
    for (std::size_t index = 0; index < cells.size(); ++index) {
      if (cells[index]->role != Role::ignored || !cells[index]->worded || cells.size() > 4) continue;
      const Label label(cells[index]->text);
      if (label.topic != Topic::bay || !label.exact || (!label.counts() && index + 1 == cells.size())) continue;
      Cell& name = *cells[label.counts() ? index : index + 1];
      const auto [first, fresh] = named.insert({label.stem, {lowercase(name.text), &name}});
      if (first->second.first != lowercase(name.text)) rejectSecondBay(name, *first->second.second);
    }
  }
}

void requireOneBay(const Strip& column) {
  const Strip names = filledOf(column);
  for (Cell* name : names) {
    const bool same =
        name->number ? name->number == names.front()->number : lowercase(name->text) == lowercase(names.front()->text);
    if (!same) rejectSecondBay(*name, *names.front());
    name->role = Role::label;
  }
}

void takeHeights(const Strip& heights, Reading& reading) {
  const Strip cells = filledOf(heights);
  for (Cell* cell : cells) {
    if (numberIn(*cell, phrase("a count")) != cells.front()->number) {
      rejectAt(*cell, tr("Line {line} gives the stacks different height limits, but a bay has only one.", cell->line));
    }
    reading.draft.state("tiers", cell->text, cell->line);
    cell->role = Role::size;
  }
}

void settleHeight(Reading& reading) {
  constexpr int kMostHeadroom = 5;
  Draft& draft = reading.draft;
  std::int64_t tallest = 1;
  for (const auto& stack : draft.stacks) tallest = std::max<std::int64_t>(tallest, std::ssize(stack));
  if (draft.tiers) return;
  if (const auto stated = reading.mentionedHeight; stated && stated->value >= tallest && stated->value <= kMostTiers) {
    draft.tiers = stated;
    draft.remarks.push_back(
        tr("Line {line} was read as giving a height limit of {limit}.", stated->line, stated->value));
    return;
  }
  for (Cell* cell : reading.unexplained) {
    const std::int64_t number = cell->number.value_or(0);
    if (number < tallest || number > tallest + kMostHeadroom) continue;
    cell->role = Role::fault;
    const bool limits = reading.ask(
        Choice::height, tr("The {number} on line {line} may be the height limit. If it is, write Height before it; "
                           "otherwise remove it.",
                           number, cell->line));
    cell->role = limits ? Role::size : Role::ignored;
    if (!limits) continue;
    draft.tiers = {.value = number, .line = cell->line};
    return;
  }
}

}  // namespace stackyard::bay::sheets
