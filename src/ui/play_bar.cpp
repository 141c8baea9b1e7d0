#include "ui/bars.hpp"
#include "ui/widgets.hpp"

namespace stackyard::ui {
namespace {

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

void drawPlayBar(Ui& ui, Rect& rest) {
  Player& player = ui.player;
  Attempt& attempt = *player.attempt();
  const Timeline& timeline = player.timeline();
  const bool narrow = rest.width < kNarrowBar;
  const Rect footer = cutFooter(ui, rest, rest.height < 440 ? 52 : 64);
  Rect bar = Rect::around(footer.centre(), footer.width, kControlHeight);
  const auto left = [&](const Button& each) {
    const bool clicked = button(ui, bar.cutLeft(widthOf(each)), each);
    bar.cutLeft(6);
    return clicked;
  };
  const auto right = [&](const Button& each) {
    const bool clicked = button(ui, bar.cutRight(widthOf(each)), each);
    bar.cutRight(6);
    return clicked;
  };

  const bool started = timeline.step() > 0 || !attempt.composing().empty();
  if (left({.id = "undo",
            .text = narrow ? "" : "Undo",
            .icon = Icon::undo,
            .enabled = started,
            .tip = "Undo (Backspace)"}))
    attempt.undo();
  if (left({.id = "redo", .icon = Icon::redo, .enabled = !timeline.atEnd(), .tip = "Redo (Ctrl+Y)"}))
    player.steer().stepForward();
  if (left({.id = "restart", .text = "Restart", .emphasis = Emphasis::quiet, .enabled = timeline.length() > 0}))
    attempt.restart();

  if (!attempt.composing().empty()) {
    if (right({.id = "commit", .text = "Make this step", .emphasis = Emphasis::primary, .tip = "Space"}))
      attempt.commit();
  } else if (timeline.playing()) {
    if (right({.id = "pause", .text = "Pause", .icon = Icon::pause})) player.togglePlay();
  } else if (player.puzzle().isGoal(timeline.position())) {
    if (right(
            {.id = "replay", .text = "Replay", .icon = Icon::play, .emphasis = Emphasis::primary, .enabled = started}))
      player.play();
  } else if (player.helpAllowed()) {
    if (right({.id = "finish", .text = narrow ? "Solve it" : "Finish from here", .tip = "The solver takes over"}))
      attempt.askToFinish();
    if (right({.id = "hint", .text = "Hint", .tip = "Hint (?)"})) attempt.askForHint();
  }
  if (!player.helpAllowed()) return;
  // Where the buttons leave no room, the meter runs along the bar's upper edge.
  const Rect edge{footer.left, footer.top + 4, footer.width, 3};
  drawMeter(ui, narrow ? edge : Rect::around(bar.centre(), bar.width - 20, 6), attempt);
}

}  // namespace stackyard::ui
