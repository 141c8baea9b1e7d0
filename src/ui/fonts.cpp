#include "ui/fonts.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <cfloat>
#include <span>

#include "core/text.hpp"
#include "embedded/inter_regular_ttf.hpp"
#include "embedded/inter_semibold_ttf.hpp"

namespace stackyard::ui {
namespace {

constexpr double kLinesPerEm = 1.21;

/// An ImGui font loader whose source is the host's own text drawing.
bool loadHostGlyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void* /*bakedData*/, ImWchar character,
                   ImFontGlyph* glyph, float* advanceOnly) {
  const double density = baked->RasterizerDensity;
  const auto image = static_cast<Host*>(source->FontData)->drawGlyph(character, baked->Size / kLinesPerEm * density);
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

void addFont(std::span<const unsigned char> file, Host& host) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig embedded;
  embedded.FontDataOwnedByAtlas = false;
  atlas.AddFontFromMemoryTTF(const_cast<unsigned char*>(file.data()), static_cast<int>(file.size()), 0, &embedded);

  static ImFontLoader loader;
  loader.Name = "host";
  loader.FontBakedLoadGlyph = loadHostGlyph;
  ImFontConfig fallback;
  fallback.MergeMode = true;
  fallback.FontLoader = &loader;
  atlas.AddFont(&fallback);
  // Set only now, since adding a font copies its data.
  atlas.Sources.back().FontData = &host;
  atlas.Sources.back().FontDataOwnedByAtlas = false;
}

ImVec2 extent(std::string_view text, double size, bool bold, double wrapWidth) {
  if (text.empty()) return {};
  return font(bold)->CalcTextSizeA(lineHeight(size), FLT_MAX, static_cast<float>(wrapWidth),
                                   std::to_address(text.begin()), std::to_address(text.end()));
}

}  // namespace

void loadFonts(Host& host) {
  addFont(embedded::kInterRegularTtf, host);
  addFont(embedded::kInterSemiboldTtf, host);
}

ImFont* font(bool bold) { return ImGui::GetIO().Fonts->Fonts[bold ? 1 : 0]; }

float lineHeight(double size) { return static_cast<float>(std::clamp(std::round(size * kLinesPerEm), 4.0, 160.0)); }

double measure(std::string_view text, double size, bool bold) { return extent(text, size, bold, 0).x; }

double measureWrapped(std::string_view text, double size, double width, bool bold) {
  return extent(text, size, bold, width).y;
}

std::string shortened(std::string_view text, double size, bool bold, double width) {
  if (measure(text, size, bold) <= width + 0.5) return std::string(text);
  const char* const first = std::to_address(text.begin());
  const char* cut = first;
  const auto room = static_cast<float>(std::max(width - measure("…", size, bold), 1.0));
  font(bold)->CalcTextSizeA(lineHeight(size), room, 0, first, std::to_address(text.end()), &cut);
  return std::string(first, cut) + "…";
}

std::vector<std::string> balancedLines(std::string_view text, double size, bool bold, double width, int mostLines) {
  const double whole = measure(text, size, bold);
  const int count = std::clamp(static_cast<int>(whole / std::max(width * 0.95, 1.0)) + 1, 1, mostLines);
  const double fair = std::min(whole / count + 3 * size, width);
  std::vector<std::string> lines(1);
  for (const std::string_view word : split(text, ' ')) {
    std::string longer = concat(lines.back(), lines.back().empty() ? "" : " ", word);
    if (!lines.back().empty() && std::ssize(lines) < count && measure(longer, size, bold) > fair) {
      lines.emplace_back(word);
    } else {
      lines.back() = std::move(longer);
    }
  }
  return lines;
}

}  // namespace stackyard::ui
