#include "export/panel_figures.hpp"

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "scenes/bounds_chart.hpp"
#include "scenes/figures/growth_chart.hpp"
#include "scenes/figures/stills.hpp"
#include "scenes/hanoi/board.hpp"

namespace stackyard::svg {
namespace {

Label headingAt(const Picture& picture, Point at, Text text, Align align = Align::left) {
  return {.at = at, .text = std::move(text), .colour = picture.colours().ink, .size = 13, .align = align, .bold = true};
}

}  // namespace

std::string graphFigure(const Document& document, const Player& player) {
  Picture picture = document.picture();
  figures::drawGraphStill(picture, player);
  return document.around(picture, tr("State graph"));
}

std::string callTreeFigure(const Document& document, const Player& player) {
  Picture picture = document.picture();
  figures::drawCallTreeStill(picture, player);
  return document.around(picture, tr("Call tree"));
}

std::string growthFigure(const Document& document, const Player& player) {
  const hanoi::Hanoi* towers = hanoi::towersIn(player.puzzle());
  const int discs = towers != nullptr ? towers->discs() : Settings().integer(hanoi::kDiscs);
  figures::Growth growth(std::max(discs, 10));
  while (growth.extend()) {
  }
  Picture picture = document.picture();
  const Text title = tr("Steps to move a tower");
  picture.add(headingAt(picture, {0, -16}, title));
  const bool logarithmic = player.page().choice(setting::kScale) == 0;
  figures::GrowthChart(growth, {0, 0, 500, figures::kGrowthTableHeight + 70}, logarithmic).draw(picture, discs);

  const Rect table{530, 10, 380, figures::kGrowthTableHeight};
  picture.add(headingAt(picture, {table.left, -16}, counted(discs, hanoi::Hanoi::kFamily.itemNoun)));
  picture.add(Label{.at = {table.right(), -16},
                    .text = tr("steps, and time at one a second"),
                    .colour = picture.colours().mutedInk,
                    .size = 12,
                    .align = Align::right});
  figures::drawGrowthTable(picture, table, growth, discs);
  return document.around(picture, title);
}

std::string boundsFigure(const Document& document, std::span<const Search::Sample> history, double seconds) {
  if (history.empty()) reject("This task needed no search, so it has no chart of bounds.");
  Picture picture = document.picture();
  drawBoundsChart(picture, {0, 0, 560, 300}, history, seconds);
  return document.around(picture, tr("The search so far"));
}

}  // namespace stackyard::svg
