#include "formats/transcript/counters.hpp"

#include <array>

#include "core/characters.hpp"
#include "core/ranges.hpp"
#include "core/strings.hpp"
#include "formats/lines.hpp"
#include "formats/transcript/lexicon.hpp"

namespace stackyard::transcript {
namespace {

/// Blank, or what a spreadsheet or data frame shows in place of a number.
bool isMissing(std::string_view cell) {
  if (cell.empty() || isDigit(cell.front())) return cell.empty();
  return cell.starts_with('#') || contains(std::array{"na", "n/a", "nan", "inf", "infinity"}, lowercase(cell));
}

}  // namespace

void fillInCounters(std::string& text) {
  constexpr std::size_t kLongestHead = 20;
  const std::size_t headEnd = firstOf(text, kLongestHead).find_first_of(",;\t\n");
  if (headEnd == std::string::npos || text[headEnd] == '\n' || !isCue(folded(text.substr(0, headEnd)), Cue::step))
    return;
  const char separator = text[headEnd];
  std::string filled;
  filled.reserve(text.size());
  std::string_view above = "0";
  for (Lines lines(text); lines.next(); filled += '\n') {
    std::string_view line = lines.text();
    const std::string_view cell = line.substr(0, line.find(separator));
    if (isMissing(cell) && line.find_first_not_of(separator, cell.size()) != std::string_view::npos) {
      filled += above;
      line.remove_prefix(cell.size());
    } else if (parseInteger(cell) && cell.size() <= kLongestHead) {
      above = cell;
    }
    filled += line;
  }
  text = std::move(filled);
}

}  // namespace stackyard::transcript
