#include "scenes/figures/crane_charts.hpp"

#include <algorithm>
#include <vector>

namespace stackyard::figures {
namespace {

constexpr std::array kMotions{phrase("Picking up"), phrase("Setting down"), phrase("Trolley, loaded"),
                              phrase("Trolley, empty"), phrase("Changing bay")};
constexpr std::array kKindsOfLift{phrasec("kind of lift", "Moves"), phrasec("kind of lift", "Departures")};
constexpr double kMotionHeight = 34;
constexpr double kTimeKeyHeight = 22;

void addCaption(Picture& picture, Point at, const Text& text, Align align, double mostWidth = 0) {
  picture.add(Label{.at = at,
                    .text = text,
                    .colour = picture.colours().mutedInk,
                    .size = 12,
                    .align = align,
                    .mostWidth = mostWidth});
}

}  // namespace

TimeChart::TimeChart(std::span<const bay::Lift> lifts) {
  for (const bay::Lift& lift : lifts) {
    const bay::LiftTime& time = lift.time;
    const int kind = lift.to == kUnstated ? 1 : 0;
    const std::array parts{time.pickUp, time.setDown, time.loadedTrolley, time.emptyTrolley,
                           time.emptyGantry + time.loadedGantry};
    for (std::size_t motion = 0; motion < parts.size(); ++motion) motions_[motion][kind] += parts[motion];
    total_[kind] += time.total();
  }
}

double TimeChart::height() const {
  return (total_[1] > 0 ? kTimeKeyHeight : 0) + (kMotionHeight * (motions_.back() == Times() ? 4 : 5));
}

Text TimeChart::shareInWords(Times times) const {
  const Nanoseconds time = times[0] + times[1];
  return tr("{time} ({percent}%)", timeInWords(time),
            readable(100 * toSeconds(time) / toSeconds(total_[0] + total_[1]), 0));
}

void TimeChart::draw(Picture& picture, Rect area) const {
  const std::array fills{picture.colours().accent, categoryColour(1)};
  if (total_[1] > 0) {
    const Rect key = area.cutTop(kTimeKeyHeight);
    for (const int kind : {0, 1}) {
      const Point at = key.at(0.5 * kind, 0.4);
      picture.circle(at + Point{5, 0}, 4.5, fills[kind]);
      addCaption(picture, at + Point{15, 0}, kKindsOfLift[kind], Align::left, (key.width / 2) - 20);
    }
  }
  Nanoseconds longest = 0;
  for (const Times& times : motions_) longest = std::max(longest, times[0] + times[1]);
  for (std::size_t motion = 0; area.height > kMotionHeight / 2; ++motion) {
    Rect row = area.cutTop(kMotionHeight);
    const Rect words = row.cutTop(18);
    picture.add(Label{.at = words.at(0, 0.5),
                      .text = kMotions[motion],
                      .colour = picture.colours().ink,
                      .align = Align::left,
                      .mostWidth = words.width * 0.48});
    addCaption(picture, words.at(1, 0.5), shareInWords(motions_[motion]), Align::right, words.width * 0.5);
    row.height = 8;
    picture.add(Shape{.box = row, .fill = picture.colours().line.faded(0.5), .radius = 2});
    for (const int kind : {0, 1}) {
      const double width = words.width * toSeconds(motions_[motion][kind]) / toSeconds(longest);
      if (width > 0) picture.add(Shape{.box = row.cutLeft(width), .fill = fills[kind], .radius = 2});
    }
  }
}

Note TimeChart::inWords() const {
  Note note{.table = {{tr("Motion"), kKindsOfLift[0], kKindsOfLift[1], tr("In all")}}};
  for (std::size_t motion = 0; const Times& times : motions_) {
    note.table.push_back({kMotions[motion++], timeInWords(times[0]), timeInWords(times[1]), shareInWords(times)});
  }
  return note;
}

void drawCurve(Picture& picture, const Rect& area, std::span<const bay::CurvePoint> curve, Nanoseconds end,
               Nanoseconds now) {
  const Palette& colours = picture.colours();
  const Rect plot{area.left + 32, area.top + 10, area.width - 44, area.height - 48};
  int least = 0;
  int most = 2;
  for (const bay::CurvePoint& point : curve) {
    least = std::min(least, point.removed);
    most = std::max(most, point.removed);
  }
  const auto at = [&](Nanoseconds time, int removed) {
    return plot.at(toSeconds(time) / toSeconds(end), static_cast<double>(most - removed) / (most - least));
  };
  for (const int half : {0, 1, 2}) {
    const int removed = most * half / 2;
    picture.line(at(0, removed), at(end, removed), 1, colours.line);
    addCaption(picture, at(0, removed) - Point{6, 0}, readable(removed), Align::right);
    addCaption(picture, at(end * half / 2, least) + Point{0, 12}, readable(toSeconds(end * half / 2) / 60, 1),
               half == 2 ? Align::right : Align::centre);
  }
  addCaption(picture, plot.at(0.5, 1) + Point{0, 29}, tr("Minutes"), Align::centre);

  std::vector<Point> line{at(0, 0)};
  int removed = 0;
  int removedByNow = 0;
  for (const bay::CurvePoint& point : curve) {
    if (point.time <= now) removedByNow = point.removed;
    if (point.removed == removed) continue;
    line.push_back(at(point.time, std::exchange(removed, point.removed)));
    line.push_back(at(point.time, removed));
  }
  line.push_back(at(end, removed));
  picture.polyline(line, 2, colours.accent);
  picture.circle(at(now, removedByNow), 5, colours.ink);
}

Note curveInWords(std::span<const bay::CurvePoint> curve) {
  constexpr std::size_t kMostRows = 12;
  Note note{.table = {{tr("Minutes"), tr("Blockers removed")}}};
  const std::size_t rows = std::min(curve.size(), kMostRows);
  for (std::size_t row = 1; row <= rows; ++row) {
    const bay::CurvePoint& point = curve[(row * curve.size() / rows) - 1];
    note.table.push_back({readable(toSeconds(point.time) / 60, 1), readable(point.removed)});
  }
  return note;
}

}  // namespace stackyard::figures
