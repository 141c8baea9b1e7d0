// Finds the column that labels a grid's rows, and the rows and columns that hold totals or notes.
#include <algorithm>
#include <set>

#include "formats/bay/sheets/table.hpp"

namespace stackyard::bay::sheets {
namespace {

/// A grid's rows or its columns, each with its label if they have any.
struct Axis {
  Table strips;
  Strip labels;

  void erase(std::size_t index) {
    strips.erase(strips.begin() + static_cast<std::ptrdiff_t>(index));
    if (!labels.empty()) labels.erase(labels.begin() + static_cast<std::ptrdiff_t>(index));
  }
  [[nodiscard]] Label label(std::size_t index) const { return Label(labels.empty() ? "" : labels[index]->text); }
};

bool isMostlyWords(const Strip& strip) {
  return 2 * std::ranges::count_if(strip, &Cell::named) > std::ssize(filledOf(strip));
}

void dropUnusedColumns(Axis& columns) {
  for (std::size_t index = columns.strips.size(); index-- > 0;) {
    const Strip& column = columns.strips[index];
    const Label head = columns.label(index);
    const bool namesBay = head.topic == Topic::bay && head.exact && !head.counts();
    if (namesBay) requireOneBay(column);
    const bool unheaded = !columns.labels.empty() && columns.labels[index]->vacant();
    // "Stack, Containers" leaves the further tiers without heads, but those aren't blank.
    const bool unused =
        unheaded ? filledOf(column).empty() : columns.labels.empty() && std::ranges::all_of(column, &Cell::padding);
    if (namesBay || unused) columns.erase(index);
  }
}

bool headsLabels(const Axis& columns, std::size_t index) {
  const Label head = columns.label(index);
  const Strip& column = columns.strips[index];
  if (!head.isAboutPlaces() || head.counts()) return false;
  return (head.exact && head.topic != Topic::height) || isMostlyWords(column) || (index == 0 && isRun(column, 2));
}

/// Whether the column at an edge labels the rows, though its head doesn't say so.
bool labelsRows(const Axis& columns, std::size_t index, Reading& reading) {
  const Strip& column = columns.strips[index];
  const Label head = columns.label(index);
  const bool headed = !columns.labels.empty();
  if (filledOf(column).empty() || (head.topic == Topic::note && headed)) return false;
  if (isMostlyWords(column) && !head.counts()) {
    const auto series = seriesOf(column);
    return index == 0 || (series && (series->isAboutPlaces() || series->stem.empty() || series->stem == head.stem));
  }
  if (headed && columns.labels[index]->vacant())
    return index == 0 || isRun(column, std::max<std::size_t>(column.size(), 2));
  if (const auto series = seriesOf(columns.labels)) {
    const auto lowest = std::min(filledOf(column).front()->number, filledOf(column).back()->number);
    return !head.counts() && isRun(column, 1) && lowest <= 1 && head.topic != Topic::total;
  }
  // Numbers that end in a word, such as the label of a total, can't be a stack.
  if (isRun(column, 2) && column.back()->named && (headed || isRun(column, 3))) return true;
  if (column.size() < (headed ? 2 : 3) || !mayNumber(column, columns.strips, index > 0 && !headed)) return false;
  mark(column, Role::fault);
  const bool labels =
      reading.ask(Choice::labels, tr("The cells can be read two ways: column {column} may number the rows, or hold "
                                     "containers. Heads such as Tier,A,B,C would tell.",
                                     column.front()->column + 1));
  mark(column, Role::unread);
  return labels;
}

void takeLabels(Axis& columns, Grid& grid, Reading& reading) {
  const auto take = [&](std::size_t index) {
    mark(columns.strips[index], Role::label);
    for (Cell* cell : columns.strips[index]) {
      if (isErrorValue(cell->text))
        rejectAt(*cell, tr("Line {line} has {found} where a label should be.", cell->line, inQuotes(cell->text)));
    }
    if (grid.labels.empty()) {
      grid.labels = columns.strips[index];
      grid.corner = columns.labels.empty() ? nullptr : columns.labels[index];
    }
    columns.erase(index);
  };
  const auto isUsed = [](const Strip& column) { return !filledOf(column).empty(); };
  // Blank columns before a column of words are a margin, not empty stacks.
  const auto used = std::ranges::find_if(columns.strips, isUsed);
  if (columns.labels.empty() && used != columns.strips.end() && isMostlyWords(*used)) {
    columns.strips.erase(columns.strips.begin(), used);
  }
  for (std::size_t index = 0; index < columns.strips.size(); ++index) {
    const bool again = !grid.labels.empty();
    const bool same = again && std::ranges::equal(columns.strips[index], grid.labels, {}, &Cell::text, &Cell::text);
    if (headsLabels(columns, index) && (!again || same)) take(index--);
  }
  if (!grid.labels.empty() || columns.strips.size() < 2) return;
  const std::size_t last = columns.strips.size() - 1;
  for (const std::size_t edge : {std::size_t{0}, last}) {
    if (labelsRows(columns, edge, reading)) return take(edge);
  }
  if (reading.layout[Choice::labels] == true) take(0);
}

enum class Summary : std::uint8_t { none, sums, counts };

/// Whether the strip adds up or counts the others, as far as `crossing` says where to look.
Summary summaryOf(const Strip& strip, const Table& others, const std::vector<bool>& crossing) {
  bool sums = others.size() > 1;
  bool counts = true;
  int checked = 0;
  for (std::size_t at = 0; at < strip.size(); ++at) {
    if (!crossing[at]) continue;
    std::uint64_t sum = 0;
    std::int64_t count = 0;
    for (const Strip& other : others) {
      sum += other[at]->number.value_or(0);
      count += other[at]->number ? 1 : 0;
    }
    sums = sums && std::cmp_equal(strip[at]->number.value_or(0), sum);
    counts = counts && strip[at]->number.value_or(0) == count;
    checked += count > 0 ? 1 : 0;
  }
  return checked < 2 ? Summary::none : sums ? Summary::sums : counts ? Summary::counts : Summary::none;
}

bool areAllDifferent(const Table& strips) {
  std::set<std::int64_t> seen;
  for (const Strip& strip : strips) {
    for (const Cell* cell : strip) {
      if (cell->number.value_or(0) != 0 && !seen.insert(*cell->number).second) return false;
    }
  }
  return true;
}

/// For each strip, whether its label is like the others'.
std::vector<bool> membersOf(const Strip& labels, std::size_t strips) {
  std::vector<bool> members(strips, true);
  const auto series = seriesOf(labels);
  // "Ground" may stand beside tier 1, but "Top" may as well repeat each stack's top container.
  const auto isBesideFirst = [&labels](std::size_t index) {
    const auto isFirst = [&labels](std::size_t at) {
      return at < labels.size() && Label(labels[at]->text).number.value_or(3) <= 2;
    };
    return isFirst(index - 1) || isFirst(index + 1);
  };
  for (std::size_t index = 0; index < labels.size(); ++index) {
    const Label label(labels[index]->text);
    const bool aside = label.exact && (label.topic == Topic::total || label.topic == Topic::note ||
                                       label.isAboutHeight() || label.topic == Topic::limit);
    if (!series) {
      members[index] = label.counts() || !aside;
    } else {
      members[index] =
          label.counts() ? label.lettered == series->lettered : label.topic == Topic::ground && isBesideFirst(index);
    }
  }
  return members;
}

/// Decides on the strips of one axis that may hold no containers.
class Extras {
 public:
  Extras(Axis& axis, std::vector<bool> crossing, bool rows, Reading& reading)
      : axis_(axis),
        members_(membersOf(axis.labels, axis.strips.size())),
        crossing_(std::move(crossing)),
        rows_(rows),
        reading_(reading) {}

