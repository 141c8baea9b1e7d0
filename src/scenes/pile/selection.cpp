#include "scenes/pile/selection.hpp"

#include <algorithm>

#include "core/characters.hpp"
#include "core/text.hpp"

namespace stackyard::pile {
namespace {

/// "in-degree 2: a, b"
std::string neighbours(const Task& task, std::string_view degree, const std::vector<Item>& elements) {
  constexpr std::size_t kMostNamed = 6;
  std::vector<std::string> names;
  for (const Item element : std::span(elements).first(std::min(elements.size(), kMostNamed))) {
    names.push_back(shortName(task, element));
  }
  if (elements.size() > kMostNamed) names.emplace_back("…");
  return concat(degree, " ", elements.size(), names.empty() ? "" : ": ", join(names, ", "));
}

}  // namespace

Colour predecessorColour(const Palette& colours) { return colours.warning; }
Colour successorColour(const Palette& colours) { return colours.accent; }

std::string shortName(const Task& task, Item element) {
  constexpr std::size_t kMostBytes = 80;
  const std::string& name = task.name(element);
  return name.size() <= kMostBytes ? withoutControls(name) : abridged(name);
}

void describeSelection(Picture& picture, Rect strip, const Task& task, Item element) {
  const Palette& colours = picture.colours();
  if (element == kUnstated) {
    picture.add(Label{.at = strip.centre(),
                      .text = "Select an element for its neighbours and degrees",
                      .colour = colours.mutedInk,
                      .mostWidth = strip.width});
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
    const auto write = [&](const Rect& cell, std::string text, Colour colour, bool bold) {
      picture.add(Label{.at = cell.at(0, 0.5),
                        .text = std::move(text),
                        .colour = colour,
                        .size = roomy ? 13.0 : 12.0,
                        .align = Align::left,
                        .bold = bold,
                        .mostWidth = cell.width - 6});
    };
    const char* graph = side == Side::start ? "Gs" : "Gf";
    write(line.cutLeft(roomy ? 150 : 26), roomy ? concat(shortName(task, element), " in ", graph) : graph, colours.ink,
          true);
    const Stacking& pile = task.pile(side);
    write(line.cutLeft(line.width / 2),
          neighbours(task, roomy ? "Predecessors, in-degree" : "In-degree", pile.loads[element]),
          predecessorColour(colours), false);
    write(line, neighbours(task, roomy ? "Successors, out-degree" : "Out-degree", pile.supports[element]),
          successorColour(colours), false);
  }
}

}  // namespace stackyard::pile
