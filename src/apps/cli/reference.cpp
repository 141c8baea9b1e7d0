#include "reference.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/common_settings.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "puzzles/catalog.hpp"
#include "terminal.hpp"

namespace stackyard::cli {
namespace {

/// Levenshtein's.
std::size_t editDistance(std::string_view first, std::string_view second) {
  std::vector<std::size_t> row(second.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : first) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replacing = diagonal + (letter == second[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replacing, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

std::string markdownRow(const Texts& cells) {
  std::string row = "|";
  for (const Text& cell : cells) {
    row += ' ';
    for (const char character : rendered(cell)) row += character == '*' ? "\\*" : concat(character);
    row += " |";
  }
  return row + "\n";
}

}  // namespace

Text helpFor(const Setting& setting) {
  return sentences({setting.help, setting.fallback.empty() ? tr("Accepts {values}.", accepts(setting))
                                                           : tr("Accepts {values}; by default {value}.",
                                                                accepts(setting), setting.fallback)});
}

Text scopeOf(const Setting& setting) {
  if (contains(setting::kSearchSettings, &setting)) return trc("what a setting is for", "search");
  if (contains(setting::kExperimentSettings, &setting) && &setting != &setting::kInstructions)
    return trc("what a setting is for", "the experiment");
  if (contains(setting::kPageSettings, &setting) && &setting != &setting::kLang)
    return trc("what a setting is for", "the page");
  Texts names;
  for (const Family* family : families()) {
    if (contains(family->settings, &setting)) names.push_back(verbatim(family->name));
  }
  return names.empty() ? trc("what a setting is for", "all") : withCommas(std::move(names));
}

const Setting* closestSetting(std::string_view name, std::span<const Setting* const> rows) {
  const auto distance = [word = lowercase(name)](const Setting* row) { return editDistance(word, row->name); };
  const Setting* closest = *std::ranges::min_element(rows, {}, distance);
  return distance(closest) <= 2 ? closest : nullptr;
}

std::string settingsReference() {
  std::string table =
      markdownRow({tr("Setting"), trc("what a setting is for", "For"), tr("Accepts"), tr("Default"), tr("Meaning")});
  table += "| --- | --- | --- | --- | --- |\n";
  const auto code = [](std::string_view text) { return text.empty() ? Text() : verbatim(concat("`", text, "`")); };
  for (const Setting* row : allSettings()) {
    const Text values = row->mostInPage > 0
                            ? tr("{values} (the page: {most})", accepts(*row), readable(row->mostInPage))
                            : accepts(*row);
    table += markdownRow({code(row->name), scopeOf(*row), values, code(row->fallback), row->help});
  }
  return table;
}

}  // namespace stackyard::cli
