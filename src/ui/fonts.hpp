#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/catalogue.hpp"
#include "interface/host.hpp"

struct ImFont;

/// Sizes are CSS font sizes throughout.
namespace stackyard::ui {

/// Into the current ImGui context. The host must outlive it.
void loadFonts(Host& host);

/// Like ImGui's context, the language holds for all that is drawn until it is set again.
void setCatalogue(const Catalogue& catalogue);
std::string rendered(const Text& text);

ImFont* font(bool bold);
ImFont* monoFont();
/// The line of the monospaced font is taller than Inter's.
inline constexpr double kMonoLinesPerEm = 1.32;
/// ImGui sizes a font by its line rather than by its em.
float lineHeight(double size);

double measure(std::string_view text, double size, bool bold = false);
double measure(const Text& text, double size, bool bold = false);
/// The height of the text when wrapped to `width`.
double measureWrapped(const Text& text, double size, double width, bool bold = false);
/// Ends the text in an ellipsis if it is wider than `width`.
std::string shortened(std::string_view text, double size, bool bold, double width);

/// From one line of this text to the next.
double linePitch(std::string_view text, double size);
/// The text in lines no wider than `width`.
std::vector<std::string_view> wrappedLines(std::string_view text, double size, bool bold, double width);
/// The same, of about equal length. Whatever `mostLines` can't hold stays on the last.
std::vector<std::string_view> balancedLines(std::string_view text, double size, bool bold, double width, int mostLines);

}  // namespace stackyard::ui
