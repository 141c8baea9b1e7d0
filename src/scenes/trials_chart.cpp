#include "scenes/trials_chart.hpp"

#include "core/text.hpp"

namespace stackyard {
namespace {

struct Measure {
  Phrase title;
  double (*of)(const Trial& trial);
};

constexpr std::array kMeasures{Measure{phrase("Seconds"), [](const Trial& trial) { return trial.seconds; }},
                               Measure{phrase("Steps"), [](const Trial& trial) -> double { return trial.steps; }},
                               Measure{phrase("Errors"), [](const Trial& trial) -> double { return trial.errors; }}};

/// In the order of kRepresentations.
constexpr std::array<Phrase, kRepresentations.size()> kRepresentationLabels{phrase("Circles"), phrase("Towers"),
                                                                            phrase("Cups")};

void drawMeasure(Picture& picture, Rect area, const Measure& measure, std::span<const Trial> trials) {
  const Palette& colours = picture.colours();
  picture.add(Label{.at = area.cutTop(22).at(0, 0.5),
                    .text = measure.title,
                    .colour = colours.ink,
                    .size = 14,
                    .align = Align::left,
                    .bold = true,
                    .mostWidth = area.width});
  double most = 1;
  for (const Trial& trial : trials) most = std::max(most, trial.solved ? measure.of(trial) : 0);

  double names = 54;
  for (const Phrase& name : kRepresentationLabels) names = std::max(names, picture.textWidth(name, 12.5) + 4);
  const double rowHeight = area.height / kRepresentations.size();
  for (int index = 0; index < std::ssize(kRepresentations); ++index) {
    Rect row = area.cutTop(rowHeight).inset(0, rowHeight * 0.16);
    picture.add(Label{.at = row.cutLeft(names).at(0, 0.5),
                      .text = kRepresentationLabels[index],
                      .colour = colours.mutedInk,
                      .size = 12.5,
                      .align = Align::left});
    const Rect number = row.cutRight(40);
    std::vector<double> values;
    double sum = 0;
    for (const Trial& trial : trials) {
      if (trial.solved && trial.view == kRepresentations[index]) sum += values.emplace_back(measure.of(trial));
    }
    const double mean = sum / std::max(static_cast<double>(values.size()), 1.0);
    picture.add(Shape{.box = row, .fill = colours.well, .radius = 3});
    const Rect bar{row.left, row.top, row.width * mean / most, row.height};
    if (mean > 0) picture.add(Shape{.box = bar, .fill = categoryColour(index), .radius = 3});
    picture.add(Label{.at = number.at(0.2, 0.5),
                      .text = values.empty() ? verbatim("–") : readable(mean, 1),
                      .colour = colours.ink,
                      .size = 12.5,
                      .align = Align::left,
                      .bold = true});
    if (values.size() < 2) continue;
    for (const double value : values) {
      picture.add(Shape{.box = Rect::around(row.at(value / most, 0.5), 7, 7),
                        .fill = colours.panel,
                        .radius = 3.5,
                        .stroke = colours.ink});
    }
  }
}

}  // namespace

void drawTrialsChart(Picture& picture, const Rect& area, std::span<const Trial> trials) {
  constexpr double kGap = 28;
  const bool sideBySide = area.width > 2 * area.height;
  Rect rest = area;
  for (const Measure& measure : kMeasures) {
    drawMeasure(picture,
                sideBySide ? rest.cutLeft((area.width - 2 * kGap) / 3) : rest.cutTop(area.height / 3).inset(0, 4),
                measure, trials);
    if (sideBySide) rest.cutLeft(kGap);
  }
}

}  // namespace stackyard
