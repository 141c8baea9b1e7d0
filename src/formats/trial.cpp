#include "formats/trial.hpp"

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "core/ranges.hpp"
#include "formats/csv.hpp"
#include "formats/decode.hpp"
#include "formats/link.hpp"

namespace stackyard {
namespace {

/// The first column holds the format's version, and its head tells the file from any other.
constexpr std::string_view kVersionHead = "stackyard_experiment";
constexpr std::string_view kReleasedHeads = "participant,round,view,seconds,attempt,item,from,to,outcome";

struct AddedColumn {
  std::string_view head;
  std::string TrialRow::* field;
};

constexpr auto kAddedColumns = std::to_array<AddedColumn>({{"run", &TrialRow::run},
                                                           {"task", &TrialRow::task},
                                                           {"design", &TrialRow::design},
                                                           {"rotation", &TrialRow::rotation},
                                                           {"optimum", &TrialRow::optimum},
                                                           {"distance", &TrialRow::distance},
                                                           {"device", &TrialRow::device},
                                                           {"resumed", &TrialRow::resumed}});

double numberIn(const CsvRow& row, std::string_view cell, std::string_view column) {
  constexpr double kLargest = 1e9;
  // A spreadsheet may have saved it with a decimal comma.
  std::string digits(cell);
  std::ranges::replace(digits, ',', '.');
  const std::optional<double> number = parseDecimal(digits);
  if (!number || *number > kLargest)
    reject("Line {line}: {column} must be a number, not {cell}.", row.line, column, inQuotes(cell));
  return *number;
}

/// A program that met an empty cell in a column of whole numbers writes them all back as in "7.0".
std::string withoutPointZero(std::string cell) {
  if (cell.ends_with(".0") && parseInteger(cell.substr(0, cell.size() - 2))) cell.resize(cell.size() - 2);
  return cell;
}

/// `heads` are in lower case.
TrialRow readRow(const CsvRow& heads, const CsvRow& row) {
  const auto indexOf = [&heads](std::string_view column) -> std::size_t {
    return std::ranges::find(heads.cells, column) - heads.cells.begin();
  };
  const auto cell = [&](std::string_view column) {
    if (indexOf(column) == heads.cells.size())
      reject("Line {line}: the column {column} is missing.", heads.line, column);
    return std::string(row.cell(indexOf(column)));
  };
  const auto number = [&](std::string_view column) { return numberIn(row, cell(column), column); };
  checkVersion(decimal(number(kVersionHead), 0));
  TrialRow read{.participant = cell("participant"),
                .round = static_cast<int>(number("round")),
                .view = lowercase(cell("view")),
                .seconds = number("seconds"),
                .attempt = static_cast<int>(number("attempt")),
                .item = withoutPointZero(cell("item")),
                .from = cell("from"),
                .to = cell("to"),
                .outcome = lowercase(cell("outcome"))};
  for (const auto& [head, field] : kAddedColumns) {
    // R writes NA for an empty number.
    if (contains(heads.cells, head) && cell(head) != "NA") read.*field = withoutPointZero(cell(head));
  }
  read.design = lowercase(read.design);
  if (!read.resumed.empty()) read.resumed = lowercase(read.resumed) == "true" ? "TRUE" : "FALSE";
  if (!contains(kRepresentations, read.view)) {
    reject("Line {line}: view must be circles, towers or cups, not {cell}.", row.line, inQuotes(read.view));
  }
  if (read.outcome.empty() || read.outcome.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") != std::string::npos) {
    reject("Line {line}: outcome must be moved, solved, gave-up or a rule's name, not {cell}.", row.line,
           inQuotes(read.outcome));
  }
  return read;
}

/// What a spreadsheet keeps as it is goes unguarded, so that R finds numbers and logical values.
std::string guardedCell(const std::string& text) {
  const auto number = parseInteger(text);
  const bool plain =
      (number && *number >= 0 && concat(*number) == text && text.size() < 12) || text == "TRUE" || text == "FALSE";
  return plain ? text : textCell(text);
}

}  // namespace

std::string writeTrialRows(std::span<const TrialRow> rows) {
  std::string text = concat(kVersionHead, ",", kReleasedHeads);
  for (const AddedColumn& column : kAddedColumns) text += concat(",", column.head);
  text += '\n';
  for (const TrialRow& row : rows) {
    std::vector cells{concat(kFormatVersion),  guardedCell(row.participant), concat(row.round), row.view,
                      decimal(row.seconds, 2), concat(row.attempt)};
    for (const std::string& cell : {row.item, row.from, row.to, row.outcome}) cells.push_back(guardedCell(cell));
    for (const AddedColumn& column : kAddedColumns) cells.push_back(guardedCell(row.*column.field));
    text += csvLine(cells);
  }
  return text;
}

std::vector<TrialRow> readTrialRows(std::string_view bytes) {
  const std::string text = decodeText(bytes, tr("the CSV file of an experiment"));
  CsvRow heads;
  std::vector<TrialRow> rows;
  std::map<std::vector<std::string>, std::size_t> places;
  forEachCsvRow(text, csvSeparator(text), [&](const CsvRow& line) {
    // Files pasted end to end repeat their heads.
    if (contains(line.cells, kVersionHead, lowercase)) {
      heads = line;
      for (std::string& head : heads.cells) head = lowercase(head);
    } else if (!heads.cells.empty()) {
      TrialRow row = readRow(heads, line);
      const auto [place, isNew] = places.try_emplace(
          {row.participant, row.run, row.task, concat(row.round, row.view, row.attempt), row.item, row.from},
          rows.size());
      (isNew ? rows.emplace_back() : rows[place->second]) = std::move(row);
    }
  });
  if (rows.empty())
    reject("This isn't the CSV file of an experiment: it has no rows under a column stackyard_experiment.");
  return rows;
}

}  // namespace stackyard
