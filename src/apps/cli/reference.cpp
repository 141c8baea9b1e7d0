#include "reference.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/common_settings.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "puzzles/catalog.hpp"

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

}  // namespace

std::string helpFor(const Setting& setting) {
  return concat(setting.help, " Accepts ", accepts(setting),
                setting.fallback.empty() ? "." : concat("; by default ", setting.fallback, "."));
}

std::string scopeOf(const Setting& setting) {
  if (contains(setting::kSearchSettings, &setting)) return "search";
  if (contains(setting::kPageSettings, &setting)) return "the page";
  std::vector<std::string> names;
  for (const Family* family : families()) {
    if (contains(family->settings, &setting)) names.emplace_back(family->name);
  }
  return names.empty() ? "all" : join(names, ", ");
}

const Setting* closestSetting(std::string_view name, std::span<const Setting* const> rows) {
  const auto distance = [word = lowercase(name)](const Setting* row) { return editDistance(word, row->name); };
  const Setting* closest = *std::ranges::min_element(rows, {}, distance);
  return distance(closest) <= 2 ? closest : nullptr;
}

std::string settingsReference() {
  std::string table = "| Setting | For | Accepts | Default | Meaning |\n| --- | --- | --- | --- | --- |\n";
  for (const Setting* row : allSettings()) {
    const std::string inPage = row->mostInPage > 0 ? concat(" (the page: ", readable(row->mostInPage), ")") : "";
    const std::string fallback = row->fallback.empty() ? "" : concat("`", row->fallback, "`");
    const std::string line = concat("| `", row->name, "` | ", scopeOf(*row), " | ", accepts(*row), inPage, " | ",
                                    fallback, " | ", row->help, " |\n");
    for (const char character : line) table += character == '*' ? "\\*" : concat(character);
  }
  return table;
}

}  // namespace stackyard::cli