  void take() {
    for (std::size_t index = axis_.strips.size(); index-- > 0;) {
      const bool last = index + 1 == axis_.strips.size();
      if (members_[index] ? !(last && isUnlabelledTotal(index)) : !isExtra(index)) continue;
      Strip strip = axis_.strips[index];
      std::erase_if(strip, [](const Cell* cell) { return cell->role == Role::size; });
      mark(strip, Role::ignored);
      if (hasNumber(strip)) remarkOn(*strip.front());
      axis_.erase(index);
      members_.erase(members_.begin() + static_cast<std::ptrdiff_t>(index));
    }
  }

 private:
  [[nodiscard]] Table membersBut(std::size_t index) const {
    Table others;
    for (std::size_t other = 0; other < members_.size(); ++other) {
      if (members_[other] && other != index) others.push_back(axis_.strips[other]);
    }
    return others;
  }

  bool isExtra(std::size_t index) {
    const Strip& strip = axis_.strips[index];
    const Label label = axis_.label(index);
    const bool summary = summaryOf(strip, membersBut(index), crossing_) != Summary::none;
    if (label.isAboutHeight() && (!summary || label.topic == Topic::limit)) {
      takeHeights(strip, reading_);
      return true;
    }
    if (summary || label.topic == Topic::total || label.topic == Topic::note || isMostlyWords(strip)) return true;
    return (filledOf(strip).empty() && rows_) || ask(strip);
  }

