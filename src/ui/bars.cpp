#include "ui/bars.hpp"

#include "ui/fonts.hpp"
#include "ui/icons.hpp"
#include "ui/widgets.hpp"

namespace stackyard::ui {
namespace {

void drawScrubber(Ui& ui, const Rect& strip) {
  const Timeline& timeline = ui.player.transport();
  const Rect track = Rect::around(strip.centre(), strip.width - 20, 6);
  const Touch touch = sense(ui, "scrubber", strip, Gesture::drag);
  if (touch.held) {
    const double share = std::clamp((touch.pointer.x - track.left) / track.width, 0.0, 1.0);
    const Count nearest = (timeline.length().scaled(2 * share) + 1) >> 1;
    if (nearest != timeline.step() || timeline.playing()) ui.player.scrub(nearest);
  }

  const auto place = [&](const Count& step) { return track.at(step.ratio(timeline.length()), 0.5); };
  progressBar(ui, track, timeline.step().ratio(timeline.length()), ui.colours.accent);
  Picture marks(ui.colours);
  const auto mark = [&marks](Point at, Colour colour) { marks.line(at - Point{0, 11}, at + Point{0, 11}, 3, colour); };
  if (const GivenList* list = ui.player.list(); list != nullptr && &timeline == &ui.player.timeline()) {
    if (list->firstWasted) mark(place(*list->firstWasted), ui.colours.warning);
    if (list->replayed.refusal) mark(track.at(1, 0.5), ui.colours.bad);
  }
  if (const Comparison* comparison = ui.player.comparison(); comparison != nullptr && comparison->parting())
    mark(place(*comparison->parting()), ui.colours.good);
  const double radius = touch.hovered || touch.held ? 9 : 8;
  const Rect knob = Rect::around(place(timeline.step()), 2 * radius, 2 * radius);
  marks.add(
      Shape{.box = knob, .fill = ui.colours.panel, .radius = radius, .stroke = ui.colours.accent, .strokeWidth = 3.5});
  ui.painter.paint(marks, strip);
}

/// Fills as the goal comes nearer, and turns amber on a wasted step.
void drawMeter(Ui& ui, const Rect& strip, const Attempt& attempt) {
  const Timeline& timeline = ui.player.timeline();
  const Route* here = attempt.route();
  const Route* start = attempt.coach().routeFrom(ui.player.puzzle().start(), timeline.plan().craneAfter(0));
  if (here == nullptr || start == nullptr || !here->plan || !start->plan) return;
  const Colour colour = attempt.wasWasted(timeline.step()) ? ui.colours.warning : ui.colours.good;
  const double share = 1 - here->length().ratio(std::max(start->length(), here->length()));
  progressBar(ui, strip, share, colour.faded(here->proven() ? 1 : 0.45));
}

}  // namespace

void drawHeader(Ui& ui, Rect& rest, const Page& page) {
  constexpr double kLogoWidth = 32;
  constexpr double kNameWidth = 104;
  Rect bar = rest.cutTop(rest.height < 480 ? 44 : 52);
  fill(bar, ui.colours.panel);
  fill({bar.left, bar.bottom() - 1, bar.width, 1}, ui.colours.line);
  bar = Rect::around(bar.centre(), bar.width - (bar.width < kNarrowBar ? 8 : 28), kControlHeight);
  // Labels give way first, then our name, and last the logo.
  const bool narrow = widthOfRow(page.header, false) + kLogoWidth + kNameWidth > bar.width;
  const double spare = bar.width - widthOfRow(page.header, narrow);
  if (spare >= kLogoWidth) drawIcon(Icon::logo, bar.cutLeft(kLogoWidth).at(0.5, 0.5), ui.colours.ink);
  if (spare >= kLogoWidth + kNameWidth && page.title.empty()) {
    write(inRow(bar.cutLeft(kNameWidth),
                {.text = verbatim("Stackyard"), .colour = ui.colours.ink, .size = 17, .bold = true}));
  }
  drawRow(ui, bar, page.header, narrow);
  if (page.title.empty()) return;
  bar = bar.inset(6, 0);
  double size = 15;
  while (size > 11 && measureWrapped(page.title, size, bar.width, true) > bar.height + 2) --size;
  writeWrapped(Rect::around(bar.centre(), bar.width, measureWrapped(page.title, size, bar.width, true)), page.title,
               ui.colours.ink, size, true);
}

void drawFooter(Ui& ui, Rect& rest, const Page& page) {
  const bool narrow = rest.width < std::min(kNarrowBar, widthOfRow(page.bar, false) + 200);
  const bool twoRows = page.gauge == Gauge::scrubber && rest.width < widthOfRow(page.bar, narrow) + 130;
  Rect footer = rest.cutBottom(twoRows ? 88 : (rest.height < 500 ? 50 : 64));
  fill(footer, ui.colours.panel);
  fill({footer.left, footer.top, footer.width, 1}, ui.colours.line);
  footer = footer.inset(narrow ? 8 : 16, 0);
  if (twoRows) drawScrubber(ui, footer.cutTop(kControlHeight).moved({0, 2}));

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
