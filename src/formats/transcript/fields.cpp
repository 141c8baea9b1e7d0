#include "formats/transcript/fields.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "core/characters.hpp"
#include "formats/transcript/lexicon.hpp"
#include "formats/transcript/token_pairs.hpp"

namespace stackyard::transcript {
namespace {

constexpr std::size_t kSampleRows = 300;
constexpr int kReachBack = 4;
constexpr int kReachOn = 3;

/// A token's place beside the pegs: its offset, the gap on its side towards them, and whether it is a number.
using Place = std::tuple<int, int, bool>;

/// The tokens in one place, over the first rows.
struct Column {
  Place place;
  int exampleToken = 0;
  std::vector<int> values;
  /// Rows whose top item is known, and those of them that name it if discs count from 1, and from 0.
  int known = 0;
  int fromOne = 0;
  int fromZero = 0;
  Role role = Role::other;

  [[nodiscard]] int offset() const { return std::get<0>(place); }
  [[nodiscard]] double agreement() const { return std::max(fromOne, fromZero) / std::max(1.0, 1.0 * known); }
  [[nodiscard]] bool varies() const { return std::ranges::min(values) != std::ranges::max(values); }

  [[nodiscard]] bool counts() const {
    std::size_t falls = 0;
    for (std::size_t i = 1; i < values.size(); ++i) falls += values[i] < values[i - 1] ? 1 : 0;
    return varies() && falls * 8 < values.size() - 1 && values.front() <= values.back() &&
           (falls == 0 || values.size() > 8);
  }

