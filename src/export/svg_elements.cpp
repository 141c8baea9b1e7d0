#include "export/svg_elements.hpp"

#include <numbers>
#include <optional>
#include <utility>

#include "core/characters.hpp"
#include "formats/decode.hpp"

namespace stackyard::svg {
namespace {

constexpr Colour kWhite = rgb(0xFFFFFF);
constexpr Colour kBlack = rgb(0x000000);
/// A smaller solid gets no shading, which nobody could see.
constexpr double kSmallestShaded = 3;
/// From the middle of a capital letter down to the baseline, in ems.
constexpr double kBaseline = 0.36;

Colour inStyle(Colour colour, Style style) {
  if (style != Style::print) return colour;
  const auto grey = static_cast<std::uint8_t>((299 * colour.red + 587 * colour.green + 114 * colour.blue) / 1000);
  return {grey, grey, grey, colour.alpha};
}

void writeStroke(std::string& out, Colour colour, double width) {
  writePaint(out, "stroke", colour);
  write(out, R"( stroke-width="~")", {width});
}

/// Half the width at the top and at the bottom.
Point halfWidths(const Shape& shape, double half) {
  return {half * (1 - std::max(shape.taper, 0.0)), half * (1 + std::min(shape.taper, 0.0))};
}

/// Writes one shape, about its centre. The lighting follows shaders/shape.frag.
class ShapeWriter {
 public:
  ShapeWriter(std::string& out, const Shape& shape, Style style) : out_(out), shape_(shape) {
    const double size = std::min(shape.box.width, shape.box.height);
    lit_ = style == Style::screen && shape.finish != Finish::flat && size >= kSmallestShaded;
    if (style == Style::print && shape.finish != Finish::flat && shape.stroke.alpha == 0) {
      shape_.stroke = kBlack.faded(opacity() * 0.85);
      shape_.strokeWidth = std::min(0.8, size / 10);
    }
    if (shape_.stroke.alpha == 0) shape_.strokeWidth = 0;
  }

  void writeShape() {
    if (shape_.blur > 0) {
      writeShadow();
    } else if (shape_.finish == Finish::cylinder || shape_.finish == Finish::cup) {
      writeCylinder();
    } else {
      writeBox();
    }
    if (shape_.angle == 0 && out_.rfind('<') == 0) return;
    std::string group;
    write(group, shape_.angle == 0 ? "<g>" : R"x(<g transform="rotate(%)">)x", {shape_.angle * 180 / std::numbers::pi});
    out_.insert(0, group).append("</g>");
  }

 private:
  [[nodiscard]] double opacity() const { return shape_.fill.alpha / 255.0; }

  void beginEllipse(double y, Point radii) {
    write(out_, R"(<ellipse rx="%" ry="%")", {radii.x, radii.y});
    if (y != 0) write(out_, R"( cy="%")", {y});
  }

  void beginBox(double inset) {
    const Point half{std::max(shape_.box.width / 2 - inset, 0.05), std::max(shape_.box.height / 2 - inset, 0.05)};
    const double radius = std::min({shape_.radius - inset, half.x, half.y});
    if (shape_.taper != 0 || shape_.shear != 0) {
      const auto [top, bottom] = halfWidths(shape_, half.x);
      const double lean = shape_.shear * half.y;
      write(out_, R"(<path d="M% %L% %L% %L% %Z")",
            {-top - lean, -half.y, top - lean, -half.y, bottom + lean, half.y, lean - bottom, half.y});
    } else if (radius > std::max(half.x, half.y) - 0.01) {
      beginEllipse(0, half);
    } else {
      write(out_, R"(<rect x="%" y="%" width="%" height="%")", {-half.x, -half.y, 2 * half.x, 2 * half.y});
      if (radius > 0.1) write(out_, R"( rx="%")", {radius});
    }
  }

  void endFilled(Colour fill, bool outlined = false) {
    writePaint(out_, "fill", fill);
    if (outlined && shape_.strokeWidth > 0) writeStroke(out_, shape_.stroke, shape_.strokeWidth);
    out_ += "/>";
  }

