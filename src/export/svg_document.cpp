#include "export/svg_document.hpp"

#include "core/common_settings.hpp"
#include "core/line_breaks.hpp"
#include "stage/narration.hpp"

namespace stackyard::svg {
namespace {

constexpr double kMargin = 20;
constexpr int kMostCaptionLines = 12;

Palette printPalette() {
  Palette colours = palette(false);
  colours.stage = colours.panel;
  colours.ink = rgb(0x000000);
  colours.mutedInk = rgb(0x484848);
  colours.accent = rgb(0x202020);
  colours.line = rgb(0xC8C8C8);
  colours.ground = rgb(0xE6E6E6);
  return colours;
}

}  // namespace

Document::Document(const Player& player)
    : catalogue_(player.catalogue()),
      colours_(printPalette()),
      title_(narrateTitle(player)),
      caption_(player.page().text(setting::kCaption)) {}

void Document::useScreenStyle(bool dark) {
  style_ = Style::screen;
  colours_ = palette(dark);
  definitions_ = gradients();
}

std::string Document::around(std::string_view markup, Rect bounds, const Text& description) const {
  bounds = bounds.inset(std::min(bounds.width - 320, 0.0) / 2, 0);
  Picture heading = picture();
  const double size = std::max(20.0, bounds.width / 64);
  const double headingHeight = caption_.empty() ? 0
                                                : size + addParagraph(heading,
                                                                      {.at = {bounds.width / 2, 0},
                                                                       .text = verbatim(caption_),
                                                                       .colour = colours_.ink,
                                                                       .size = size,
                                                                       .bold = true,
                                                                       .mostWidth = bounds.width},
                                                                      kMostCaptionLines);
  const double width = std::ceil(bounds.width + 2 * kMargin);
  const double height = std::ceil(bounds.height + headingHeight + 2 * kMargin);
  const std::string_view language = catalogue_.language().code;
  std::string out;
  write(out,
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%" height="%" )"
        R"(viewBox="0 0 % %" role="img" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round" )"
        R"(font-family="Inter, Arial, )",
        {width, height, width, height});
  // Without these, a system may draw Chinese in Japanese forms.
  if (language == "zh") out += "'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', ";
  writeEscaped(out.append("sans-serif\" xml:lang=\"").append(language).append("\">\n<title>"),
               catalogue_.render(title_));
  writeEscaped(out += "</title>\n<desc>", catalogue_.render(description));
  out.append("</desc>\n<defs>").append(definitions_).append("</defs>\n");
  if (!transparent_) {
    write(out, R"(<rect width="%" height="%")", {width, height});
    writePaint(out, "fill", colours_.stage);
    out += "/>\n";
  }
  if (!caption_.empty()) writeMoved(out, {kMargin, kMargin}, markupOf(heading, style_));
  writeMoved(out, Point{kMargin, kMargin + headingHeight} - bounds.at(0, 0), markup);
  return std::move(out += "</svg>\n");
}

double addParagraph(Picture& picture, Label label, int mostLines) {
  const std::string text = picture.catalogue().render(label.text);
  const double pitch = label.size * 1.35;
  std::string line;
  const auto endLine = [&] {
    label.text = verbatim(trim(line));
    label.at.y += pitch / 2;
    picture.add(label);
    label.at.y += pitch / 2;
    line.clear();
    --mostLines;
  };
  for (const std::string_view piece : unbreakablePieces(text)) {
    // The last line takes all the rest, and is cut short.
    const bool full =
        mostLines > 1 && !line.empty() &&
        (line.ends_with('\n') || textWidth(line, label.size) + textWidth(trim(piece), label.size) > label.mostWidth);
    if (full) endLine();
    line += piece;
  }
  if (!line.empty()) endLine();
  return label.at.y;
}

}  // namespace stackyard::svg
