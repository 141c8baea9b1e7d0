#include "player/trial.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/error.hpp"
#include "core/ranges.hpp"
#include "formats/csv.hpp"
#include "formats/decode.hpp"
#include "formats/link.hpp"

namespace stackyard {
namespace {

/// The first column holds the format's version, and its head tells the file from any other.
constexpr std::string_view kHeads = "stackyard_experiment,participant,round,view,seconds,attempt,item,from,to,outcome";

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

TrialRow readRow(const CsvRow& heads, const CsvRow& row) {
  const auto cell = [&](std::string_view column) {
    const auto head = std::ranges::find(heads.cells, column, lowercase);
    if (head == heads.cells.end()) reject("Line {line}: the column {column} is missing.", heads.line, column);
    return std::string(row.cell(head - heads.cells.begin()));
  };
  const auto number = [&](std::string_view column) { return numberIn(row, cell(column), column); };
  checkVersion(decimal(number("stackyard_experiment"), 0));
  TrialRow read{.participant = cell("participant"),
                .round = static_cast<int>(number("round")),
                .view = lowercase(cell("view")),
                .seconds = number("seconds"),
                .attempt = static_cast<int>(number("attempt")),
                .item = cell("item"),
                .from = cell("from"),
                .to = cell("to"),
                .outcome = lowercase(cell("outcome"))};
  if (!contains(kRepresentations, read.view)) {
    reject("Line {line}: view must be circles, towers or cups, not {cell}.", row.line, inQuotes(read.view));
  }
  if (read.outcome.empty() || read.outcome.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") != std::string::npos) {
    reject("Line {line}: outcome must be moved, solved, gave-up or a rule's name, not {cell}.", row.line,
           inQuotes(read.outcome));
  }
  return read;
}

}  // namespace

std::vector<Trial> trialsOf(std::span<const TrialRow> rows) {
  std::vector<Trial> trials;
  std::map<std::string, std::size_t> indices;
  // A spreadsheet may have sorted the rows, and so parted the moves of one try.
  std::set<std::pair<std::size_t, int>> counted;
  for (const TrialRow& row : rows) {
    const std::size_t index = indices.try_emplace(concat(row.view, " ", row.participant), trials.size()).first->second;
    if (index == trials.size()) trials.push_back({.participant = row.participant, .view = row.view});
    Trial& trial = trials[index];
    trial.seconds = std::max(trial.seconds, row.seconds);
    trial.solved = trial.solved || row.outcome == "solved";
    if (row.outcome == "gave-up" || !counted.emplace(index, row.attempt).second) continue;
    ++(row.outcome == "moved" || row.outcome == "solved" ? trial.steps : trial.errors);
  }
  return trials;
}

std::string writeTrialRows(std::span<const TrialRow> rows) {
  std::string text = concat(kHeads, "\n");
  for (const TrialRow& row : rows) {
    text += csvLine(std::array{concat(kFormatVersion), textCell(row.participant), concat(row.round), row.view,
                               decimal(row.seconds, 2), concat(row.attempt), row.item, row.from, row.to, row.outcome});
  }
  return text;
}

std::vector<TrialRow> readTrialRows(std::string_view bytes) {
  const std::vector<CsvRow> table = readCsv(decodeText(bytes, tr("the CSV file of an experiment")));
  const CsvRow* heads = nullptr;
  std::vector<TrialRow> rows;
  for (const CsvRow& row : table) {
    // Files pasted end to end repeat their heads.
    if (contains(row.cells, kHeads.substr(0, kHeads.find(',')), lowercase)) {
      heads = &row;
    } else if (heads != nullptr) {
      rows.push_back(readRow(*heads, row));
    }
  }
  if (rows.empty())
    reject("This isn't the CSV file of an experiment: it has no rows under a column stackyard_experiment.");
  return rows;
}

}  // namespace stackyard