  void endShaded(std::string_view gradient) {
    out_.append(" fill=\"url(#").append(gradient);
    write(out_, opacity() < 1 ? R"x()" fill-opacity="~"/>)x" : R"x()"/>)x", {opacity()});
  }

  void writeCylinder() {
    const double half = shape_.box.width / 2;
    const Point widths = halfWidths(shape_, half);
    const Point top{widths.x, shape_.radius * widths.x / half};
    const Point bottom{widths.y, shape_.radius * widths.y / half};
    const double topY = top.y - shape_.box.height / 2;
    const double bottomY = shape_.box.height / 2 - bottom.y;
    if (bottomY - topY < 0.2) {
      beginEllipse(0, top);
      return endFilled(mix(shape_.fill, kWhite.faded(opacity()), 0.2), true);
    }
    const auto beginBody = [&](double overTop) {
      write(out_, R"(<path d="M% %A% % 0 0 % % %L% %A% % 0 0 1 % %Z")",
            {-top.x, topY, top.x, top.y, overTop, top.x, topY, bottom.x, bottomY, bottom.x, bottom.y, -bottom.x,
             bottomY});
    };
    beginBody(1);
    endFilled(shape_.fill, true);
    if (lit_) {
      beginBody(0);
      endShaded("side");
    }
    const bool open = shape_.finish == Finish::cup;
    beginEllipse(topY, top);
    endFilled(kWhite.faded(opacity() * (open ? 0.42 : 0.22)), true);
    const double rim = std::clamp(0.22 * top.y, 1.0, 2.5);
    if (!open || top.y <= rim) return;
    beginEllipse(topY, top - Point{rim, rim});
    endFilled(kBlack.faded(opacity() * 0.4));
  }

  void writeBox() {
    beginBox(shape_.strokeWidth / 2);
    endFilled(shape_.fill, true);
    if (!lit_) return;
    if (shape_.finish == Finish::ribbed && shape_.box.height > 12) {
      // The ribs are the dashes of one broad line.
      const double reach = shape_.box.width / 2 - 5;
      const double rib = reach / (2 * std::clamp(std::floor(reach / 4), 1.0, 6.0) + 0.5);
      write(out_, R"(<path d="M% 0L% 0" stroke-linecap="butt" stroke-dasharray="~")", {-reach, reach, rib});
      writeStroke(out_, kBlack.faded(opacity() * 0.06), shape_.box.height - 9);
      out_ += "/>";
    }
    beginBox(shape_.strokeWidth);
    endShaded(shape_.finish == Finish::ball ? "ball" : "slab");
  }

  /// Faint copies of growing size stand in for a blur.
  void writeShadow() {
    for (const double share : {-0.6, -0.2, 0.2}) {
      if (2 * share * shape_.blur >= std::min(shape_.box.width, shape_.box.height)) break;
      beginBox(share * shape_.blur);
      endFilled(shape_.fill.faded(0.26));
    }
  }

