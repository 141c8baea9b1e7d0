#include "scenes/figures/race.hpp"

#include "core/text.hpp"
#include "scenes/figures/growth_chart.hpp"

namespace stackyard::figures {

Race::Race(int discs, std::array<int, 2> ruleSets) : discs_(discs) {
  for (int index = 0; index < 2; ++index) {
    Lane& lane = lanes_[index];
    lane.ruleSet = ruleSets[index];
    lane.puzzle = kRuleSets[lane.ruleSet].puzzle(discs);
    lane.scene = makeScene(*lane.puzzle, "towers");
    lane.timeline.show(lane.puzzle->construct().plan, 0);
    length_ = std::max(length_, lane.timeline.length());
  }
}

bool Race::isBetween(int discs, std::array<int, 2> ruleSets) const {
  return discs == discs_ && ruleSets == std::array{lanes_[0].ruleSet, lanes_[1].ruleSet};
}

Race::Clock Race::clock(const Timeline& timeline, bool stretched) const {
  const Count step = timeline.step() + (timeline.rewinding() ? 1 : 0);
  const double fraction = timeline.moment().fraction;
  if (!stretched || step == 0) return {.steps = step, .fraction = fraction};
  const Count ticks = (step - 1) * length_ + (fraction < 1 ? length_.scaled(fraction) : length_);
  return {.steps = ticks / timeline.length()};
}

void Race::drawLane(Picture& picture, Rect area, int index, const Clock& clock) {
  const Palette& colours = picture.colours();
  Lane& lane = lanes_[index];
  const Count& length = lane.timeline.length();
  lane.timeline.seek(clock.steps);
  Moment moment = lane.timeline.moment();
  if (clock.steps <= length) moment.fraction = clock.fraction;
  const bool finished = lane.timeline.atEnd() && !moment.moving();

  picture.add(Shape{.box = area, .fill = colours.stage, .radius = 8});
  area = area.inset(10, 4);
  const Count& taken = lane.timeline.step();
  const Text progress = length > 999'999'999 ? tr("{percent}% of the way", readable(100 * taken.ratio(length), 1))
                                             : tr("{part} of {whole}", readable(taken), readable(length));
  picture.add(Label{.at = area.cutBottom(22).centre(),
                    .text = finished ? tr("✓ {moves}", counted(length, lane.puzzle->stepNoun())) : progress,
                    .colour = finished ? colours.good : colours.ink,
                    .size = 12,
                    .bold = finished,
                    .mostWidth = area.width});

  // Both bars share a scale, so the shorter plan has the shorter track.
  Rect track = area.cutBottom(5);
  track.width = std::max(track.width * length.ratio(length_), 5.0);
  picture.add(Shape{.box = track, .fill = colours.line, .radius = 2.5});
  track.width *= taken.ratio(length);
  if (track.width >= 1) picture.add(Shape{.box = track, .fill = ruleSetColour(lane.ruleSet, colours), .radius = 2.5});
  lane.scene->draw(picture, area.inset(0, 4), moment, {.miniature = true});
}

}  // namespace stackyard::figures
