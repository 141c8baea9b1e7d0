#include "ui/stage_view.hpp"

#include <cmath>

#include "core/common_settings.hpp"
#include "core/text.hpp"
#include "stage/narration.hpp"
#include "ui/fonts.hpp"
#include "ui/widgets.hpp"

namespace stackyard::ui {
namespace {

constexpr double kStageZoomPerNotch = 1.3;
constexpr double kChipHeight = 28;
/// In less, the picture needs the room more.
constexpr double kLeastHeightForStanding = 200;
constexpr double kLeastHeightForKeys = 220;

void drawBanner(Ui& ui, Rect& area, const Notice& notice, const Controls& dismiss) {
  if (notice.text.empty()) return;
  const double textWidth = area.width - 26 - (dismiss.empty() ? 0 : kControlHeight);
  const double textHeight = std::min(measureWrapped(notice.text, kTextSize, textWidth), area.height / 2);
  Rect banner = area.cutTop(std::max(textHeight + 20, kControlHeight));
  area.cutTop(8);
  const Colour tone = notice.tone == Tone::plain ? ui.colours.accent : ui.colourOf(notice.tone);
  fill(banner, mix(ui.colours.panel, tone, 0.1), kCornerRadius);
  outline(banner, tone.faded(0.6), kCornerRadius);
  writeWrapped({banner.left + 14, banner.centre().y - textHeight / 2, textWidth, textHeight}, notice.text,
               ui.colours.ink, kTextSize);
  const Rect corner = banner.cutRight(kControlHeight).cutTop(kControlHeight);
  for (const Control& control : dismiss) drawControl(ui, corner, control);
}

/// A long one is set smaller, and cut short where it would take more than a quarter of the stage.
void drawCaption(const Ui& ui, Rect& area, std::string_view caption) {
  constexpr double kLostToWrapping = 0.9;
  const double size = measure(caption, 16, true) <= 2 * kLostToWrapping * area.width ? 16 : 13;
  const double lines = std::max(2.0, std::floor(area.height / 4 / lineHeight(size)));
  const Text text = verbatim(shortened(caption, size, true, lines * kLostToWrapping * area.width));
  writeWrapped(area.cutTop(measureWrapped(text, size, area.width, true) + 8), text, ui.colours.ink, size, true);
}

/// The task, and below it whatever an exercise adds. The further rules give way where the picture would have no room.
void drawBriefing(const Ui& ui, Rect& area, const Page& page) {
  const auto paragraph = [&area](const Text& text, Colour colour, double size, bool bold) {
    if (!text.empty())
      writeWrapped(area.cutTop(measureWrapped(text, size, area.width, bold) + size * 0.4), text, colour, size, bold);
  };
  const bool cramped = area.height < (area.width < 520 ? 300 : kLeastHeightForStanding);
  if (cramped && page.keys.empty()) return;
  const bool roomy = area.height > 380 && area.width > 520;
  paragraph(page.task, ui.colours.ink, roomy ? 17 : kTextSize, true);
  const double size = roomy ? kTextSize : kSmallText;
  if (measureWrapped(page.furtherRules, size, area.width) < area.height / 3)
    paragraph(page.furtherRules, ui.colours.ink, size, false);
  if (area.height > kLeastHeightForKeys) paragraph(page.keys, ui.colours.mutedInk, kSmallText, false);
}

void drawSearchProgress(Ui& ui, Rect row) {
  const Search& search = ui.player.search();
  Rect progress = row.cutRight(130).inset(6);
  if (progress.width < 60) return;
  progressBar(ui, progress.cutBottom(4).moved({0, -2}), search.spent(), ui.colours.accent);
  write(inRow(progress, {.text = tr("Searching, {seconds} s", readable(search.seconds(), 0)),
                         .colour = ui.colours.mutedInk,
                         .size = kSmallText}));
}

double widthOfWhy(const Page& page) {
  return page.why.empty() ? 0 : measure(page.why.front().label, kSmallText, true) + 10;
}
double widthOfStanding(const Page& page) {
  return measure(page.standing.text, kSmallText, true) + 24 + widthOfWhy(page);
}

/// The badge, which is a button where it leads to the proof.
void drawStanding(Ui& ui, Rect& row, const Page& page) {
  const Text why = page.why.empty() ? Text() : page.why.front().label;
  const double whyWidth = widthOfWhy(page);
  const Rect box = row.cutLeft(widthOfStanding(page));
  const Touch touch = sense(ui, why.empty() ? "standing" : "why", box, why.empty() ? Gesture::point : Gesture::click);
  if (touch.hovered) tooltip(ui, page.standingTip);
  const Colour colour = ui.colourOf(page.standing.tone);
  Rect chip = Rect::around(box.centre(), box.width, kChipHeight);
  fill(chip, colour.faded(touch.hovered && !why.empty() ? 0.22 : 0.13), kChipHeight / 2);
  for (const Control& control : page.why) {
    ui.drawn.push_back({control.id, control.enabled});
    if (touch.clicked) ui.request(control);
    const Rect link = chip.cutRight(whyWidth).moved({-2, 0}).cutLeft(whyWidth - 10);
    write({.at = link.centre(), .text = why, .colour = ui.colours.accent, .size = kSmallText, .bold = true});
    fill({link.left, link.centre().y + 8, link.width, 1}, ui.colours.accent);
  }
  write({.at = chip.centre(),
         .text = page.standing.text,
         .colour = colour,
         .size = kSmallText,
         .bold = true,
         .mostWidth = chip.width - 16});
}

/// The standing, and the controls beside it or, where they don't fit, below it.
void drawStatus(Ui& ui, Rect& area, const Page& page) {
  const double progress = page.searching ? 130 : 0;
  Controls controls = page.status;
  Rect row = area;
  const auto fits = [&](bool narrow) { return widthOfRow(controls, narrow) + progress <= row.width; };
  row.cutLeft(widthOfStanding(page));
  for (Control& control : controls) {
    if (control.kind == Control::Kind::choice && !fits(true)) control.kind = Control::Kind::menu;
  }
  const bool oneRow = fits(true);
  const bool hasRoom = area.height > kLeastHeightForStanding + (oneRow ? 0 : 2 * kControlHeight);
  const bool hasStanding = !page.standing.text.empty() && (page.searching || (!page.bare && hasRoom));
  if (!hasStanding && controls.empty()) return;
  row = area.cutTop(kControlHeight);
  if (hasStanding) drawStanding(ui, row, page);
  if (hasStanding && !oneRow) row = area.cutTop(kControlHeight);
  drawRow(ui, row, controls, !fits(false));
  if (page.searching) drawSearchProgress(ui, row);
}

void drawCommentary(Ui& ui, Rect& area, const Text& invitation) {
  const bool roomy = area.height > 380 && area.width > 520;
  const double size = roomy ? 18 : 15;
  Rect strip = area.cutBottom(roomy ? 62 : (area.width < 520 ? 58 : 46));
  Notice progress = narrateProgress(ui.stage);
  const Text both = series(phrasec("status line", "{first}  ·  {second}"), {progress.text, invitation});
  if (measure(both, kTextSize) <= strip.width) progress.text = both;
  const Rect lower = strip.cutBottom(roomy ? 26 : 20);
  write({.at = lower.at(0.5, 0.4),
         .text = progress.text,
         .colour = progress.tone == Tone::plain ? ui.colours.mutedInk : ui.colourOf(progress.tone),
         .size = roomy ? kTextSize : kSmallText,
         .mostWidth = lower.width});

  const Notice step = narrateStep(ui.stage);
  const Colour colour = ui.colourOf(step.tone);
  if (measure(step.text, smallestFor(size), true) <= strip.width) {
    write({.at = strip.at(0.5, 1) - Point{0, size * 0.8},
           .text = step.text,
           .colour = colour,
           .size = size,
           .bold = true,
           .mostWidth = strip.width});
    return;
  }
  const std::string whole = rendered(step.text);
  const std::vector<std::string_view> lines = balancedLines(whole, kSmallText, true, strip.width, 3);
  const double pitch = lineHeight(kSmallText);
  // With nothing below it, the text takes that room too, and so keeps clear of the picture.
  double y = (progress.text.empty() ? lower : strip).bottom() - 2 - pitch * (static_cast<double>(lines.size()) - 0.5);
  for (const std::string_view line : lines) {
    write({.at = {strip.centre().x, std::exchange(y, y + pitch)},
           .text = verbatim(line),
           .colour = colour,
           .size = kSmallText,
           .bold = true,
           .mostWidth = strip.width});
  }
}

void handlePointer(Ui& ui, const Rect& area, bool bare) {
  const DragController& drag = ui.stage.drag();
  StagePointer& pointer = ui.stage.pointer();
  Viewport& viewport = ui.stage.viewport();
  const Touch touch = sense(ui, "stage", area, viewport.isZoomed() ? Gesture::scroll : Gesture::point);
  if (touch.pressed) pointer.press(touch.pointer);
  const bool panned = ImGui::IsItemDeactivated() && pointer.release(touch.pointer);
  pointer.hover(touch.hovered || touch.held ? std::optional(touch.pointer) : std::nullopt, ImGui::GetIO().DeltaTime);
  if (touch.pressed) ui.player.setDevice(touch.finger ? "touch" : "mouse");
  if (touch.wheel != 0 && viewport.isOffered()) viewport.zoom(std::pow(kStageZoomPerNotch, touch.wheel), touch.pointer);
  if (touch.hovered && viewport.isZoomed()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  if (touch.hovered && pointer.wouldTakeItem(touch.pointer)) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (touch.clicked && !panned && bare && ui.player.attempt() == nullptr && !drag.active()) ui.player.togglePlay();
}

}  // namespace

void drawStage(Ui& ui, Rect area, const Page& page) {
  const Rect whole = area;
  area = area.inset(area.width < 520 ? 10 : 20, area.height < 380 ? 6 : 14);
  if (const std::string caption = ui.player.page().text(setting::kCaption); !caption.empty()) {
    drawCaption(ui, area, caption);
  }
  drawBriefing(ui, area, page);
  drawStatus(ui, area, page);
  area.cutTop(2);
  drawBanner(ui, area, page.notice, page.dismiss);
  drawBanner(ui, area, {.text = ui.stage.whyViewIsUnfit()}, {});
  drawCommentary(ui, area, page.invitation);
  if (area.height > 300) area = area.inset(0, 10);
  handlePointer(ui, area, page.bare);
  ui.painter.paint(ui.stage.draw(area, ui.colours), whole);
}

}  // namespace stackyard::ui
