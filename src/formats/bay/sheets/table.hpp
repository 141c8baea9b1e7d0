#pragma once

#include <optional>
#include <vector>

#include "formats/bay/draft.hpp"
#include "formats/bay/sheets/label.hpp"
#include "formats/bay/sheets/sheet.hpp"

/// What the stages of reading a spreadsheet share. Each stage takes the cells that it can account for out of the table.
namespace stackyard::bay::sheets {

/// A row or a column.
using Strip = std::vector<Cell*>;
/// Strips of equal length.
using Table = std::vector<Strip>;

Table transposed(const Table& table);
Strip filledOf(const Strip& strip);
bool hasNumber(const Strip& strip);
/// Gives the role to the cells that aren't blank.
void mark(const Strip& strip, Role role);
/// Whether the strip has at least `least` numbers, and each is one more than the last or each one less.
bool isRun(const Strip& strip, std::size_t least);

/// Marks the cell as the one at fault, and throws an InputError.
[[noreturn]] void rejectAt(Cell& cell, const Text& sentence);
/// `requireNumber`, marking the cell if it fails.
std::int64_t numberIn(Cell& cell, const Phrase& what);

/// Thrown where the cells leave something open. The sheet is then read again under each of the layouts.
struct Doubt {
  Text question;
  std::vector<Layout> layouts;
  /// The user must choose, even if only one of them accounts for every cell.
  bool insists = false;
};

/// One pass over a sheet.
struct Reading {
  Layout layout;
  Draft draft;
  /// What was found, or else the convention.
  bool rowsAreStacks = false;
  bool groundFirst = false;
  bool zeroEmpty = false;
  std::vector<Field> fields;
  /// Numbers in the margin that may be the height limit: beside words that aren't known, and amid a sentence.
  Strip unexplained;
  std::optional<Stated> mentionedHeight;

  /// The layout's answer; without one, it throws a Doubt.
  [[nodiscard]] bool ask(Choice choice, const Text& question, bool insists = false) const;
};

// margins.cpp

/// Takes out comments, rules and rows such as `Tiers,5`, wherever they stand.
void takeAsides(Table& rows, Reading& reading);
/// Notes what a title or a footer says about the bay.
void takeCaption(const Strip& row, Reading& reading);
void remarkOnRow(int passedOver, Reading& reading);
/// Whether the row has no two numbers side by side, and begins with words.
bool mayBeCaption(const Strip& row);
/// Throws an InputError if the titles name two bays or blocks.
void requireOneTitle(const Table& rows);
/// Throws an InputError if the column, below its head, names two bays or blocks.
void requireOneBay(const Strip& column);
/// Takes the height limit from a column or row that gives it for each stack.
void takeHeights(const Strip& heights, Reading& reading);
/// Once the stacks are known, decides on the numbers that may be the height limit.
void settleHeight(Reading& reading);

// list_heads.cpp and list.cpp

/// Reads the rows if they are a list of containers, and says whether they are.
bool readAsList(Table rows, Reading& reading);
/// Adds a container for each row. `heads` may be empty.
void readList(const Strip& heads, const Table& rows, Reading& reading);
/// Whether the row is the heads of a list.
bool headsList(const Strip& row);

// grid_rows.cpp, grid_frame.cpp and grid.cpp

/// Priorities, with what stands along their edges.
struct Grid {
  Table body;
  /// One for each column of the body, or none.
  Strip heads;
  /// One for each row of the body, or none.
  Strip labels;
  const Cell* corner = nullptr;
};

/// Whether the row has a series of heads, as A, B, C or Lane 1, Lane 2 are.
bool headsSeries(const Strip& row);
/// The label of the series that most of the cells are in.
std::optional<Label> seriesOf(const Strip& cells);
/// Takes out the titles and footers, and finds the heads.
Grid findGridRows(Table rows, Reading& reading);
/// Finds the labels, and takes out the totals and notes.
void frameGrid(Grid& grid, Reading& reading);
/// Whether the numbers look more like a numbering than like priorities among those of the table.
bool mayNumber(const Strip& strip, const Table& table, bool repeatsOnly = false);
void readGrid(const Grid& grid, Reading& reading);

}  // namespace stackyard::bay::sheets
