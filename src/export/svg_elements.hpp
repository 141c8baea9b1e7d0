#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "formats/markup.hpp"
#include "scenes/picture.hpp"

/// A picture as SVG 1.1 without filters, style sheets or clipping, which slide programs lack.
/// web/src/export/paint.js must know every element and attribute that is written here.
namespace stackyard::svg {

/// Flat is the screen without light and shadows. Print is flat too, and grey and outlined.
enum class Style : std::uint8_t { screen, flat, print };

/// Its markup is about the origin, so that equal shapes in different places can be written once.
struct Element {
  std::string markup;
  Point at;

  /// Appends the markup, moved to its place.
  void writeTo(std::string& out) const;
};

/// In the order of painting.
std::vector<Element> elementsOf(const Picture& picture, Style style);
std::string markupOf(const Picture& picture, Style style);
/// The gradients that the screen style refers to.
std::string_view gradients();

/// All that is drawn, with the width of text estimated.
Rect boundsOf(const Picture& picture);
Rect enclosing(const Rect& first, const Rect& second);

/// Appends the pattern with the next number in place of each `%`, to one decimal, and of each `~`, to two.
/// Unlike `concat`, it adds little to the page for each use.
void write(std::string& out, std::string_view pattern, std::initializer_list<double> numbers = {});
/// Appends ` fill="#123456"` with any opacity; `name` may also be "stroke".
void writePaint(std::string& out, std::string_view name, Colour colour);
void writeMoved(std::string& out, Point offset, std::string_view markup);

}  // namespace stackyard::svg
