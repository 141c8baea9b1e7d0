#include "ui/stage_view.hpp"

#include <cmath>

#include "core/common_settings.hpp"
#include "core/text.hpp"
#include "stage/narration.hpp"
#include "ui/fonts.hpp"
#include "ui/widgets.hpp"

namespace stackyard::ui {
namespace {

constexpr double kChipHeight = 28;
/// In less, the picture needs the room more.
constexpr double kLeastHeightForStanding = 200;

void drawBanner(Ui& ui, Rect& area, const Notice& notice, bool dismissible) {
  if (notice.text.empty()) return;
  const double textWidth = area.width - 26 - (dismissible ? kControlHeight : 0);
  const double textHeight = std::min(measureWrapped(notice.text, kTextSize, textWidth), area.height / 2);
  Rect banner = area.cutTop(std::max(textHeight + 20, kControlHeight + 4));
  area.cutTop(8);
  const Colour tone = notice.tone == Tone::plain ? ui.colours.accent : ui.colourOf(notice.tone);
  fill(banner, mix(ui.colours.panel, tone, 0.1), kCornerRadius);
  outline(banner, tone.faded(0.6), kCornerRadius);
  writeWrapped({banner.left + 14, banner.centre().y - textHeight / 2, textWidth, textHeight}, notice.text,
               ui.colours.ink, kTextSize);
  if (!dismissible) return;
  const Rect corner = banner.cutRight(kControlHeight + 4).cutTop(kControlHeight + 4).inset(4);
  if (button(ui, corner, {.id = "dismiss", .icon = Icon::close, .emphasis = Emphasis::quiet}))
    ui.player.notify(Tone::plain, "");
}

/// A long one is set smaller, and cut short where it would take more than a quarter of the stage.
void drawCaption(const Ui& ui, Rect& area, std::string_view caption) {
  constexpr double kLostToWrapping = 0.9;
  const double size = measure(caption, 16, true) <= 2 * kLostToWrapping * area.width ? 16 : 13;
  const double lines = std::max(2.0, std::floor(area.height / 4 / lineHeight(size)));
  const std::string text = shortened(caption, size, true, lines * kLostToWrapping * area.width);
  writeWrapped(area.cutTop(measureWrapped(text, size, area.width, true) + 8), text, ui.colours.ink, size, true);
}

void drawEditingRow(Ui& ui, Rect row, Side side) {
  const Button done{.id = "done", .text = "Done", .emphasis = Emphasis::primary};
  if (button(ui, row.cutRight(widthOf(done)), done)) ui.player.setEditing(std::nullopt);
  if (!ui.player.task().goal()) return;
  const std::array<std::string, 2> sides{"Edit start", "Edit goal"};
  if (const auto picked = segmented(ui, "side", row.cutLeft(190), sides, std::to_underlying(side))) {
    ui.player.setEditing(static_cast<Side>(*picked));
  }
}

void drawSearchControls(Ui& ui, Rect row) {
  Player& player = ui.player;
  if (player.betterPlanWaits()) {
    const Button better{.id = "best", .text = narrateBetterPlan(player)};
    if (button(ui, row.cutRight(widthOf(better)), better)) player.showBestPlan();
    row.cutRight(6);
  }
  if (!player.search().running()) return;
  const Button cancel{.id = "cancel", .text = "Cancel", .tip = "Stop searching and keep the best plan so far"};
  if (button(ui, row.cutRight(widthOf(cancel)), cancel)) player.cancelSearch();
  Rect progress = row.cutRight(136).inset(10, 0);
  if (progress.width < 60) return;
  progressBar(ui, progress.cutBottom(4).moved({0, -2}), player.search().spent(), ui.colours.accent);
  write({.at = progress.at(0, 0.45),
         .text = concat("Searching, ", decimal(player.search().seconds(), 0), " s"),
         .colour = ui.colours.mutedInk,
         .size = kSmallText,
         .align = Align::left,
         .mostWidth = progress.width});
}

void drawStanding(Ui& ui, Rect& area) {
  const Notice standing = narrateStanding(ui.player);
  if (standing.text.empty()) return;
  Rect row = area.cutTop(kChipHeight);
  const Rect chip = row.cutLeft(measure(standing.text, kSmallText, true) + 24);
  fill(chip, ui.colourOf(standing.tone).faded(0.13), kChipHeight / 2);
  write({.at = chip.centre(),
         .text = standing.text,
         .colour = ui.colourOf(standing.tone),
         .size = kSmallText,
         .bold = true,
         .mostWidth = chip.width - 16});
  if (sense(ui, "standing", chip).hovered) tooltip(ui, ui.player.solution().remark);

  if (!ui.player.search().running() && !ui.player.betterPlanWaits()) return;
  drawSearchControls(ui, row.width >= 230 ? row : area.cutTop(kChipHeight + 6).cutBottom(kChipHeight));
}

void drawCommentary(Ui& ui, Rect& area) {
  const bool roomy = area.height > 380 && area.width > 520;
  const double size = roomy ? 18 : 15;
  Rect strip = area.cutBottom(roomy ? 62 : (area.width < 520 ? 58 : 46));
  const Notice progress = narrateProgress(ui.stage);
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
  const std::vector<std::string> lines = balancedLines(step.text, kSmallText, true, strip.width, 3);
  const double pitch = lineHeight(kSmallText);
  // With nothing below it, the text takes that room too, and so keeps clear of the picture.
  double y = (progress.text.empty() ? lower : strip).bottom() - 2 - pitch * (static_cast<double>(lines.size()) - 0.5);
  for (const std::string& line : lines) {
    write({.at = {strip.centre().x, std::exchange(y, y + pitch)},
           .text = line,
           .colour = colour,
           .size = kSmallText,
           .bold = true,
           .mostWidth = strip.width});
  }
}

void handlePointer(Ui& ui, const Rect& area, bool bare) {
  Hand& hand = ui.stage.hand();
  const Touch touch = sense(ui, "stage", area, Gesture::point);
  if (touch.pressed) hand.press(touch.pointer);
  if (ImGui::IsItemDeactivated()) hand.release(touch.pointer);
  hand.hover(touch.hovered || touch.held ? std::optional(touch.pointer) : std::nullopt);
  if (touch.hovered && hand.canPress(touch.pointer)) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (touch.clicked && bare && ui.player.attempt() == nullptr && !hand.active()) ui.player.togglePlay();
}

}  // namespace

void drawStage(Ui& ui, Rect area, bool bare) {
  const Rect whole = area;
  area = area.inset(area.width < 520 ? 10 : 20, area.height < 380 ? 6 : 14);
  if (const std::string caption = ui.player.page().text(setting::kCaption); !caption.empty()) {
    drawCaption(ui, area, caption);
  }
  if (const auto side = ui.player.editing()) {
    drawEditingRow(ui, area.cutTop(kControlHeight), *side);
  } else if (ui.player.search().running() ||
             (!bare && (area.height > kLeastHeightForStanding || ui.player.betterPlanWaits()))) {
    drawStanding(ui, area);
  }
  area.cutTop(6);
  drawBanner(ui, area, ui.player.notice(), true);
  drawBanner(ui, area, {.text = ui.stage.whyViewIsUnfit()}, false);
  if (Attempt* attempt = ui.player.attempt(); bare && attempt != nullptr && ui.player.puzzle().isParallel()) {
    const Button commit{.id = "commit",
                        .text = "Make this step",
                        .emphasis = Emphasis::primary,
                        .enabled = !attempt->composing().empty()};
    if (button(ui, area.cutTop(kControlHeight).cutRight(widthOf(commit)), commit)) attempt->commit();
  }
  drawCommentary(ui, area);
  if (area.height > 300) area = area.inset(0, 10);
  handlePointer(ui, area, bare);
  ui.painter.paint(ui.stage.draw(area, ui.colours), whole);
}

}  // namespace stackyard::ui
