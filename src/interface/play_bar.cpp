// The bar under an attempt.
#include "interface/bars.hpp"
#include "interface/next_task.hpp"
#include "player/loading.hpp"

namespace stackyard {
namespace {

auto onAttempt(Player& player, void (Attempt::*method)()) {
  return [&player, method](const std::string& /*value*/) { (player.attempt()->*method)(); };
}

void describeWaysOn(const Context& context, Page& page) {
  Player& player = context.player;
  const Timeline& timeline = player.timeline();
  if (!player.attempt()->composing().empty()) {
    if (!page.bare) page.bar.push_back(commitControl(context));
  } else if (timeline.playing()) {
    page.bar.push_back({.id = "pause",
                        .label = tr("Pause"),
                        .icon = Icon::pause,
                        .trailing = true,
                        .run = context.calling(&Player::pause)});
  } else if (player.attempt()->finished()) {
    // A figure without settings keeps to the task that its author set.
    const bool goesOn = isOnOffer(player.page(), "settings");
    if (goesOn) page.bar.push_back(nextChallenge(context));
    page.bar.push_back({.id = "replay",
                        .label = tr("Replay"),
                        .icon = Icon::play,
                        .face = goesOn ? Control::Face::iconIfNarrow : Control::Face::label,
                        .emphasis = goesOn ? Emphasis::normal : Emphasis::primary,
                        .trailing = true,
                        .enabled = timeline.step() > 0,
                        .run = context.calling(&Player::play)});
  } else {
    page.bar.push_back({.id = "finish",
                        .label = tr("Finish from here"),
                        .shortLabel = tr("Solve it"),
                        .trailing = true,
                        .reveals = true,
                        .tip = tr("The solver takes over"),
                        .run = onAttempt(player, &Attempt::askToFinish)});
    page.bar.push_back({.id = "hint",
                        .label = tr("Hint"),
                        .trailing = true,
                        .reveals = true,
                        .tip = tr("Hint (?)"),
                        .keys = {Key::question},
                        .run = onAttempt(player, &Attempt::askForHint)});
  }
}

}  // namespace

Control commitControl(const Context& context) {
  return {.id = "commit",
          .label = tr("Make this step"),
          .emphasis = Emphasis::primary,
          .trailing = true,
          .enabled = !context.player.attempt()->composing().empty(),
          .tip = trc("key", "Space"),
          .keys = {Key::space},
          .run = [&player = context.player](const auto&) { player.attempt()->commit(); }};
}

void describePlayBar(const Context& context, Page& page) {
  Player& player = context.player;
  const Timeline& timeline = player.timeline();
  page.bar.push_back({.id = "undo",
                      .label = tr("Undo"),
                      .icon = Icon::undo,
                      .face = Control::Face::iconIfNarrow,
                      .enabled = timeline.step() > 0 || !player.attempt()->composing().empty(),
                      .tip = tr("Undo (Backspace)"),
                      .keys = {Key::backspace, Key::undo},
                      .run = onAttempt(player, &Attempt::undo)});
  page.bar.push_back({.id = "redo",
                      .label = tr("Redo"),
                      .icon = Icon::redo,
                      .face = Control::Face::icon,
                      .enabled = !timeline.atEnd(),
                      .tip = tr("Redo (Ctrl+Y)"),
                      .keys = {Key::redo},
                      .run = context.calling(&Player::stepForward)});
  page.bar.push_back({.id = "restart",
                      .label = tr("Restart"),
                      .emphasis = Emphasis::quiet,
                      .enabled = timeline.length() > 0,
                      .run = context.calling(&Player::restartAttempt)});
  describeWaysOn(context, page);
  page.gauge = Gauge::meter;
  if (page.bare && player.puzzle().isParallel()) page.status.push_back(commitControl(context));

  page.keysOnly = {
      {.id = "play", .keys = {Key::space}, .run = context.calling(&Player::togglePlay)},
      {.id = "first", .keys = {Key::home}, .run = [&player](const auto&) { player.seek(0); }},
      {.id = "last", .keys = {Key::end}, .run = [&player](const auto&) { player.seek(player.timeline().length()); }}};
}

}  // namespace stackyard
