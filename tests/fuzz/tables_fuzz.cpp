// Bytes as text, text as CSV, and CSV as the experiment's trials.
#include <array>
#include <boost/nowide/utf/convert.hpp>

#include "core/text.hpp"
#include "formats/csv.hpp"
#include "formats/decode.hpp"
#include "formats/trial_statistics.hpp"
#include "fuzz/harness.hpp"

namespace stackyard::fuzzing {
namespace {

/// As PowerShell's `>` would save it.
std::string asUtf16(const std::string& text) {
  std::string bytes = "\xFF\xFE";
  for (const char16_t unit : boost::nowide::utf::convert_string<char16_t>(text.data(), text.data() + text.size())) {
    if (unit == u'\n') bytes += {'\r', '\0'};
    bytes += {static_cast<char>(unit % 256), static_cast<char>(unit / 256)};
  }
  return bytes;
}

void checkCell(const std::string& cell) {
  const std::string written = textCell(cell);
  const std::string_view shown = trim(std::string_view(written).substr(written.starts_with('"') ? 1 : 0));
  require(shown.empty() || !std::string_view("=+-@").contains(shown.front()), written);
  const std::vector<CsvRow> rows = readCsv(csvLine(std::array<std::string, 3>{"first", written, "last"}));
  require(rows.size() == 1 && rows[0].cells.size() == 3, written);
  requireEqual(trim(rows[0].cells[1]), trim(cell));
}

void checkTrials(std::string_view bytes) {
  std::vector<TrialRow> rows;
  if (!accepts([&] { rows = readTrialRows(bytes); })) return;
  for (const TrialGroup& group : groupTrials(rows)) {
    for (const Trial& trial : group.trials)
      require(trial.seconds >= 0 && trial.steps + trial.errors <= std::ssize(rows));
  }
  // The first round trip trims the blanks that quotes or an apostrophe had kept.
  const std::string written = writeTrialRows(readTrialRows(writeTrialRows(rows)));
  requireEqual(writeTrialRows(readTrialRows(written)), written);
}

}  // namespace

void fuzz(std::string_view input) {
  std::string text;
  if (!accepts([&] { text = decodeText(input, {}); })) return;
  require(isUtf8(text) && isUtf8(narrowed(text)) && text.find_first_of("\r\x1B") == std::string::npos);
  requireEqual(decodeText(asUtf16(text), {}), text);

  std::vector<CsvRow> rows;
  if (!accepts([&] { rows = readCsv(text); })) return;
  int line = 0;
  for (const CsvRow& row : rows) {
    require(row.line > line);
    line = row.line;
    for (const std::string& cell : row.cells) checkCell(cell);
  }
  checkTrials(input);
}

}  // namespace stackyard::fuzzing
