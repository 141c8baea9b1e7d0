#include "formats/puzzle_file.hpp"

#include <algorithm>
#include <array>

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "formats/bay/readers.hpp"
#include "formats/bay/sheets/layout.hpp"
#include "formats/decode.hpp"
#include "formats/json_file.hpp"
#include "formats/lines.hpp"
#include "formats/link.hpp"
#include "formats/pasting.hpp"
#include "formats/pile/readers.hpp"
#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/catalog.hpp"

namespace stackyard {
namespace {

constexpr Phrase kExpected = phrase("a bay or pile file, a table, Stackyard's JSON, a link or stack notation");

bool isOneWord(std::string_view text) { return trim(text).find_first_of(" \t\n") == std::string_view::npos; }

std::optional<PuzzleFile> readLinkFile(std::string_view text, const Settings& /*given*/) {
  const bool address = trim(text).starts_with("http") && text.contains("://") && text.contains('#');
  if (!text.contains('=') || !(isOneWord(text) || address)) return std::nullopt;
  return PuzzleFile{.settings = readLink(text), .extent = Extent::task};
}

std::optional<PuzzleFile> readNotation(std::string_view text, const Settings& /*given*/) {
  if (!text.contains('/') || trim(text).contains('\n')) return std::nullopt;
  return PuzzleFile{.settings = {{setting::kStart.name, trim(text)}}, .extent = Extent::values};
}

/// Empties the lines that fence a block copied from Markdown; the others keep their numbers.
std::string withoutFences(std::string text) {
  if (!trim(text).starts_with("```")) return text;
  std::string kept;
  for (Lines lines(text); lines.next(); kept += '\n') {
    if (!lines.text().starts_with("```")) kept += lines.text();
  }
  return kept;
}

struct Format {
  FileReader read = nullptr;
  /// Where several families share the format, the setting that just those have.
  const Setting* sharedThrough = nullptr;

  [[nodiscard]] bool suits(const Family& family) const {
    return sharedThrough != nullptr && family.hasSetting(sharedThrough->name);
  }
};

/// The first that knows the text reads it, so the more particular formats come first.
constexpr std::array kFormats{
    Format{bay::refuseEdifact},
    Format{pile::readDot},
    Format{pile::readJsonPiles},
    Format{bay::readJsonBay, &bay::kTiers},
    Format{readJsonFile},
    Format{bay::readTerminalExport, &bay::kTiers},
    Format{pile::readChains},
    Format{readLinkFile},
    Format{pile::readPairTable},
    Format{readNotation},
    Format{bay::readKeyedFile, &bay::kTiers},
    Format{bay::readBlockFile, &bay::kTiers},
    Format{bay::readCountedFile, &bay::kTiers},
    Format{bay::readSpreadsheet, &bay::kTiers},
    Format{pile::refuseBarePairs},
};

}  // namespace

PuzzleFile readPuzzleFile(std::string_view bytes, const Settings& given, const Family* preferred) {
  const std::string text = withoutFences(decodeText(bytes, kExpected));
  if (const auto positions = preferred != nullptr ? readPositions(text, *preferred) : std::nullopt) {
    return {.settings = *positions, .extent = Extent::values};
  }
  for (const Format& format : kFormats) {
    std::optional<PuzzleFile> file = format.read(text, given);
    if (!file) continue;
    if (preferred != nullptr && format.suits(*preferred)) file->settings.set(puzzleSetting().name, preferred->name);
    file->settings.merge(given);
    file->settings.erase(bay::sheets::kLayout.name);
    return *std::move(file);
  }
  reject("The input is in no format that Stackyard reads; expected {expected}.", kExpected);
}

}  // namespace stackyard
