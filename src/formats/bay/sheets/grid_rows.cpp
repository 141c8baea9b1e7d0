// Finds a grid's rows among the titles and footers, and the one that heads its columns.
#include <algorithm>
#include <functional>
#include <ranges>

#include "formats/bay/sheets/table.hpp"
#include "puzzles/bay/bay_settings.hpp"

namespace stackyard::bay::sheets {
namespace {

bool isWordsOnly(const Strip& row) { return mayBeCaption(row) && !hasNumber(row); }

/// "Max, 4"
bool mayGiveLimit(const Strip& row) {
  const Strip cells = filledOf(row);
  return cells.size() == 2 && cells.back()->number && hintsAtLimit(cells.front()->text);
}

bool sameTexts(const Strip& one, const Strip& other) {
  return std::ranges::equal(one, other, {}, &Cell::text, &Cell::text);
}

/// Whether the row has a word for each column that holds numbers, but perhaps for one at either end.
bool coversColumns(const Strip& row, const Table& rows) {
  if (!isWordsOnly(row) || filledOf(row).size() < 2) return false;
  Strip above;
  for (std::size_t column = 0; column < row.size(); ++column) {
    const auto used = [column](const Strip& other) { return other[column]->number && !mayBeCaption(other); };
    if (std::ranges::any_of(rows, used)) above.push_back(row[column]);
  }
  const Label corner(filledOf(row).front()->text);
  if (corner.exact && corner.isAboutStacks() && !corner.counts()) return true;
  const auto bare = std::ranges::count_if(above, &Cell::vacant);
  return !above.empty() && (bare == 0 || (bare == 1 && above.size() > 2 && above.front()->vacant()) ||
                            (bare == 1 && above.size() > 3 && above.back()->vacant()));
}

/// Whether a row that may be a caption is rather one of the grid, like `sample`, which surely is.
bool isGridRow(const Strip& row, const Strip& sample, bool trailing) {
  if (!mayBeCaption(row)) return true;
  const Strip cells = filledOf(row);
  const Label key(cells.front()->text);
  const Cell& above = *sample[std::ranges::find(row, cells.front()) - row.begin()];
  if (key.exact && (key.topic == Topic::bay || key.topic == Topic::note || key.topic == Topic::total)) return false;
  if (std::ranges::count_if(cells, &Cell::worded) > 1 || mayGiveLimit(row)) return false;
  if (key.counts() && key.exact && (key.isAboutPlaces() || (above.worded && key.stem.empty()))) return true;
  if (above.worded && key.sharesSeries(Label(above.text))) return true;
  const bool oneWord = !cells.front()->text.contains(' ') && !cells.front()->text.ends_with(':');
  const bool amongNames = above.worded && !Label(above.text).counts();
  // A stray letter before numbers is a slip, not a title.
  if (hasNumber(row)) return amongNames || cells.front()->text.size() == 1 || (oneWord && (trailing || above.worded));
  return trailing && amongNames && std::ranges::count(cells.front()->text, ' ') < 2;
}

/// The first column that isn't blank throughout.
std::size_t firstUsedColumn(const Table& rows) {
  const Table columns = transposed(rows);
  const auto isUsed = [](const Strip& column) { return !filledOf(column).empty(); };
  return std::min<std::size_t>(std::ranges::find_if(columns, isUsed) - columns.begin(), columns.size() - 1);
}

/// As in 1, 2, 3, Tier.
bool hasCornerOnRight(const Strip& row, const Table& rows) {
  const Strip cells = filledOf(row);
  if (!cells.front()->number || !cells.back()->named || !isRun(row, 2)) return false;
  const Label corner(cells.back()->text);
  if (corner.counts()) return false;
  Strip labels = transposed(rows)[std::ranges::find(row, cells.back()) - row.begin()];
  std::erase(labels, cells.back());
  return corner.isAboutPlaces() || seriesOf(labels) || (isRun(row, 3) && std::ranges::all_of(labels, &Cell::named));
}

enum class Heads : std::uint8_t { no, doubtful, unlikely, yes };

/// Bare numbers above or below a grid look just like containers, so it is the corner that tells.
Heads judgeNumbers(const Table& rows, bool underneath) {
  const Strip& row = underneath ? rows.back() : rows.front();
  const std::size_t side = firstUsedColumn(rows);
  const Cell& corner = *row[side];
  const Strip numbers(row.begin() + static_cast<std::ptrdiff_t>(side) + 1, row.end());
  Strip labels = transposed(rows)[side];
  std::erase(labels, &corner);
  if (rows.size() < 2 || !hasNumber(numbers)) return Heads::no;
  if (hasCornerOnRight(row, rows)) return Heads::yes;
  if (corner.number) {
    const Strip all = filledOf(row);
    return all.size() > 2 && rows.size() > 2 && mayNumber(all, rows, underneath) ? Heads::unlikely : Heads::no;
  }
  const bool worded = 2 * std::ranges::count_if(labels, &Cell::worded) > std::ssize(labels);
  if (corner.vacant()) {
    if (!isRun(numbers, 2)) return Heads::no;
    if (worded) return Heads::yes;
    const bool counts = isRun(numbers, 3) || filledOf(numbers).front()->number <= 1;
    return counts && rows.size() > 2 && isRun(labels, labels.size()) &&
                   std::min(labels.front()->number, labels.back()->number) <= 1
               ? Heads::doubtful
               : Heads::no;
  }
  const Label key(corner.text);
  if (key.counts() || key.topic == Topic::ground || key.topic == Topic::top) return Heads::no;
  const bool countsStacks = key.topic == Topic::height && !isRun(numbers, 2);
  if (key.isAboutPlaces() && key.exact && !countsStacks && (!underneath || isRun(numbers, 2))) return Heads::yes;
  if (!isRun(numbers, 2)) return Heads::no;
  return seriesOf(labels) && !underneath ? Heads::yes : Heads::doubtful;
}

/// Moves a row of numbers that heads the columns out of the body.
void takeNumberedHeads(Grid& grid, Reading& reading) {
  Table& rows = grid.body;
  const Heads above = judgeNumbers(rows, false);
  const Heads below = judgeNumbers(rows, true);
  const bool underneath = above == Heads::no ? below != Heads::no : below == Heads::yes && above != Heads::yes;
  const Heads verdict = underneath ? below : above;
  const auto row = underneath ? rows.end() - 1 : rows.begin();
  bool heads = reading.layout[Choice::heads].value_or(verdict == Heads::yes);
  if (verdict == Heads::doubtful || verdict == Heads::unlikely) {
    mark(*row, Role::fault);
    heads = reading.ask(Choice::heads,
                        tr("The cells can be read two ways: line {line} may number the stacks, or hold containers. "
                           "Heads such as A,B,C would tell.",
                           row->front()->line),
                        verdict == Heads::unlikely);
    mark(*row, Role::unread);
  } else if (const Strip cells = filledOf(*row); !heads && rows.size() > 1 && isRun(cells, 3) &&
                                                 cells.front()->number == 1 && !reading.layout[Choice::heads]) {
    reading.draft.remarks.push_back(
        tr("Line {line} was read as containers; if it numbers the stacks, write A,B,C there instead.", cells[0]->line));
  }
  if (!heads) return;
  grid.heads = *row;
  rows.erase(row);
}

void takeFooters(Table& rows, const Strip& sample, Reading& reading) {
  while (!rows.empty() && !isGridRow(rows.back(), sample, true) && !headsSeries(rows.back())) {
    takeCaption(rows.back(), reading);
    if (hasNumber(rows.back())) remarkOnRow(rows.back().front()->line, reading);
    rows.pop_back();
  }
}

/// Rows above the heads, or above the first row of the grid.
void takeTitles(Table& rows, Table::iterator end, Reading& reading) {
  for (const Strip& row : std::ranges::subrange(rows.begin(), end)) {
    const Strip cells = filledOf(row);
    if (cells.size() > 1 && cells.front()->number) {
      rejectAt(*cells.front(),
               tr("Line {line} has numbers above the table's heads; a file holds one bay.", row.front()->line));
    }
    if (!cells.empty() && Label(cells.front()->text).topic == Topic::bay && !mayBeCaption(row)) {
      requireOneBay({cells.begin() + 1, cells.end()});
    }
    takeCaption(row, reading);
  }
  rows.erase(rows.begin(), end);
}

void takeTotalRows(Table& rows, Reading& reading) {
  std::erase_if(rows, [&reading](const Strip& row) {
    const Strip cells = filledOf(row);
    if (!hasNumber(row) || mayGiveLimit(row)) return false;
    const Label key((cells.front()->worded || isRun(row, 2) ? cells.front() : cells.back())->text);
    if (key.topic != Topic::total || !key.exact || key.counts()) return false;
    mark(row, Role::ignored);
    remarkOnRow(row.front()->line, reading);
    return true;
  });
}

/// A grid may repeat its heads on the ground, but anywhere else they begin another bay.
void requireOneGrid(Grid& grid) {
  if (!grid.heads.empty() && !grid.body.empty() && !hasNumber(grid.heads) && sameTexts(grid.body.back(), grid.heads)) {
    mark(grid.body.back(), Role::head);
    grid.body.pop_back();
  }
  for (const Strip& row : grid.body) {
    if (!isWordsOnly(row)) continue;
    Cell& first = *filledOf(row).front();
    if (Label(first.text).topic != Topic::bay && !headsSeries(row) && !sameTexts(row, grid.heads)) continue;
    rejectAt(first, tr("Line {line} begins another table; a file holds one bay.", first.line));
  }
}

}  // namespace

Grid findGridRows(Table rows, Reading& reading) {
  // There is room for as many titles and totals as tiers.
  requireAtMost(std::ssize(rows) - kMostTiers, kMostTiers, kSoManyTiers, rows.back().front()->line);
  takeTotalRows(rows, reading);
  Grid grid;
  const auto solid = std::ranges::find_if_not(rows, mayBeCaption);
  const auto numbered = std::ranges::find_if(rows.rbegin(), rows.rend(), hasNumber);
  if (solid == rows.end() && numbered == rows.rend()) reject("The grid has its heads, but no containers.");
  const auto lastSolid = std::find_if_not(rows.rbegin(), rows.rend(), mayBeCaption);
  const Strip sample = solid != rows.end() ? *lastSolid : *numbered;
  const auto afterNumbers = numbered.base();

  auto heads = std::ranges::find_if(rows, headsSeries);
  // Words above numbered heads span them, as "Tier" does 1, 2, 3.
  const bool spanned = solid != rows.end() && judgeNumbers(Table(solid, rows.end()), false) == Heads::yes;
  for (auto row = solid; !spanned && heads == rows.end() && row != rows.begin();) {
    if (coversColumns(*--row, rows)) heads = row;
  }
  if (heads == rows.end() && afterNumbers != rows.end() && coversColumns(*afterNumbers, rows)) heads = afterNumbers;
  const bool headsAbove = heads < afterNumbers;
  if (heads != rows.end()) {
    grid.heads = *heads;
    heads = rows.erase(heads);
  }
  const auto isOfGrid = [&sample](const Strip& row) { return isGridRow(row, sample, false); };
  const auto first = headsAbove ? heads : std::ranges::find_if(rows, isOfGrid);
  if (!headsAbove && first != rows.begin() && first != rows.end()) {
    reading.draft.remarks.push_back(tr("The text above line {line} was taken as a title.", first->front()->line));
  }
  takeTitles(rows, first, reading);
  takeFooters(rows, sample, reading);
  if (rows.empty()) reject("The grid has its heads, but no containers.");

  grid.body = std::move(rows);
  if (grid.heads.empty()) takeNumberedHeads(grid, reading);
  mark(grid.heads, Role::head);
  requireOneGrid(grid);
  if (grid.body.empty()) reject("The grid has its heads, but no containers.");
  return grid;
}

}  // namespace stackyard::bay::sheets
