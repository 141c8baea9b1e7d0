#include "scenes/bounds_chart.hpp"

#include "core/text.hpp"

namespace stackyard {
namespace {

constexpr double kShortestSeconds = 1e-4;

/// Most progress comes in the first instants, so time runs on a logarithmic scale, from just before the first result.
class Axes {
 public:
  Axes(const Rect& plot, std::span<const Search::Sample> history, double seconds)
      : plot_(plot), end_(std::max(seconds, 10 * kShortestSeconds)) {
    begin_ = std::clamp(history.size() > 1 ? history[1].seconds / 2 : 0, kShortestSeconds,
                        std::max(end_ / 10, kShortestSeconds));
    least_ = history.front().bound;
    most_ = history.back().bound;
    for (const Search::Sample& sample : history) most_ = std::max(most_, sample.length);
    // A first plan can be many times too long, which would flatten all that follows.
    most_ =
        std::min(most_, least_ + 4 * std::max({history.back().length - least_, history.back().bound - least_, 2.0}));
    if (most_ - least_ < 2) most_ = least_ + 2;
  }

  [[nodiscard]] double x(double seconds) const {
    return plot_.at(std::log(std::max(seconds / begin_, 1.0)) / std::log(end_ / begin_), 0).x;
  }
  [[nodiscard]] double y(double steps) const {
    return plot_.at(0, std::clamp((most_ - steps) / (most_ - least_), 0.0, 1.0)).y;
  }

  void draw(Picture& picture) const {
    const Palette& colours = picture.colours();
    for (const double steps : {least_, std::round((least_ + most_) / 2), most_}) {
      picture.line({plot_.left, y(steps)}, {plot_.right(), y(steps)}, 1, colours.line);
      picture.add(Label{.at = {plot_.left - 6, y(steps)},
                        .text = readable(Count::fromDouble(steps)),
                        .colour = colours.mutedInk,
                        .size = 11,
                        .align = Align::right,
                        .mostWidth = 40});
    }
    for (int milliseconds = 1; milliseconds <= std::min(end_, 1e5) * 1000; milliseconds *= 10) {
      const double seconds = milliseconds / 1000.0;
      if (seconds < begin_) continue;
      picture.add(Label{.at = {x(seconds), plot_.bottom() + 14},
                        .text = durationInWords(seconds),
                        .colour = colours.mutedInk,
                        .size = 11});
    }
  }

 private:
  Rect plot_;
  double end_;
  double begin_ = 0;
  double least_ = 0;
  double most_ = 0;
};

/// Extends a line of steps, without joints on its straight stretches.
void addLevel(std::vector<Point>& line, double from, double to, double y) {
  if (!line.empty() && line.back().y == y) {
    line.back().x = to;
  } else {
    line.insert(line.end(), {{from, y}, {to, y}});
  }
}

}  // namespace

Text durationInWords(double seconds) {
  if (seconds < 1e-3) return tr("less than 1 ms");
  return seconds < 1 ? tr("{milliseconds} ms", readable(seconds * 1000, 0)) : tr("{seconds} s", readable(seconds, 1));
}

void drawBoundsChart(Picture& picture, const Rect& area, std::span<const Search::Sample> history, double seconds) {
  if (!std::isfinite(history.front().length) || !std::isfinite(history.back().bound)) return;
  const Palette& colours = picture.colours();
  const Rect plot{area.left + 40, area.top + 36, area.width - 56, area.height - 62};
  const Axes axes(plot, history, seconds);

  std::vector<Point> plans;
  std::vector<Point> bounds;
  for (std::size_t i = 0; i < history.size(); ++i) {
    const Search::Sample& sample = history[i];
    const double from = axes.x(sample.seconds);
    const double to = i + 1 < history.size() ? axes.x(history[i + 1].seconds) : plot.right();
    const double top = sample.length < 0 ? plot.top : axes.y(sample.length);
    picture.add(Shape{.box = {std::round(from), top, std::round(to) - std::round(from), axes.y(sample.bound) - top},
                      .fill = colours.accent.faded(0.08)});
    addLevel(bounds, from, to, axes.y(sample.bound));
    if (sample.length >= 0) addLevel(plans, from, to, top);
  }
  axes.draw(picture);

  Point key = area.at(0, 0) + Point{5, 10};
  const auto drawSeries = [&](std::span<const Point> points, Colour colour, const Text& name) {
    if (points.empty()) return;
    picture.polyline(points, 2.5, colour);
    picture.circle(points.back(), 4.5, colour);
    picture.circle(key, 4.5, colour);
    picture.add(Label{.at = key + Point{10, 0},
                      .text = name,
                      .colour = colours.ink,
                      .size = 12.5,
                      .align = Align::left,
                      .mostWidth = area.width / 2 - 20});
    key.x += area.width / 2;
  };
  const auto inWords = [](double steps) { return readable(Count::fromDouble(std::max(steps, 0.0))); };
  drawSeries(plans, colours.accent, tr("Best plan: {length}", inWords(history.back().length)));
  drawSeries(bounds, categoryColour(1), tr("Lower bound: {length}", inWords(history.back().bound)));
}

}  // namespace stackyard
