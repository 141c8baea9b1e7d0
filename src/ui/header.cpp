#include "core/common_settings.hpp"
#include "puzzles/catalog.hpp"
#include "ui/bars.hpp"
#include "ui/fonts.hpp"
#include "ui/widgets.hpp"

namespace stackyard::ui {
namespace {

void drawPuzzleMenu(Ui& ui, const Rect& box) {
  const Family* current = &ui.player.puzzle().family();
  std::vector<std::string> titles;
  for (const Family* family : families()) titles.emplace_back(family->title);
  const auto chosen = static_cast<int>(std::ranges::find(families(), current) - families().begin());
  if (const auto picked = dropdown(ui, "puzzle", box, current->title, titles, chosen)) {
    ui.player.change(puzzleSetting().name, families()[*picked]->name);
  }
}

void drawModeSwitch(Ui& ui, const Rect& box) {
  const std::array<std::string, 2> modes{"Watch", "Play"};
  if (const auto picked = segmented(ui, "mode", box, modes, ui.player.attempt() != nullptr ? 1 : 0)) {
    ui.player.change(setting::kMode.name, modes[*picked]);
  }
}

}  // namespace

bool drawHeader(Ui& ui, Rect& rest, bool panelOpen) {
  Rect bar = rest.cutTop(rest.height < 480 ? 44 : 52);
  fill(bar, ui.colours.panel);
  fill({bar.left, bar.bottom() - 1, bar.width, 1}, ui.colours.line);
  const bool narrow = bar.width < kNarrowBar;
  bar = Rect::around(bar.centre(), bar.width - (narrow ? 16 : 28), kControlHeight);

  const auto addButton = [&](const Button& each) {
    const bool clicked = button(ui, bar.cutRight(widthOf(each)), each);
    bar.cutRight(4);
    return clicked;
  };
  const bool toggled = !ui.player.experiment() &&
                       addButton({.id = "panel",
                                  .icon = Icon::panel,
                                  .emphasis = panelOpen ? Emphasis::normal : Emphasis::quiet,
                                  .tip = panelOpen ? "Hide the side panel" : "Show moves, settings and examples"});
  if (!narrow && addButton({.id = "theme", .icon = Icon::theme, .emphasis = Emphasis::quiet, .tip = "Light or dark"})) {
    ui.player.change(setting::kTheme.name, ui.colours.dark ? "light" : "dark");
  }
  if (addButton({.id = "share", .text = narrow ? "" : "Share", .icon = Icon::share, .emphasis = Emphasis::quiet}))
    ui.host.share();
  // An exercise stays one until it is solved.
  if (ui.player.helpAllowed()) drawModeSwitch(ui, bar.cutRight(narrow ? 112 : 136));
  bar.cutRight(8);

  if (!narrow || !ui.player.helpAllowed()) {
    drawIcon(Icon::logo, bar.cutLeft(32).at(0.4, 0.5), ui.colours.ink);
    writeIn(bar.cutLeft(104), {.text = "Stackyard", .colour = ui.colours.ink, .size = 17, .bold = true});
  }
  if (ui.player.helpAllowed())
    drawPuzzleMenu(ui, bar.cutLeft(measure(ui.player.puzzle().family().title, kTextSize) + 42));
  return toggled;
}

Rect cutFooter(const Ui& ui, Rect& rest, double height) {
  const Rect bar = rest.cutBottom(height);
  fill(bar, ui.colours.panel);
  fill({bar.left, bar.top, bar.width, 1}, ui.colours.line);
  return bar.inset(bar.width < kNarrowBar ? 8 : 16, 0);
}

}  // namespace stackyard::ui
