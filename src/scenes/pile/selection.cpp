#include "scenes/pile/selection.hpp"

#include <algorithm>

#include "core/characters.hpp"
#include "core/text.hpp"

namespace stackyard::pile {
namespace {

/// "In-degree 2: a, b"
Text neighbours(const Task& task, const Phrase& degree, const std::vector<Item>& elements) {
  constexpr std::size_t kMostNamed = 6;
  return series(phrase("{label}: {value}"), {message(degree, {elements.size()}), namesOf(task, elements, kMostNamed)});
}

}  // namespace

Colour predecessorColour(const Palette& colours) { return colours.warning; }
Colour successorColour(const Palette& colours) { return colours.accent; }

Text namesOf(const Task& task, std::span<const Item> elements, std::size_t most) {
  Texts names;
  for (const Item element : elements.first(std::min(elements.size(), most)))
    names.push_back(verbatim(shortName(task, element)));
  if (elements.size() > most) names.push_back(verbatim("…"));
  return withCommas(std::move(names));
}

std::string shortName(const Task& task, Item element) {
  constexpr std::size_t kMostBytes = 80;
  const std::string& name = task.name(element);
  return name.size() <= kMostBytes ? withoutControls(name) : abridged(name);
}

void describeSelection(Picture& picture, Rect strip, const Task& task, Item element, bool still) {
  const Palette& colours = picture.colours();
  if (element == kUnstated) {
    Texts lines{kWhatGraphsAre, kWhatArcsMean};
    if (picture.textWidth(sentences(lines), 11) < strip.width) lines = {sentences(lines)};
    if (!still && (lines.size() == 1 || strip.height > 42))
      lines.push_back(tr("Select an element for its neighbours and degrees"));
    const double height = std::min(strip.height / static_cast<double>(lines.size()), 20.0);
    strip.cutTop(strip.height - height * static_cast<double>(lines.size()));
    for (Text& line : lines) {
      picture.add(Label{.at = strip.cutTop(height).centre(),
                        .text = std::move(line),
                        .colour = colours.mutedInk,
                        .size = height < 18 ? 12.0 : 13.0,
                        .mostWidth = strip.width});
    }
    return;
  }
  const bool roomy = strip.width > 700;
  strip.cutTop(strip.height / 8);
  strip = Rect::around(strip.centre(), std::min(strip.width, 780.0), strip.height);
  picture.add(Shape{.box = strip, .fill = colours.panel, .radius = 8, .stroke = colours.line});
  strip = strip.inset(roomy ? 14 : 8, 3);
  const double lineHeight = strip.height / 2;
  for (const Side side : {Side::start, Side::goal}) {
    Rect line = strip.cutTop(lineHeight);
    const auto write = [&](const Rect& cell, Text text, Colour colour, bool bold) {
      picture.add(Label{.at = cell.at(0, 0.5),
                        .text = std::move(text),
                        .colour = colour,
                        .size = roomy ? 13.0 : 12.0,
                        .align = Align::left,
                        .bold = bold,
                        .mostWidth = cell.width - 6});
    };
    const std::string_view graph = side == Side::start ? "Gs" : "Gf";
    write(line.cutLeft(roomy ? 150 : 26),
          roomy ? tr("{element} in {graph}", shortName(task, element), graph) : verbatim(graph), colours.ink, true);
    const Stacking& pile = task.pile(side);
    write(line.cutLeft(line.width / 2),
          neighbours(task, roomy ? phrase("Predecessors, in-degree {degree}") : phrase("In-degree {degree}"),
                     pile.loads[element]),
          predecessorColour(colours), false);
    write(line,
          neighbours(task, roomy ? phrase("Successors, out-degree {degree}") : phrase("Out-degree {degree}"),
                     pile.supports[element]),
          successorColour(colours), false);
  }
}

}  // namespace stackyard::pile