  std::string& out_;
  Shape shape_;
  bool lit_ = false;
};

/// The ends of a shape that is a line, as those of `Picture::line` are.
std::optional<std::pair<Point, Point>> endsOf(const Shape& shape) {
  const double length = shape.box.width - shape.box.height;
  const bool plain = shape.finish == Finish::flat && shape.stroke.alpha == 0 && shape.taper == 0 && shape.blur == 0 &&
                     shape.shear == 0;
  const bool thin = shape.angle != 0 && shape.box.height <= 1;
  if (!plain || length <= 0 || (shape.radius != shape.box.height / 2 && !thin)) return std::nullopt;
  const Point half = Point{std::cos(shape.angle), std::sin(shape.angle)} * (length / 2);
  return std::pair(shape.box.centre() - half, shape.box.centre() + half);
}

/// Lines that follow each other become one path.
void addShapes(std::vector<Element>& elements, std::span<const Shape> shapes, Style style) {
  /// The line that the last element ends with; none if its fill is invisible.
  Shape last;
  Point pen;
  for (Shape shape : shapes) {
    const bool unseen = shape.fill.alpha == 0 && shape.stroke.alpha == 0;
    if (unseen || shape.box.width <= 0 || shape.box.height <= 0 || (shape.blur > 0 && style != Style::screen)) continue;
    shape.fill = inStyle(shape.fill, style);
    shape.stroke = inStyle(shape.stroke, style);
    const auto ends = endsOf(shape);
    if (!ends) {
      elements.emplace_back().at = shape.box.centre();
      ShapeWriter(elements.back().markup, shape, style).writeShape();
      last = {};
      continue;
    }
    const auto [from, to] = *ends;
    const bool joined = (from - std::exchange(pen, to)).length() < 0.05;
    // Faint lines have to darken where they cross, which the parts of one path don't.
    const bool extends =
        shape.fill == last.fill && shape.box.height == last.box.height && (joined || shape.fill.alpha == UINT8_MAX);
    constexpr std::string_view kEnd = "\"/>";
    std::string& out = (extends ? elements.back() : elements.emplace_back()).markup;
    if (extends) {
      out.resize(out.size() - kEnd.size());
    } else {
      out += R"(<path fill="none")";
      writeStroke(out, shape.fill, shape.box.height);
      out += " d=\"";
    }
    if (!extends || !joined) write(out, "M% %", {from.x, from.y});
    write(out, "L% %", {to.x, to.y});
    out += kEnd;
    last = shape;
  }
}

struct Fitted {
  std::string text;
  double size = 0;
};

/// A figure can be enlarged, so its text shrinks further than the canvas's before it is cut short.
Fitted fitted(const Label& label, const Catalogue& catalogue) {
  std::string text = catalogue.render(label.text);
  const double width = textWidth(text, label.size);
  // The estimate is for the widest of the fonts, and a little generous.
  const double room = label.mostWidth * 1.06;
  if (room <= 0 || width <= room) return {text, label.size};
  const double size = label.size * std::max(room / width, 0.6);
  if (room / width >= 0.6) return {text, size};
  std::string_view kept = firstOf(text, 1000);
  while (!kept.empty() && textWidth(kept, size) + size > room) kept = firstOf(kept, kept.size() - 1);
  text.resize(kept.size());
  return {text.append("…"), size};
}

}  // namespace

void Element::writeTo(std::string& out) const {
  constexpr std::string_view kTurned = "<g transform=\"";
  const bool turned = markup.starts_with(kTurned);
  const std::size_t split = turned ? kTurned.size() : markup.find_first_of(" >");
  const bool hasPlace = markup.starts_with("<text") || markup.starts_with("<use");
  const char* pattern = hasPlace ? R"( x="%" y="%")" : R"x( transform="translate(% %)")x";
  out.append(markup, 0, split);
  if (at != Point()) write(out, turned ? "translate(% %) " : pattern, {at.x, at.y});
  out.append(markup, split);
}

std::vector<Element> elementsOf(const Picture& picture, Style style) {
  std::vector<Element> elements;
  for (const Picture::Layer& layer : picture.layers()) {
    addShapes(elements, layer.shapes, style);
    for (const Label& label : layer.labels) {
      const auto [text, size] = fitted(label, picture.catalogue());
      if (text.empty()) continue;
      elements.emplace_back().at = label.at + Point{0, size * kBaseline};
      std::string& out = elements.back().markup;
      write(out, R"(<text font-size="%")", {size});
      if (label.mono) out += R"( font-family="'JetBrains Mono', Menlo, Consolas, monospace" xml:space="preserve")";
      if (label.bold) out += R"( font-weight="bold")";
      if (label.align != Align::centre)
        out += label.align == Align::left ? R"( text-anchor="start")" : R"( text-anchor="end")";
      writePaint(out, "fill", inStyle(label.colour, style));
      writeEscaped(out += '>', text);
      out += "</text>";
    }
  }
  return elements;
}

std::string markupOf(const Picture& picture, Style style) {
  std::string markup;
  for (const Element& element : elementsOf(picture, style)) element.writeTo(markup += '\n');
  return markup;
}

