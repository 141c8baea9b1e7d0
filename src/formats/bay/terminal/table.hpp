#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/bay/draft.hpp"
#include "formats/bay/sheets/sheet.hpp"
#include "formats/bay/terminal/values.hpp"
#include "formats/csv.hpp"

/// What the stages of reading a terminal's export share. It has a row for each container.
namespace stackyard::bay::terminal {

/// What columns are used for. The slot and the order may take several.
enum class Use : std::uint8_t { slot, order, id, size, vessel, port };
inline constexpr std::array<std::string_view, 6> kUseNames{"slot", "order", "id", "size", "vessel", "port"};

struct Pick {
  /// From 0.
  int column = 0;
  bool descending = false;
};
using Picks = std::vector<Pick>;

using Row = std::vector<sheets::Cell>;

struct Table {
  /// Its cells are those of the whole file, with how they have been read so far.
  sheets::Sheet sheet;
  /// Null if the file has none.
  Row* heads = nullptr;
  /// Below the heads; later only those that hold a container of the block.
  std::vector<Row*> rows;
  /// The value of `layout`, and what it says.
  std::string layout;
  std::array<Picks, kUseNames.size()> picks;
  std::optional<DayOrder> dayOrder;
  std::optional<std::string> block;
  /// Columns that may give the order, where the heads don't settle it.
  std::vector<int> orderCandidates;
  Draft draft;

  [[nodiscard]] Picks& operator[](Use use) { return picks[std::to_underlying(use)]; }
  [[nodiscard]] int width() const { return static_cast<int>(sheet.cells.front().size()); }
  /// Its head, or else its number.
  [[nodiscard]] std::string nameOf(int column) const;
  /// The first few cells of the column that aren't blank.
  [[nodiscard]] std::vector<std::string> sample(int column) const;
  /// Throws an InputError with the question. Each answer has only the words that it adds to the layout.
  [[noreturn]] void ask(const Text& question, std::vector<sheets::Answer> answers);
};

/// Whether more than half of the texts pass the test.
template <class Test>
bool mostly(std::span<const std::string> texts, Test test) {
  return 2 * std::ranges::count_if(texts, [&test](const std::string& text) { return static_cast<bool>(test(text)); }) >
         std::ssize(texts);
}

// columns.cpp

/// Finds the heads, and picks the columns by them and by their cells. Says whether the rows look like an export.
bool guessColumns(std::span<const CsvRow> rows, Table& table);
/// Whether the layout has words that only an export has.
bool isExportLayout(std::string_view layout);
/// What the layout picks replaces the guesses. Throws an InputError.
void applyLayout(Table& table);
/// Whether the head speaks of a date or a time.
bool headsDates(std::string_view head);

// order.cpp

/// Gives each of the table's rows its priority, and its date if that decides.
std::vector<DraftContainer> readOrder(Table& table);

// placing.cpp

/// Keeps the rows of one block's containers, and lays the draft's stacks out. Gives each stack's rows from the ground
/// up.
std::vector<std::vector<int>> readSlots(Table& table);

}  // namespace stackyard::bay::terminal