  /// As N does after A, B, C.
  [[nodiscard]] bool skipsLetters(std::size_t index) const {
    return index > 0 && !axis_.labels[index - 1]->text.empty() && axis_.label(index).lettered &&
           axis_.labels[index]->text.size() == 1 &&
           axis_.labels[index]->text.back() > axis_.labels[index - 1]->text.back() + 1;
  }

  /// Among names, or without labels, only the numbers themselves can tell.
  bool isUnlabelledTotal(std::size_t index) {
    if (axis_.label(index).counts() && !skipsLetters(index)) return false;
    const Strip& strip = axis_.strips[index];
    if (!axis_.labels.empty() && isMostlyWords(strip) && !rows_) return true;
    const Table others = membersBut(index);
    const Summary summary = summaryOf(strip, others, crossing_);
    const bool wide = filledOf(strip).size() > 2;
    if (summary == Summary::none || others.size() < 2 || (!wide && axis_.labels.empty())) return false;
    if (summary == Summary::sums && wide && others.size() > 2 && !axis_.labels.empty()) return true;
    return (summary == Summary::sums || (areAllDifferent(others) && !areAllDifferent(axis_.strips))) && ask(strip);
  }

  bool ask(const Strip& strip) {
    mark(strip, Role::fault);
    const Cell& cell = *strip.front();
    const Text question = rows_
                              ? tr("Line {line} may hold containers, or else totals or notes. Label it like the other "
                                   "rows, or remove it.",
                                   cell.line)
                              : tr("Column {column} may hold containers, or else totals or notes. Head it like the "
                                   "other columns, or remove it.",
                                   cell.column + 1);
    const bool extra = reading_.ask(Choice::totals, question, /*insists=*/true);
    mark(strip, Role::unread);
    return extra;
  }

  void remarkOn(const Cell& cell) {
    if (rows_) return remarkOnRow(cell.line, reading_);
    reading_.draft.remarks.push_back(tr("Column {column} places no container, and was passed over.", cell.column + 1));
  }

  Axis& axis_;
  std::vector<bool> members_;
  std::vector<bool> crossing_;
  bool rows_;
  Reading& reading_;
};

}  // namespace

void frameGrid(Grid& grid, Reading& reading) {
  Axis columns{.strips = transposed(grid.body), .labels = grid.heads};
  dropUnusedColumns(columns);
  takeLabels(columns, grid, reading);
  const Strip lastColumn = columns.strips.empty() ? Strip() : columns.strips.back();
  Extras(columns, membersOf(grid.labels, grid.body.size()), false, reading).take();
  for (Cell* cell : columns.strips.empty() ? filledOf(lastColumn) : Strip()) numberIn(*cell, kAPriority);
  if (columns.strips.empty()) reject("The grid has its heads, but no containers.");

  Axis rows{.strips = transposed(columns.strips), .labels = grid.labels};
  Extras(rows, std::vector<bool>(columns.strips.size(), true), true, reading).take();
  if (rows.strips.empty()) reject("The grid has its heads, but no containers.");
  grid.body = std::move(rows.strips);
  grid.heads = std::move(columns.labels);
  grid.labels = std::move(rows.labels);
}

}  // namespace stackyard::bay::sheets