std::string_view gradients() {
  // They lay light and shade over any colour. Between the two they are clear, or they would pass through grey.
  return R"(<linearGradient id="side"><stop offset="0" stop-opacity=".16"/><stop offset=".14" stop-opacity="0"/>)"
         R"(<stop offset=".14" stop-color="#fff" stop-opacity="0"/><stop offset=".29" stop-color="#fff" stop-opacity=".16"/>)"
         R"(<stop offset=".5" stop-color="#fff" stop-opacity="0"/><stop offset=".5" stop-opacity="0"/>)"
         R"(<stop offset=".88" stop-opacity=".2"/><stop offset="1" stop-opacity=".42"/></linearGradient>)"
         R"(<linearGradient id="slab" x2="0" y2="1"><stop offset="0" stop-color="#fff" stop-opacity=".34"/>)"
         R"(<stop offset=".08" stop-color="#fff" stop-opacity=".07"/><stop offset=".5" stop-color="#fff" stop-opacity="0"/>)"
         R"(<stop offset=".5" stop-opacity="0"/><stop offset=".92" stop-opacity=".06"/>)"
         R"(<stop offset="1" stop-opacity=".3"/></linearGradient>)"
         R"(<radialGradient id="ball" cx=".33" cy=".26" r=".8"><stop offset="0" stop-color="#fff" stop-opacity=".3"/>)"
         R"(<stop offset=".42" stop-color="#fff" stop-opacity="0"/><stop offset=".42" stop-opacity="0"/>)"
         R"(<stop offset="1" stop-opacity=".36"/></radialGradient>)";
}

Rect enclosing(const Rect& first, const Rect& second) {
  if (first == Rect()) return second;
  const Point corner{std::min(first.left, second.left), std::min(first.top, second.top)};
  return {corner.x, corner.y, std::max(first.right(), second.right()) - corner.x,
          std::max(first.bottom(), second.bottom()) - corner.y};
}

Rect boundsOf(const Picture& picture) {
  Rect bounds;
  for (const Picture::Layer& layer : picture.layers()) {
    for (const Shape& shape : layer.shapes) {
      if (shape.fill.alpha == 0 && shape.stroke.alpha == 0) continue;
      const double along = std::abs(std::cos(shape.angle));
      const double across = std::abs(std::sin(shape.angle));
      const double width = shape.box.width + std::abs(shape.shear) * shape.box.height;
      bounds = enclosing(bounds, Rect::around(shape.box.centre(), width * along + shape.box.height * across,
                                              width * across + shape.box.height * along));
    }
    for (const Label& label : layer.labels) {
      const auto [text, size] = fitted(label, picture.catalogue());
      const double width = textWidth(text, size);
      if (text.empty()) continue;
      bounds = enclosing(bounds, {label.at.x - width * std::to_underlying(label.align) / 2, label.at.y - size * 0.6,
                                  width, size * 1.2});
    }
  }
  return bounds;
}

void write(std::string& out, std::string_view pattern, std::initializer_list<double> numbers) {
  const double* next = numbers.begin();
  for (const char byte : pattern) {
    if (byte == '%' || byte == '~') {
      out += decimal(*next++, byte == '%' ? 1 : 2);
    } else {
      out += byte;
    }
  }
}

void writePaint(std::string& out, std::string_view name, Colour colour) {
  out.append(" ").append(name).append(colour.alpha == 0 ? "=\"none\"" : "=\"#");
  if (colour.alpha == 0) return;
  for (const int channel : {colour.red, colour.green, colour.blue}) {
    for (const int digit : {channel / 16, channel % 16}) out += "0123456789abcdef"[digit];
  }
  out += '"';
  if (colour.alpha < UINT8_MAX) write(out.append(" ").append(name), R"(-opacity="~")", {colour.alpha / 255.0});
}

void writeMoved(std::string& out, Point offset, std::string_view markup) {
  write(out, "<g transform=\"translate(% %)\">", {offset.x, offset.y});
  out.append(markup).append("\n</g>\n");
}

}  // namespace stackyard::svg
