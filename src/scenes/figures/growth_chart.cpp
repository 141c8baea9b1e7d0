#include "scenes/figures/growth_chart.hpp"

#include "core/text.hpp"

namespace stackyard::figures {
namespace {

constexpr double kNameHeight = 13;
constexpr int kMostSegments = 100;

/// The least of 1, 2, 5, 10, 20, … that divides `whole` into at most `parts`.
Count roundStride(const Count& whole, int parts) {
  for (Count power = Count::power(10, std::max(static_cast<int>(whole.log10()) - 2, 0));; power *= 10) {
    for (const int factor : {1, 2, 5}) {
      if (power * (factor * parts) >= whole) return power * factor;
    }
  }
}

/// For a number with at most two digits before its zeros.
Text axisLabel(const Count& steps) {
  const std::string digits = steps.toString();
  if (digits.size() <= 6) return readable(steps);
  const std::size_t exponent = digits.size() - 1;
  if (digits.starts_with("10")) return verbatim(concat("10^", exponent));
  return tr("{factor}×10^{exponent}", readable((digits[0] - '0') + (digits[1] - '0') / 10.0, 1), exponent);
}

void addText(Picture& picture, Point at, Text text, Colour colour, Align align, double size = 11, double mostWidth = 0,
             bool bold = false) {
  picture.add(Label{at, std::move(text), colour, size, align, bold, mostWidth});
}

}  // namespace

Colour ruleSetColour(int ruleSet, const Palette& colours) {
  // Moved towards the ink, the colours are strong enough for text in either theme.
  return mix(categoryColour(ruleSet), colours.ink, 0.18);
}

GrowthChart::GrowthChart(const Growth& growth, const Rect& area, bool logarithmic)
    : growth_(growth), plot_(area), logarithmic_(logarithmic), top_(growth.steps(0, growth.mostDiscs())) {
  if (logarithmic) {
    const Count factor = Count::power(10, roundStride(static_cast<int>(top_.log10()), 5).toInt());
    for (Count steps = 1; steps <= top_; steps *= factor) grid_.push_back(steps);
  } else {
    const Count stride = roundStride(top_, 6);
    for (Count steps = 0; steps <= top_; steps += stride) grid_.push_back(steps);
  }
  double labels = 0;
  // Languages differ only in the marks between the digits, which are all as narrow.
  for (const Count& steps : grid_) labels = std::max(labels, textWidth(axisLabel(steps).english(), 11));
  plot_.cutLeft(labels + 8);
  namesWidth_ = plot_.cutRight(area.width < 400 ? 80 : 108).width;
  plot_.cutTop(8);
  plot_.cutBottom(22);
}

Point GrowthChart::place(int discs, const Count& steps) const {
  const double share = logarithmic_ ? (steps > 0 ? steps.log10() / top_.log10() : 0) : steps.ratio(top_);
  return plot_.at((discs - 1.0) / (growth_.mostDiscs() - 1), 1 - share);
}

int GrowthChart::discsAt(Point point) const {
  const double share = std::clamp((point.x - plot_.left) / std::max(plot_.width, 1.0), 0.0, 1.0);
  return 1 + static_cast<int>(std::lround(share * (growth_.mostDiscs() - 1)));
}

void GrowthChart::draw(Picture& picture, int discs) const {
  const Palette& colours = picture.colours();
  drawAxes(picture);
  const int most = growth_.mostDiscs();
  if (discs > 0) picture.line(place(discs, 0), place(discs, top_), 1, colours.metal);
  const int segments = std::min(most - 1, kMostSegments);
  for (int set = kRuleSetCount - 1; set >= 0; --set) {
    const Colour colour = ruleSetColour(set, colours);
    Point last = place(1, growth_.steps(set, 1));
    for (int segment = 1; segment <= segments; ++segment) {
      // Points crowd towards the right, where a linear scale bends sharply.
      const int left = segments - segment;
      const int each = most - left - (most - 1 - segments) * left * left / (segments * segments);
      const Point next = place(each, growth_.steps(set, each));
      picture.line(std::exchange(last, next), next, 2, colour);
    }
    if (discs > 0) picture.circle(place(discs, growth_.steps(set, discs)), 3.5, colour);
  }
  drawNames(picture);
}

void GrowthChart::drawProgress(Picture& picture, int discs, const Count& steps) const {
  if (discs == 0 || steps == 0) return;
  const Point at = place(discs, steps);
  const Colour ink = picture.colours().ink;
  const double side = discs > growth_.mostDiscs() * 4 / 5 ? -1 : 1;
  picture.line(at, at + Point{14 * side, 0}, 1.5, ink);
  const Text now = tr("now");
  picture.tag(at + Point{(18 + picture.textWidth(now, 9) / 2) * side, 0}, now, ink, 9);
}

void GrowthChart::drawAxes(Picture& picture) const {
  const Palette& colours = picture.colours();
  for (const Count& steps : grid_) {
    const double y = std::round(place(1, steps).y) + 0.5;
    picture.line({plot_.left, y}, {plot_.right(), y}, 1, steps == grid_.front() ? colours.metal : colours.line);
    addText(picture, {plot_.left - 6, y}, axisLabel(steps), colours.mutedInk, Align::right);
  }
  const int stride = roundStride(growth_.mostDiscs(), plot_.width < 280 ? 5 : 10).toInt();
  for (int discs = stride; discs <= growth_.mostDiscs(); discs += stride) {
    addText(picture, place(discs, 0) + Point{0, 13}, verbatim(discs), colours.mutedInk, Align::centre);
  }
  addText(picture, plot_.at(1, 1) + Point{18, 13}, trc("axis", "discs"), colours.mutedInk, Align::left);
}

/// At the curves' ends, each pushed up as far as those below it need.
void GrowthChart::drawNames(Picture& picture) const {
  const int most = growth_.mostDiscs();
  for (int set = 0; set < kRuleSetCount; ++set) {
    const Point end = place(most, growth_.steps(set, most));
    const auto isBelow = [&](int lower, int upper) {
      return growth_.steps(lower, most) < growth_.steps(upper, most) + (lower > upper ? 1 : 0);
    };
    const auto rank = [&](int ranked) {
      int below = 0;
      for (int other = 0; other < kRuleSetCount; ++other) below += isBelow(other, ranked) ? 1 : 0;
      return below;
    };
    double y = std::min(end.y, plot_.bottom() - 2 - rank(set) * kNameHeight);
    for (int other = 0; other < kRuleSetCount; ++other) {
      const double needed = place(most, growth_.steps(other, most)).y - (rank(set) - rank(other)) * kNameHeight;
      if (isBelow(other, set)) y = std::min(y, needed);
    }
    y = std::max(y, plot_.top + (kRuleSetCount - 1 - rank(set)) * kNameHeight);

    const Colour colour = ruleSetColour(set, picture.colours());
    const RuleSet& rules = kRuleSets[set];
    picture.line(end + Point{4, 0}, {end.x + 11, y}, 1, colour.faded(0.5));
    addText(picture, {end.x + 14, y}, rules.shortTitle.empty() ? rules.title : rules.shortTitle, colour, Align::left,
            11, namesWidth_ - 6, true);
  }
}

void drawGrowthTable(Picture& picture, Rect area, const Growth& growth, int discs) {
  const Palette& colours = picture.colours();
  for (int set = 0; set < kRuleSetCount; ++set) {
    Rect row = area.cutTop(kGrowthTableHeight / kRuleSetCount);
    picture.add(Shape{.box = {row.left, row.top, row.width, 1}, .fill = colours.line});
    picture.circle(row.cutLeft(16).at(0.3, 0.32), 4, ruleSetColour(set, colours));
    const RuleSet& rules = kRuleSets[set];
    const auto writePair = [&](double down, const Text& name, Text value, Colour colour, double size) {
      if (rules.shortest == nullptr) value = tr("≤ {amount}", value);
      const double valueWidth = std::min(picture.textWidth(value, size), row.width * 0.7);
      addText(picture, row.at(0, down), name, colour, Align::left, size, row.width - valueWidth - 6, down < 0.5);
      addText(picture, row.at(1, down), value, colour, Align::right, size, valueWidth + 4);
    };
    writePair(0.32, rules.title, readable(growth.steps(set, discs)), colours.ink, 12.5);
    writePair(0.74, rules.recurrence(), durationInWords(growth.steps(set, discs)), colours.mutedInk, 11.5);
  }
}

}  // namespace stackyard::figures
