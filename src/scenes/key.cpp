#include "scenes/key.hpp"

namespace stackyard {
namespace {

constexpr double kKeyLine = 20;
constexpr double kKeyText = 12;
constexpr double kAfterSample = 6;
constexpr double kBetweenEntries = 12;

double widthOfSample(const KeyEntry& entry) {
  double width = 0;
  for (const Shape& shape : entry.sample) width = std::max(width, shape.box.right());
  return width;
}

double widthInKey(const Picture& picture, const KeyEntry& entry) {
  return widthOfSample(entry) + kAfterSample + picture.textWidth(entry.meaning, kKeyText) + kBetweenEntries;
}

/// Takes the entries of the next line off the front, and gives their width.
double takeLine(const Picture& picture, std::span<const KeyEntry>& entries, double room) {
  double width = 0;
  while (!entries.empty() && (width == 0 || width + widthInKey(picture, entries.front()) <= room)) {
    width += widthInKey(picture, entries.front());
    entries = entries.subspan(1);
  }
  return width;
}

}  // namespace

Rect cutKey(const Picture& picture, Rect& area, std::span<const KeyEntry> entries) {
  double height = 0;
  for (; !entries.empty(); height += kKeyLine) takeLine(picture, entries, area.width);
  return area.cutBottom(height);
}

void drawKey(Picture& picture, Rect strip, std::span<const KeyEntry> entries) {
  while (!entries.empty()) {
    const std::span<const KeyEntry> all = entries;
    const double width = std::min(takeLine(picture, entries, strip.width), strip.width);
    Rect line = Rect::around(strip.cutTop(kKeyLine).centre(), width, kKeyLine - 6).moved({kBetweenEntries / 2, 1});
    for (const KeyEntry& entry : all.first(all.size() - entries.size())) {
      Rect cell = line.cutLeft(widthInKey(picture, entry));
      for (Shape shape : entry.sample) {
        shape.box = shape.box.moved(cell.at(0, 0.5));
        picture.add(shape);
      }
      cell.cutLeft(widthOfSample(entry) + kAfterSample);
      picture.add(Label{.at = cell.at(0, 0.5),
                        .text = entry.meaning,
                        .colour = picture.colours().mutedInk,
                        .size = kKeyText,
                        .align = Align::left,
                        .mostWidth = cell.width});
    }
  }
}

}  // namespace stackyard
