#include "ui/bars.hpp"

#include "ui/icons.hpp"
#include "ui/widgets.hpp"

namespace stackyard::ui {
namespace {

void drawScrubber(Ui& ui, const Rect& strip) {
  const Timeline& timeline = ui.player.timeline();
  const Rect track = Rect::around(strip.centre(), strip.width - 20, 6);
  const Touch touch = sense(ui, "scrubber", strip, Gesture::drag);
  if (touch.held) {
    const double share = std::clamp((touch.pointer.x - track.left) / track.width, 0.0, 1.0);
    const Count nearest = (timeline.length().scaled(2 * share) + 1) >> 1;
    if (nearest != timeline.step() || timeline.playing()) ui.player.seek(nearest);
  }

  const auto place = [&](const Count& step) { return track.at(step.ratio(timeline.length()), 0.5); };
  progressBar(ui, track, timeline.step().ratio(timeline.length()), ui.colours.accent);
  Picture marks(ui.colours);
  const auto mark = [&marks](Point at, Colour colour) { marks.line(at - Point{0, 11}, at + Point{0, 11}, 3, colour); };
  if (const GivenList* list = ui.player.list()) {
    if (list->firstWasted) mark(place(*list->firstWasted), ui.colours.warning);
    if (list->replayed.refusal) mark(track.at(1, 0.5), ui.colours.bad);
  }
  const double radius = touch.hovered || touch.held ? 9 : 8;
  const Rect knob = Rect::around(place(timeline.step()), 2 * radius, 2 * radius);
  marks.add(
      Shape{.box = knob, .fill = ui.colours.panel, .radius = radius, .stroke = ui.colours.accent, .strokeWidth = 3.5});
  ui.painter.paint(marks, strip);
}

/// Fills as the goal comes nearer, and turns amber on a wasted step.
void drawMeter(Ui& ui, const Rect& strip, const Attempt& attempt) {
  const Timeline& timeline = ui.player.timeline();
  const Route* here = attempt.coach().routeFrom(timeline.position());
  const Route* start = attempt.coach().routeFrom(ui.player.puzzle().start());
  if (here == nullptr || start == nullptr || !here->plan || !start->plan) return;
  const Colour colour = attempt.wasWasted(timeline.step()) ? ui.colours.warning : ui.colours.good;
  const double share = 1 - here->length().ratio(std::max(start->length(), here->length()));
  progressBar(ui, strip, share, colour.faded(here->proven() ? 1 : 0.45));
}

}  // namespace

void drawHeader(Ui& ui, Rect& rest, const Controls& controls) {
  Rect bar = rest.cutTop(rest.height < 480 ? 44 : 52);
  fill(bar, ui.colours.panel);
  fill({bar.left, bar.bottom() - 1, bar.width, 1}, ui.colours.line);
  const bool narrow = bar.width < kNarrowBar;
  bar = Rect::around(bar.centre(), bar.width - (narrow ? 16 : 28), kControlHeight);
  if (!narrow || std::ranges::all_of(controls, &Control::trailing)) {
    drawIcon(Icon::logo, bar.cutLeft(32).at(0.4, 0.5), ui.colours.ink);
    write(inRow(bar.cutLeft(104), {.text = verbatim("Stackyard"), .colour = ui.colours.ink, .size = 17, .bold = true}));
  }
  drawRow(ui, bar, controls, narrow);
}

void drawFooter(Ui& ui, Rect& rest, const Page& page) {
  const bool narrow = rest.width < kNarrowBar;
  const bool twoRows = page.gauge == Gauge::scrubber && rest.width < 520;
  Rect footer = rest.cutBottom(twoRows ? 88 : (rest.height < 440 ? 52 : 64));
  fill(footer, ui.colours.panel);
  fill({footer.left, footer.top, footer.width, 1}, ui.colours.line);
  footer = footer.inset(narrow ? 8 : 16, 0);
  if (twoRows) drawScrubber(ui, footer.cutTop(36).moved({0, 2}));

  Rect middle = Rect::around(footer.centre(), footer.width, kControlHeight);
  drawRow(ui, middle, page.bar, narrow);
  write(inRow(middle, {.text = page.headline, .colour = ui.colours.ink, .size = kTextSize, .bold = true}));
  if (page.gauge == Gauge::scrubber && !twoRows) drawScrubber(ui, middle.inset(4, 0));
  if (page.gauge != Gauge::meter) return;
  // Where the buttons leave no room, the meter runs along the bar's upper edge.
  const Rect edge{footer.left, footer.top + 4, footer.width, 3};
  drawMeter(ui, narrow ? edge : Rect::around(middle.centre(), middle.width - 20, 6), *ui.player.attempt());
}

}  // namespace stackyard::ui
