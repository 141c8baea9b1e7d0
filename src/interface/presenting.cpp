#include "interface/presenting.hpp"

#include "core/common_settings.hpp"

namespace stackyard {

bool isPresenting(const Player& player) { return player.page().boolean(setting::kPresent); }

double interfaceScale(const Player& player, Point window) {
  const auto timesAsLarge = [window](Point least) { return std::min(window.x / least.x, window.y / least.y); };
  // The ordinary page grows more slowly than its window, so that the browser's zoom still enlarges it.
  const double scale = isPresenting(player) ? timesAsLarge({800, 540}) : mix(1.0, timesAsLarge({1440, 720}), 0.76);
  // Each new scale needs its own glyphs, so a window that is being resized gets few.
  constexpr double kStepsPerUnit = 12;
  return std::max(1.0, std::floor(scale * kStepsPerUnit) / kStepsPerUnit);
}

void describePresenting(const Context& context, Controls& header) {
  Player& player = context.player;
  Host& host = context.host;
  if (!isPresenting(player)) {
    if (context.room == Room::narrow) return;
    header.push_back({.id = "present",
                      .label = trc("to an audience", "Present"),
                      .icon = Icon::present,
                      .face = Control::Face::iconIfNarrow,
                      .emphasis = Emphasis::quiet,
                      .trailing = true,
                      .tip = tr("Full screen, with large type for a projector. PageUp and PageDown step."),
                      .run = [&player, &host](const auto&) {
                        player.change(setting::kPresent.name, "true");
                        host.fillScreen();
                      }});
    return;
  }
  header.insert(header.begin(), {.id = "stop presenting",
                                 .label = tr("Stop presenting"),
                                 .icon = Icon::close,
                                 .face = Control::Face::icon,
                                 .emphasis = Emphasis::quiet,
                                 .trailing = true,
                                 .tip = tr("Stop presenting (Escape)"),
                                 .keys = {Key::escape},
                                 .run = [&player](const auto&) { player.restoreDefault(setting::kPresent); }});
  // A link can't fill the screen by itself: browsers want a click for that.
  if (!host.canFillScreen()) return;
  header.push_back({.id = "full screen",
                    .label = tr("Full screen"),
                    .icon = Icon::fit,
                    .face = Control::Face::icon,
                    .emphasis = Emphasis::quiet,
                    .trailing = true,
                    .tip = tr("Full screen"),
                    .run = [&host](const auto&) { host.fillScreen(); }});
}

void describeClicker(const Context& context, Page& page) {
  page.keysOnly.push_back({.id = "page up", .keys = {Key::pageUp}, .run = context.calling(&Player::stepBack)});
  page.keysOnly.push_back({.id = "page down", .keys = {Key::pageDown}, .run = context.calling(&Player::stepForward)});
}

}  // namespace stackyard
