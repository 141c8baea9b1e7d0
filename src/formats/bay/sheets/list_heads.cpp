// Tells whether a sheet has a row for each container, and which column holds what: by its heads, or by its shape.
#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "core/ranges.hpp"
#include "formats/bay/sheets/table.hpp"

namespace stackyard::bay::sheets {
namespace {

using Fields = std::vector<Field>;

/// Titles don't run on for longer than this.
constexpr std::ptrdiff_t kRowsAboveHeads = 50;
constexpr std::array kNeeded{Field::stack, Field::tier, Field::priority};

/// The lower, the surer it is that the head means the field.
std::optional<int> rankOfHead(const Cell& head, Field field) {
  constexpr int kSecondChoice = 100;
  constexpr int kAmongOtherWords = 1000;
  constexpr std::array kTopics{std::pair(Topic::stack, Topic::place), std::pair(Topic::tier, Topic::height),
                               std::pair(Topic::priority, Topic::priority), std::pair(Topic::id, Topic::id)};
  const auto [first, second] = kTopics[std::to_underlying(field)];
  const Label label(head.text);
  if (label.counts() || (label.topic != first && label.topic != second)) return std::nullopt;
  if (!label.exact) return field == Field::id ? std::nullopt : std::optional(kAmongOtherWords);
  // "Container ID" is surer than "ID", and "Stack" than "Yard stack".
  const auto words = std::ssize(partsOf(label.stem));
  const int further = static_cast<int>(field == Field::id ? -words : words);
  return 10 * (rankAs(label.stem, label.topic).value_or(0) + (label.topic == first ? 0 : kSecondChoice / 2)) + further;
}

/// The columns that the heads name. Two heads that are equally good name nothing.
Fields fieldsNamedBy(const Strip& heads) {
  Fields fields(heads.size(), Field::skip);
  for (const Field field : {Field::stack, Field::tier, Field::priority, Field::id}) {
    std::multimap<int, std::size_t> ranked;
    for (std::size_t column = 0; column < heads.size(); ++column) {
      if (!heads[column]->worded) continue;
      if (const auto rank = rankOfHead(*heads[column], field)) ranked.emplace(*rank, column);
    }
    if (!ranked.empty() && ranked.count(ranked.begin()->first) == 1) fields[ranked.begin()->second] = field;
  }
  return fields;
}

std::ptrdiff_t neededAmong(const Fields& fields) {
  return std::ranges::count_if(kNeeded, [&fields](Field field) { return contains(fields, field); });
}

/// Whether no two rows share a place, and each stack's tiers count up from the ground. Gives the number of stacks.
std::optional<std::size_t> stacksPlacedBy(const Strip& stacks, const Strip& tiers, bool gapless) {
  std::map<std::string, std::set<std::int64_t>> places;
  std::set<std::int64_t> numbers;
  std::int64_t ground = 1;
  for (std::size_t row = 0; row < stacks.size(); ++row) {
    if (stacks[row]->vacant() || !tiers[row]->number) return std::nullopt;
    if (!places[lowercase(stacks[row]->text)].insert(*tiers[row]->number).second) return std::nullopt;
    ground = std::min(ground, *tiers[row]->number);
    numbers.insert(stacks[row]->number.value_or(1));
  }
  const auto stands = [ground](const auto& place) {
    return std::cmp_less(*place.second.rbegin() - ground, place.second.size());
  };
  if (!std::ranges::all_of(places, stands)) return std::nullopt;
  if (gapless &&
      std::cmp_greater_equal(*numbers.rbegin() - std::min<std::int64_t>(*numbers.begin(), 1), numbers.size()))
    return std::nullopt;
  return places.size();
}

/// Adds the ways to choose the priority and the id, given the other two columns.
void addWithPriority(const Table& columns, const Fields& placed, std::vector<Fields>& found) {
  const auto allAre = [](const Strip& column, auto test) { return std::ranges::all_of(column, test); };
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const bool free = placed[column] == Field::skip && !contains(placed, Field::priority);
    if (!free && placed[column] != Field::priority) continue;
    if (!allAre(columns[column], [](const Cell* cell) { return cell->number.has_value(); })) continue;
    Fields fields = placed;
    fields[column] = Field::priority;
    for (std::size_t other = 0; other < columns.size() && !contains(fields, Field::id); ++other) {
      if (fields[other] == Field::skip && allAre(columns[other], &Cell::worded)) fields[other] = Field::id;
    }
    while (fields.back() == Field::skip) fields.pop_back();
    found.push_back(std::move(fields));
  }
}

constexpr std::size_t kFewRows = 4;

/// First takes out the rows that can't be containers: short ones, and a footer unlike the first.
Table usedColumnsOf(Table& rows) {
  std::erase_if(rows, [](const Strip& row) { return filledOf(row).size() < kNeeded.size(); });
  while (rows.size() > kFewRows && mayBeCaption(rows.back()) != mayBeCaption(rows.front())) rows.pop_back();
  Table columns = transposed(rows);
  while (!columns.empty() && filledOf(columns.back()).empty()) columns.pop_back();
  return columns;
}

/// The ways to complete `named` under which the rows are a list. Where there are few rows and no heads, chance would
/// offer some, so only the usual order counts.
std::vector<Fields> fieldsByShape(Table rows, const Fields& named, bool headed) {
  constexpr std::size_t kWidestList = 24;
  constexpr std::size_t kMostOffered = 6;
  const Table columns = usedColumnsOf(rows);
  const bool sure = neededAmong(named) > 1;
  if (rows.size() < (sure ? 1 : 2) || columns.size() > kWidestList) return {};
  const bool usualOnly = !sure && rows.size() <= (headed ? 2 : kFewRows);
  if (usualOnly && columns.size() > kNeeded.size() + 1) return {};
  const auto hasWords = [](const Strip& row) { return std::ranges::any_of(row, &Cell::worded); };
  const bool gapless = !sure && !headed && std::ranges::none_of(rows, hasWords);

  std::vector<Fields> found;
  const auto mayBe = [&named](std::size_t column, Field field) {
    return named[column] == field || (named[column] == Field::skip && !contains(named, field));
  };
  for (std::size_t stack = 0; stack < columns.size(); ++stack) {
    for (std::size_t tier = 0; tier < columns.size(); ++tier) {
      if (stack == tier || !mayBe(stack, Field::stack) || !mayBe(tier, Field::tier)) continue;
      const bool usual = stack == 0 && tier == 1;
      const auto stacks = stacksPlacedBy(columns[stack], columns[tier], gapless);
      if (!stacks || (usualOnly && !usual) || (!sure && !usual && (stacks == 1 || stacks == rows.size()))) continue;
      Fields placed = named;
      placed[stack] = Field::stack;
      placed[tier] = Field::tier;
      if (usual && !headed && columns.size() == kNeeded.size() + 1) placed[kNeeded.size()] = Field::id;
      addWithPriority(columns, placed, found);
    }
  }
  found.resize(std::min(found.size(), kMostOffered));
  return found;
}

std::vector<Layout> layoutsWith(const std::vector<Fields>& choices, const Layout& layout) {
  std::vector<Layout> layouts;
  layouts.reserve(choices.size());
  for (const Fields& fields : choices) layouts.push_back(layout.with(fields));
  return layouts;
}

// NOLINTBEGIN(hicpp-exception-baseclass): the reader of spreadsheets catches every Doubt.

[[noreturn]] void askForHead(const Strip& heads, const Table& rows, const Fields& named, const Layout& layout) {
  const Field missing = *std::ranges::find_if(kNeeded, [&named](Field field) { return !contains(named, field); });
  const std::string_view name = kFieldNames[std::to_underlying(missing)];
  const int line = heads.front()->line;
  const auto sameAsAnother = [&](const Cell* head) {
    return rankOfHead(*head, missing) && std::ranges::count(heads, head->text, &Cell::text) > 1;
  };
  const Text question = std::ranges::any_of(heads, sameAsAnother)
                            ? tr("Line {line} has two columns for the {field}; remove or rename one.", line, name)
                            : tr("Line {line} has no head for the {field}. A list of containers needs stack, tier and "
                                 "priority: rename the "
                                 "right column to \"{field}\".",
                                 line, name);
  throw Doubt{question, layoutsWith(fieldsByShape(rows, named, true), layout), /*insists=*/true};
}

/// Returns if the rows can only be a grid.
void askForShape(const Strip& heads, const Table& rows, const Fields& named, const Layout& layout) {
  std::vector<Layout> layouts = layoutsWith(fieldsByShape(rows, named, !heads.empty()), layout);
  const auto isZero = [](const Cell* cell) { return cell->number == 0; };
  // That is the top of a padded grid.
  if (layouts.empty() || (heads.empty() && std::ranges::all_of(filledOf(rows.front()), isZero))) return;
  if (layout[Choice::list] != true) layouts.insert(layouts.begin(), layout.with(Choice::list, false));
  throw Doubt{
      tr("The cells can be read two ways: as a grid, or as rows of stack, tier and priority. Put a row of heads "
         "above line {line}: A,B,C for the first, or stack,tier,priority for the second.",
         rows.front().front()->line),
      std::move(layouts)};
}

// NOLINTEND(hicpp-exception-baseclass)

/// Heads in words that aren't known: the last row of words before the first one that can be a container.
Table::iterator unknownHeads(Table& rows) {
  const auto isEntry = [](const Strip& row) {
    return std::ranges::count_if(row, [](const Cell* cell) { return cell->number.has_value(); }) > 1;
  };
  const auto first = std::ranges::find_if(rows, isEntry);
  const bool headed = first != rows.begin() && !hasNumber(*(first - 1)) && filledOf(*(first - 1)).size() > 2;
  return headed ? first - 1 : first;
}

/// The end if there are none. It turns a table with a column for each container, and moves heads up from underneath.
Table::iterator findKnownHeads(Table& rows) {
  const auto headsAmong = [](Table& strips) {
    const auto end = strips.begin() + std::min(std::ssize(strips), kRowsAboveHeads);
    const auto found = std::find_if(strips.begin(), end, headsList);
    return found != end ? found : headsList(strips.back()) ? strips.end() - 1 : strips.end();
  };
  auto heads = headsAmong(rows);
  if (heads == rows.end() && rows.size() <= kRowsAboveHeads) {
    Table columns = transposed(rows);
    const auto side = headsAmong(columns);
    if (side == columns.end() || neededAmong(fieldsNamedBy(*side)) < std::ssize(kNeeded)) return heads;
    rows = std::move(columns);
    heads = headsAmong(rows);
  }
  if (heads != rows.end() - 1 || rows.size() == 1 || mayBeCaption(*(heads - 1))) return heads;
  return std::rotate(std::find_if(rows.begin(), heads, hasNumber), heads, rows.end()) - 1;
}

/// In a grid, "Tier" may stand above 1, 2, 3, with nothing under "Stack".
bool spansNumbers(const Fields& named, const Strip& below) {
  const auto stack = std::ranges::find(named, Field::stack);
  return stack != named.end() && !contains(named, Field::priority) && below[stack - named.begin()]->vacant() &&
         isRun(below, 2);
}

}  // namespace

