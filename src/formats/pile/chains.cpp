#include <array>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "core/ranges.hpp"
#include "formats/json_file.hpp"
#include "formats/lines.hpp"
#include "formats/pile/pile_file.hpp"
#include "formats/pile/readers.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/pile/pile.hpp"

namespace stackyard::pile {
namespace {

bool isComment(std::string_view line) { return line.empty() || line.starts_with('#'); }

/// The setting that a line such as `goal: a,b` gives, or nothing.
std::string settingOn(std::string_view line) {
  const std::size_t colon = line.find_first_of(":=");
  if (colon == std::string_view::npos || line.substr(0, colon).find_first_of(",/") != std::string_view::npos) return {};
  const std::string key = lowercase(trim(line.substr(0, colon)));
  if (contains(std::array{"before", "inicio", "inicial", "anfang", "初始"}, key))
    return std::string(setting::kStart.name);
  if (contains(std::array{"after", "target", "end", "meta", "objetivo", "ziel", "目标"}, key))
    return std::string(setting::kGoal.name);
  if (const auto side = sideNamed(key))
    return std::string(side == Side::start ? setting::kStart.name : setting::kGoal.name);
  return findSetting(key) == nullptr ? "" : key;
}

/// Lines of `name: value`, where further lines hold further chains.
std::optional<Settings> readLabelled(std::string_view text) {
  Settings settings;
  std::string name;
  std::string value;
  for (Lines lines(text); lines.next();) {
    std::string_view line = trim(lines.text());
    if (isComment(line)) continue;
    if (const std::string next = settingOn(line); !next.empty()) {
      if (!name.empty()) settings.set(name, value);
      if (settings.has(next)) return std::nullopt;
      name = next;
      value.clear();
      line = trim(line.substr(line.find_first_of(":=") + 1));
    }
    if (name.empty()) return std::nullopt;
    value.append(value.empty() ? "" : "/").append(line);
  }
  if (name.empty()) return std::nullopt;
  settings.set(name, value);
  return settings;
}

/// One or two lines of chains. Each needs a slash, or it might be a pair, which is written the other way up.
std::optional<PuzzleFile> readBare(std::string_view text, const Settings& given) {
  std::vector<std::string_view> found;
  for (Lines lines(text); lines.next();) {
    if (isComment(trim(lines.text()))) continue;
    if (!lines.text().contains('/') || found.size() == 2) return std::nullopt;
    found.push_back(lines.text());
  }
  if (found.empty()) return std::nullopt;
  PileFile piles;
  const bool onlyGoal = found.size() == 1 && given.has(setting::kStart.name);
  for (const std::string_view& line : found) {
    const Setting& side = onlyGoal || &line != found.data() ? setting::kGoal : setting::kStart;
    piles.unnamed() = EditablePile::fromChains(line, side.name);
  }
  return piles.finish(given);
}

}  // namespace

std::optional<PuzzleFile> readChains(std::string_view text, const Settings& given) {
  const std::optional<bool> chosen = choosesPile(given);
  // A link is one line, and looks like a label with a long value.
  const bool isLink = text.contains('=') && !trim(text).contains('\n');
  std::optional<Settings> settings = isLink ? std::nullopt : readLabelled(text);
  if (!settings) return chosen == true && !isLink ? readBare(text, given) : std::nullopt;
  if (!chosen.value_or(choosesPile(*settings).value_or(suggestsPile(*settings)))) {
    // Another puzzle's settings, which no later reader must take for a table.
    if (!settings->has(setting::kStart.name)) return std::nullopt;
    const Extent extent = settings->has(puzzleSetting().name) ? Extent::task : Extent::values;
    if (!given.has(puzzleSetting().name)) chooseFamily(*settings);
    return PuzzleFile{.settings = *std::move(settings), .extent = extent};
  }
  settings->set(puzzleSetting().name, Pile::kFamily.name);
  return PuzzleFile{.settings = *std::move(settings)};
}

}  // namespace stackyard::pile
