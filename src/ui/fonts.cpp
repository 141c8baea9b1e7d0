#include "ui/fonts.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <cfloat>
#include <span>

#include "core/line_breaks.hpp"
#include "embedded/inter_regular_ttf.hpp"
#include "embedded/inter_semibold_ttf.hpp"
#include "embedded/mono_ttf.hpp"

namespace stackyard::ui {
namespace {

constexpr double kLinesPerEm = 1.21;

const Catalogue* currentCatalogue = &Catalogue::english();

/// An ImGui font loader whose source is the host's own text drawing.
bool loadHostGlyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void* /*bakedData*/, ImWchar character,
                   ImFontGlyph* glyph, float* advanceOnly) {
  const double density = baked->RasterizerDensity;
  const auto image =
      static_cast<Host*>(source->FontData)
          ->drawGlyph(character, baked->Size / kLinesPerEm * density, baked->ContainerFont == font(true));
  if (!image) return false;
  const auto inPoints = [density](double pixels) { return static_cast<float>(pixels / density); };
  if (advanceOnly != nullptr) {
    *advanceOnly = inPoints(image->advance);
    return true;
  }
  glyph->Codepoint = character;
  glyph->AdvanceX = inPoints(image->advance);
  if (image->coverage.empty()) return true;
  glyph->PackId = ImFontAtlasPackAddRect(atlas, image->width, image->height);
  if (glyph->PackId == ImFontAtlasRectId_Invalid) return false;
  glyph->X0 = inPoints(image->offset.x);
  glyph->Y0 = inPoints(image->offset.y) + std::round(baked->Ascent);
  glyph->X1 = glyph->X0 + inPoints(image->width);
  glyph->Y1 = glyph->Y0 + inPoints(image->height);
  glyph->Visible = true;
  ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, glyph, ImFontAtlasPackGetRect(atlas, glyph->PackId),
                                     image->coverage.data(), ImTextureFormat_Alpha8, image->width);
  return true;
}

/// Each file fills in the characters that those before it lack.
void addFont(std::initializer_list<std::span<const unsigned char>> files, Host& host) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig embedded;
  embedded.FontDataOwnedByAtlas = false;
  for (const std::span<const unsigned char> file : files) {
    atlas.AddFontFromMemoryTTF(const_cast<unsigned char*>(file.data()), static_cast<int>(file.size()), 0, &embedded);
    embedded.MergeMode = true;
  }

  ImFontConfig fallback;
  fallback.MergeMode = true;
  if (const std::string_view other = host.fallbackFont(); !other.empty()) {
    fallback.FontDataOwnedByAtlas = false;
    atlas.AddFontFromMemoryTTF(const_cast<char*>(std::to_address(other.begin())), static_cast<int>(other.size()), 0,
                               &fallback);
    return;
  }
  static ImFontLoader loader;
  loader.Name = "host";
  loader.FontBakedLoadGlyph = loadHostGlyph;
  fallback.FontLoader = &loader;
  atlas.AddFont(&fallback);
  // Set only now, since adding a font copies its data.
  atlas.Sources.back().FontData = &host;
  atlas.Sources.back().FontDataOwnedByAtlas = false;
}

/// As much of the text as fits, but at least one character.
std::string_view fittingStart(std::string_view text, double size, bool bold, double width) {
  const char* const first = std::to_address(text.begin());
  const char* cut = first;
  font(bold)->CalcTextSizeA(lineHeight(size), static_cast<float>(width), 0, first, std::to_address(text.end()), &cut);
  if (cut == first) cut += ImTextCountUtf8BytesFromChar(first, std::to_address(text.end()));
  return {first, cut};
}

}  // namespace

void loadFonts(Host& host) {
  addFont({embedded::kInterRegularTtf}, host);
  addFont({embedded::kInterSemiboldTtf}, host);
  addFont({embedded::kMonoTtf, embedded::kInterRegularTtf}, host);
}

void setCatalogue(const Catalogue& catalogue) { currentCatalogue = &catalogue; }
std::string rendered(const Text& text) { return currentCatalogue->render(text); }

ImFont* font(bool bold) { return ImGui::GetIO().Fonts->Fonts[bold ? 1 : 0]; }
ImFont* monoFont() { return ImGui::GetIO().Fonts->Fonts[2]; }

float lineHeight(double size) { return static_cast<float>(std::clamp(std::round(size * kLinesPerEm), 4.0, 160.0)); }

double measure(std::string_view text, double size, bool bold) {
  if (text.empty()) return 0;
  return font(bold)
      ->CalcTextSizeA(lineHeight(size), FLT_MAX, 0, std::to_address(text.begin()), std::to_address(text.end()))
      .x;
}

double measure(const Text& text, double size, bool bold) { return measure(rendered(text), size, bold); }

double measureWrapped(const Text& text, double size, double width, bool bold) {
  const std::string whole = rendered(text);
  return linePitch(whole, size) * static_cast<double>(wrappedLines(whole, size, bold, width).size());
}

std::string shortened(std::string_view text, double size, bool bold, double width) {
  if (text.empty() || measure(text, size, bold) <= width + 0.5) return std::string(text);
  return concat(fittingStart(text, size, bold, width - measure("…", size, bold)), "…");
}

double linePitch(std::string_view text, double size) {
  // Chinese characters fill their whole square, so their lines need more air.
  return hasIdeographs(text) ? std::round(size * 1.45) : lineHeight(size);
}

// ImGui's own wrapping takes a whole Chinese sentence for one word.
std::vector<std::string_view> wrappedLines(std::string_view text, double size, bool bold, double width) {
  std::vector<std::string_view> lines;
  double room = -1;
  for (const std::string_view piece : unbreakablePieces(text)) {
    std::string_view word = piece.substr(0, piece.find_last_not_of(" \n") + 1);
    if (measure(word, size, bold) > room) {
      room = std::max(width, 0.0) + 0.5;
      // A word longer than a line is cut.
      for (std::string_view start; !word.empty() && (start = fittingStart(word, size, bold, room)) != word;) {
        word.remove_prefix(lines.emplace_back(start).size());
      }
      lines.push_back(word);
    }
    lines.back() = {std::to_address(lines.back().begin()), std::to_address(word.end())};
    room =
        piece.ends_with('\n')
            ? -1
            : room - measure(std::string_view{std::to_address(word.begin()), std::to_address(piece.end())}, size, bold);
  }
  return lines;
}

std::vector<std::string_view> balancedLines(std::string_view text, double size, bool bold, double width,
                                            int mostLines) {
  const double whole = measure(text, size, bold);
  const int count = std::clamp(static_cast<int>(whole / std::max(width * 0.95, 1.0)) + 1, 1, mostLines);
  std::vector<std::string_view> lines = wrappedLines(text, size, bold, std::min(whole / count + 3 * size, width));
  if (std::ssize(lines) > mostLines) {
    lines.resize(mostLines);
    lines.back() = text.substr(lines.back().data() - text.data());
  }
  return lines;
}

}  // namespace stackyard::ui
