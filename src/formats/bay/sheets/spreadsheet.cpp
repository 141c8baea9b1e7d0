// A sheet is read in every way that its cells leave open. It opens if all the ways that account for every cell give
// one bay, and is otherwise a question.
#include <algorithm>
#include <utility>

#include "core/ranges.hpp"
#include "formats/bay/readers.hpp"
#include "formats/bay/sheets/table.hpp"
#include "formats/csv.hpp"
#include "formats/lines.hpp"
#include "puzzles/bay/bay_settings.hpp"

namespace stackyard::bay::sheets {
namespace {

struct Way {
  Layout layout;
  Settings settings;
};

/// What comes of a layout.
struct Outcome {
  /// With different bays.
  std::vector<Way> ways;
  /// The fault or question, unless the one way needs neither.
  Text obstacle;
  /// The layout under which the cells show the obstacle.
  Layout shown;
};

class SheetReader {
 public:
  SheetReader(Cells cells, const Settings& given) : cells_(std::move(cells)), given_(given) {}

  PuzzleFile read(const Layout& asked) {
    const Layout base = given_.has(kTiers.name) ? asked.with(Choice::height, false) : asked;
    Outcome outcome = explore(base);
    if (outcome.obstacle.empty()) {
      PuzzleFile file = readOnce(outcome.ways.front().layout);
      if (const Text settled = reading_.layout.beyond(base); !settled.empty()) {
        file.remarks.insert(file.remarks.begin(), tr("Only one reading accounts for every cell: {reading}.", settled));
      }
      file.sheet = std::make_shared<Sheet>(sheet());
      return file;
    }
    if (outcome.ways.empty()) outcome.ways = waysNearby(base);
    explore(outcome.shown, false);
    Sheet marked = sheet();
    for (const Way& way : outcome.ways) marked.answers.push_back({way.layout.text(), way.layout.beyond(base)});
    throw SheetError(outcome.obstacle, std::move(marked));
  }

 private:
  /// All of the cells, unread.
  Table table() {
    Table all;
    for (std::vector<Cell>& row : cells_) {
      all.emplace_back();
      for (Cell& cell : row) {
        cell.role = cell.vacant() && !cell.text.empty() ? Role::vacant : Role::unread;
        all.back().push_back(&cell);
      }
    }
    return all;
  }

  PuzzleFile readOnce(const Layout& layout) {
    reading_ = {.layout = layout};
    const Table all = table();
    Table rows = all;
    takeAsides(rows, reading_);
    if (rows.empty()) reject("The table has its heads, but no containers.");
    if (!readAsList(rows, reading_)) {
      Grid grid = findGridRows(std::move(rows), reading_);
      frameGrid(grid, reading_);
      readGrid(grid, reading_);
    }
    requireOneTitle(all);
    return finish(reading_.draft, given_);
  }

  static void addWays(std::vector<Way> found, std::vector<Way>& ways) {
    for (Way& way : found) {
      if (!contains(ways, way.settings, &Way::settings)) ways.push_back(std::move(way));
    }
  }

  Outcome explore(const Layout& layout, bool follows = true) {
    try {
      return {.ways = {{layout, readOnce(layout).settings}}};
    } catch (const InputError& error) {
      return {.obstacle = error.text(), .shown = layout};
    } catch (const Doubt& doubt) {
      return follows ? follow(doubt, layout) : Outcome();
    }
  }

  Outcome follow(const Doubt& doubt, const Layout& layout) {
    Outcome asked{.obstacle = doubt.question, .shown = layout};
    std::vector<Outcome> outcomes;
    for (const Layout& answer : doubt.layouts) {
      addWays(outcomes.emplace_back(explore(answer)).ways, asked.ways);
    }
    if (doubt.insists && (!asked.ways.empty() || outcomes.empty())) return asked;
    // The question needs no asking if one answer already leads to all the bays, or none leads to any.
    const auto leadsToAll = [&asked](const Outcome& outcome) { return outcome.ways.size() == asked.ways.size(); };
    const auto only = std::ranges::find_if(outcomes, leadsToAll);
    return only != outcomes.end() ? *only : asked;
  }

  /// What to offer for a faulty sheet. None of these is taken unasked, since a slip may be the cause.
  std::vector<Way> waysNearby(const Layout& layout) {
    explore(layout, false);
    const Sheet changes = sheet();
    std::vector<Way> ways;
    if (!reading_.fields.empty()) return ways;
    std::vector others{changes.transposed, changes.flipped};
    if (isRun(table().front(), 2)) others.push_back(layout.with(Choice::heads, true));
    for (const Layout& other : others) {
      Outcome outcome = explore(other);
      if (outcome.obstacle.empty()) addWays(std::move(outcome.ways), ways);
    }
    return ways;
  }

  /// As the last reading left the cells.
  [[nodiscard]] Sheet sheet() const {
    const Layout& layout = reading_.layout;
    std::vector<Field> swapped = reading_.fields;
    for (Field& field : swapped)
      field = field == Field::stack ? Field::tier : field == Field::tier ? Field::stack : field;
    const Layout turned = layout.with(Choice::rows, !reading_.rowsAreStacks).with(Choice::groundFirst, std::nullopt);
    return {.cells = cells_,
            .transposed = swapped.empty() ? turned : layout.with(swapped),
            .flipped = layout.with(Choice::groundFirst, !reading_.groundFirst),
            .otherZeros = layout.with(Choice::zeroEmpty, !reading_.zeroEmpty)};
  }

  Cells cells_;
  const Settings& given_;
  Reading reading_;
};

}  // namespace
}  // namespace stackyard::bay::sheets

namespace stackyard::bay {

bool hasColumnHeads(std::string_view text, int line) {
  constexpr int kLinesAboveHeads = 50;
  constexpr std::size_t kMostHeads = 256;
  const char separator = csvSeparator(text);
  for (Lines lines(text); lines.next() && lines.number() < std::min(line, kLinesAboveHeads);) {
    if (trim(lines.text()).starts_with('#')) continue;
    auto words = lines.text().contains(separator) ? split(lines.text(), separator) : wordsOf(lines.text());
    words.resize(std::min(words.size(), kMostHeads));
    std::vector<sheets::Cell> cells;
    cells.reserve(words.size());
    for (const std::string_view word : words) cells.push_back(sheets::cellOf(trim(word)));
    sheets::Strip row;
    for (sheets::Cell& cell : cells) row.push_back(&cell);
    if (sheets::headsSeries(row) || sheets::headsList(row)) return true;
  }
  return false;
}

std::optional<PuzzleFile> readSpreadsheet(std::string_view text, const Settings& given) {
  const sheets::Layout layout = sheets::Layout::parse(given.raw(sheets::kLayout.name));
  sheets::Cells cells = sheets::readCells(text);
  if (cells.empty()) return std::nullopt;
  requireBayPuzzle(given);
  return sheets::SheetReader(std::move(cells), given).read(layout);
}

}  // namespace stackyard::bay