  /// Even a faulty recursion names the smallest disc on every other line, and one that is off by one calls it 2.
  [[nodiscard]] bool alternates() const {
    const int least = std::ranges::min(values);
    std::size_t hits = 0;
    for (std::size_t i = 0; i < values.size(); ++i) hits += (values[i] == least) == (i % 2 == 0) ? 1 : 0;
    // A missing line swaps odd and even, so accept either phase.
    if (values.size() > 4) hits = std::max(hits, values.size() - hits);
    return values.size() > 2 && least >= 0 && least <= 2 && hits * 5 >= values.size() * 4;
  }
};

Place placeOf(const Scan& scan, const Row& row, int token) {
  return {token - row.first(), scan[token < row.first() ? token + 1 : token].gap, scan[token].isNumber()};
}

/// Calls `visit` for the tokens that belong with row `index` rather than with its neighbours or other lines.
template <class Visitor>
void forEachTokenOf(const Scan& scan, std::span<const Row> rows, std::size_t index, const Visitor& visit) {
  const Row& row = rows[index];
  const bool oneLine = scan.onOneLine(row.first(), row.last());
  const int least = std::max(index == 0 ? 0 : rows[index - 1].last() + 1, row.first() - kReachBack);
  const int end = std::min(index + 1 == rows.size() ? scan.size() : rows[index + 1].first(), row.last() + kReachOn + 1);
  for (int token = row.first() - 1; token >= least && !(oneLine && scan.gapBefore(token + 1).breaks); --token)
    visit(token);
  for (int token = row.first() + 1; token < row.last(); ++token) visit(token);
  for (int token = row.last() + 1; token < end && !(oneLine && scan.gapBefore(token).breaks); ++token) visit(token);
}

std::set<Place> placesOf(const Scan& scan, std::span<const Row> rows, std::size_t index) {
  std::set<Place> places;
  forEachTokenOf(scan, rows, index, [&](int token) { places.insert(placeOf(scan, rows[index], token)); });
  return places;
}

/// A token between two rows is within reach of both. The list's ends tell whose it is: if the first row has one before
/// it and the last has none after it, each belongs to the row that follows.
std::set<Place> neighboursPlaces(const Scan& scan, std::span<const Row> rows) {
  std::set<Place> theirs;
  if (rows.size() < 3) return theirs;
  const std::set<Place> ofFirst = placesOf(scan, rows, 0);
  const std::set<Place> ofSecond = placesOf(scan, rows, 1);
  const std::set<Place> ofLast = placesOf(scan, rows, rows.size() - 1);
  forEachTokenOf(scan, rows, 0, [&](int token) {
    const Place after = placeOf(scan, rows[0], token);
    const Place before = placeOf(scan, rows[1], token);
    if (token < rows[0].last() || !ofSecond.contains(before) || ofFirst.contains(before) == ofLast.contains(after))
      return;
    theirs.insert(ofFirst.contains(before) ? after : before);
  });
  return theirs;
}

std::vector<Column> gatherColumns(const Scan& scan, std::span<const Row> rows, const std::vector<int>& tops) {
  std::map<Place, Column> byPlace;
  for (std::size_t index = 0; index < tops.size(); ++index) {
    forEachTokenOf(scan, rows, index, [&](int token) {
      const Place place = placeOf(scan, rows[index], token);
      Column& column = byPlace.try_emplace(place, place, token).first->second;
      const int number = itemNumber(scan, token);
      column.values.push_back(number == kUnstated ? scan[token].label : number);
      if (tops[index] == kUnstated) return;
      ++column.known;
      column.fromOne += number == tops[index] ? 1 : 0;
      column.fromZero += number + 1 == tops[index] ? 1 : 0;
    });
  }
  for (const Place& place : neighboursPlaces(scan, rows)) byPlace.erase(place);
  std::vector<Column> columns;
  columns.reserve(byPlace.size());
  for (auto& [place, column] : byPlace) columns.push_back(std::move(column));
  return columns;
}

bool namesItems(const Scan& scan, const Column& column, std::size_t rows, bool headed) {
  const int token = column.exampleToken;
  const bool number = scan[token].isNumber();
  if (number && followsItemWord(scan, token)) return true;
  if (!column.varies() || column.counts() || column.values.size() * 5 < rows * 2) return false;
  if (!number) return column.agreement() > 0.7;
  const std::vector<std::string> after = wordsIn(firstOf(scan.gapBefore(token + 1).head, 12));
  const bool called = headed || (!after.empty() && isCue(after.front(), Cue::item));
  // The depth of the recursion agrees with half of the discs too, but is greatest for the first.
  const bool beginsLow = column.values.front() < std::ranges::max(column.values);
  return called || column.alternates() || column.agreement() > (column.offset() < 0 && beginsLow ? 0.5 : 0.7);
}

/// Where several places on a line could name the item, only the best does.
void judgeColumns(const Scan& scan, std::span<const Row> sample, std::vector<Column>& columns) {
  const std::vector<std::string> heads = headsAbove(scan, sample.front().first());
  const bool headed = heads.size() > 2 &&
                      wordsIn(shapeOf(scan, {sample.front().first(), sample.front().last()})).empty() &&
                      std::ranges::any_of(heads, [](const std::string& word) { return isCue(word, Cue::item); });
  std::ranges::stable_sort(columns, std::greater(), [&scan](const Column& column) {
    return std::tuple(followsItemWord(scan, column.exampleToken) && column.varies(),
                      std::max(column.fromOne, column.fromZero));
  });
  for (Column& column : columns) {
    if (sample.front().from != kUnstated && namesItems(scan, column, sample.size(), headed)) {
      column.role = Role::item;
    } else if (scan[column.exampleToken].isNumber() && column.counts()) {
      column.role = Role::step;
    }
  }
}

void noteTokens(const Scan& scan, std::vector<Column> columns, std::vector<Row>& rows) {
  std::erase_if(columns, [](const Column& column) { return column.role == Role::other; });
  for (std::size_t index = 0; index < rows.size() && !columns.empty(); ++index) {
    Row& row = rows[index];
    auto bestItem = columns.end();
    forEachTokenOf(scan, rows, index, [&](int token) {
      const auto column = std::ranges::find(columns, placeOf(scan, row, token), &Column::place);
      if (column == columns.end()) return;
      if (column->role == Role::step && row.step == kUnstated) row.step = token;
      if (column->role == Role::item && column < bestItem) {
        bestItem = column;
        row.item = token;
      }
    });
  }
}

/// The fields of the first row that has the most to show.
std::vector<Field> fieldsOf(const Scan& scan, Form form, std::span<const Row> rows,
                            const std::vector<Column>& columns) {
  const auto richness = [](const Row& row) {
    return (row.item == kUnstated ? 0 : 2) + (row.step == kUnstated ? 0 : 1);
  };
  const auto index = static_cast<std::size_t>(std::ranges::max_element(rows, {}, richness) - rows.begin());
  const Row& row = rows[index];
  std::vector<Field> fields;
  const auto add = [&](int token, Role role) {
    if (token != kUnstated) fields.push_back({token - row.first(), role});
  };
  add(row.from, Role::from);
  add(row.to, form == Form::direction ? Role::direction : Role::to);
  add(row.item, Role::item);
  add(row.step, Role::step);
  const bool ownLine = scan.onOneLine(row.first(), row.last()) &&
                       (index + 1 == rows.size() || !scan.onOneLine(row.last(), rows[index + 1].first()));
  forEachTokenOf(scan, rows, index, [&](int token) {
    const auto column = std::ranges::find(columns, placeOf(scan, row, token), &Column::place);
    const bool regular = column != columns.end() && column->varies() && column->values.size() == rows.size();
    if (ownLine && regular && token != row.item && token != row.step) add(token, Role::other);
  });
  std::ranges::sort(fields, {}, &Field::offset);
  return fields;
}

}  // namespace

std::vector<Field> findFields(const Scan& scan, Replayer& replayer, Form form, std::vector<Row>& rows) {
  const std::span<const Row> sample = std::span(rows).first(std::min(rows.size(), kSampleRows));
  std::vector<int> tops;
  replayer.tryMoves(RowReader(scan, replayer, form).moves(sample), &tops);
  std::vector<Column> columns = gatherColumns(scan, rows, tops);
  judgeColumns(scan, sample, columns);
  noteTokens(scan, columns, rows);
  return fieldsOf(scan, form, sample, columns);
}

}  // namespace stackyard::transcript