bool headsList(const Strip& row) {
  if (hasNumber(row) || filledOf(row).size() < 2) return false;
  const Fields fields = fieldsNamedBy(row);
  const auto isTierName = [](const Cell* cell) {
    const Label label(cell->text);
    return label.topic == Topic::ground || label.topic == Topic::top;
  };
  if (neededAmong(fields) == std::ssize(kNeeded)) return true;
  return neededAmong(fields) > 1 && !headsSeries(row) && std::ranges::none_of(row, isTierName);
}

bool readAsList(Table rows, Reading& reading) {
  const Layout& layout = reading.layout;
  if (layout.fields.empty() && !layout[Choice::list].value_or(!layout[Choice::rows])) return false;
  auto first = findKnownHeads(rows);
  const bool known = first != rows.end();
  if (!known) first = unknownHeads(rows);
  if (first == rows.end()) return false;
  const Strip heads = hasNumber(*first) ? Strip() : *first;
  const Table entries(first + (heads.empty() ? 0 : 1), rows.end());
  const Fields named = heads.empty() ? Fields(first->size(), Field::skip) : fieldsNamedBy(heads);
  if (layout.fields.empty() && !entries.empty() && spansNumbers(named, entries.front())) return false;

  if (layout.fields.empty() && !known) {
    if (!headsSeries(heads)) askForShape(heads, entries, named, layout);
    if (layout[Choice::list] != true) return false;
  }
  for (const Strip& title : std::ranges::subrange(rows.begin(), first)) takeCaption(title, reading);
  mark(heads, Role::head);
  if (layout.fields.empty() && known && neededAmong(named) < std::ssize(kNeeded))
    askForHead(heads, entries, named, layout);
  reading.fields = !layout.fields.empty() ? layout.fields : known ? named : Fields(kNeeded.begin(), kNeeded.end());
  if (reading.fields.size() > first->size()) reject("The layout names more columns than the table has.");
  readList(heads, entries, reading);
  return true;
}

}  // namespace stackyard::bay::sheets
