#include "scenes/trials_chart.hpp"

#include "jobs/codec.hpp"

namespace stackyard {
namespace {

/// `most` is the value at the row's right end.
void drawTrialsBar(Picture& picture, Rect row, const Message& bar, double most) {
  const Palette& colours = picture.colours();
  const double mean = bar["mean"].number();
  picture.add(Label{.at = row.cutRight(44).at(0.2, bar.has("margin") ? 0.35 : 0.5),
                    .text = bar.has("mean") ? readable(mean, 1) : verbatim("–"),
                    .colour = colours.ink,
                    .size = 12.5,
                    .align = Align::left,
                    .bold = true});
  const Rect dots = bar.has("margin") ? row.cutBottom(9) : Rect();
  picture.add(Shape{.box = row, .fill = colours.well, .radius = 3});
  picture.add(Shape{.box = {row.left, row.top, row.width * mean / most, row.height},
                    .fill = categoryColour(bar["picture"].integer()),
                    .radius = 3});
  if (!bar.has("margin")) return;
  for (const Message& value : bar["values"].items()) {
    picture.circle(dots.at(value.number() / most, 0.6), 2.5, colours.ink.faded(0.45));
  }
  const double margin = bar["margin"].number();
  const Point low = row.at(std::max(mean - margin, 0.0) / most, 0.5);
  const Point high = row.at((mean + margin) / most, 0.5);
  picture.line(low, high, 1.5, colours.ink);
  for (const Point end : {low, high}) picture.line(end - Point{0, 4}, end + Point{0, 4}, 1.5, colours.ink);
}

void drawMeasure(Picture& picture, Rect area, const Message& measure) {
  const Palette& colours = picture.colours();
  picture.add(Label{.at = area.cutTop(22).at(0, 0.5),
                    .text = textFrom(measure["title"]),
                    .colour = colours.ink,
                    .size = 14,
                    .align = Align::left,
                    .bold = true});
  const std::span<const Message> bars = measure["bars"].items();
  double most = 1;
  double names = 54;
  for (const Message& bar : bars) {
    most = std::max(most, bar["mean"].number() + bar["margin"].number());
    for (const Message& value : bar["values"].items()) most = std::max(most, value.number());
    names = std::max(names, picture.textWidth(textFrom(bar["label"]), 12.5) + 4);
  }
  const double rowHeight = area.height / 3;
  for (const Message& bar : bars) {
    Rect row = area.cutTop(rowHeight).inset(0, rowHeight * 0.12);
    picture.add(Label{.at = row.cutLeft(names).at(0, bar.has("margin") ? 0.35 : 0.5),
                      .text = textFrom(bar["label"]),
                      .colour = colours.mutedInk,
                      .size = 12.5,
                      .align = Align::left});
    drawTrialsBar(picture, row, bar, most);
  }
}

}  // namespace

void drawTrialsChart(Picture& picture, const Rect& area, const Message& measures) {
  constexpr double kGap = 28;
  const bool sideBySide = area.width > 2 * area.height;
  Rect rest = area;
  for (const Message& measure : measures.items()) {
    drawMeasure(picture,
                sideBySide ? rest.cutLeft((area.width - 2 * kGap) / 3) : rest.cutTop(area.height / 3).inset(0, 4),
                measure);
    if (sideBySide) rest.cutLeft(kGap);
  }
}

}  // namespace stackyard
