#include "export/panel_figures.hpp"

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "player/proof.hpp"
#include "scenes/bounds_chart.hpp"
#include "scenes/figures/growth_chart.hpp"
#include "scenes/figures/proof_figures.hpp"
#include "scenes/figures/stills.hpp"
#include "scenes/hanoi/board.hpp"
#include "stage/proof_words.hpp"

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

std::string proofFigure(const Document& document, Stage& stage) {
  constexpr double kWidth = 560;
  constexpr int kMostLines = 12;
  const Player& player = stage.player();
  const auto proof = proofOnTimeline(player);
  if (!proof) reject("Only the shortest plan for a classic or relaxed tower on three pegs has a proof to draw.");
  const Scene& scene = stage.scene();
  const Count& step = player.timeline().step();
  const hanoi::Claim claim = proof->stages[stageShown(player, *proof)].claim;
  const ProofWords words(*proof, claim, step);

  Picture picture = document.picture();
  double top = 0;
  const auto paragraph = [&](const Text& text, Colour colour, double size, bool bold) {
    const Label label{{0, top}, scene.reworded(text), colour, size, Align::left, bold, kWidth};
    if (!text.empty()) top = addParagraph(picture, label, kMostLines) + 8;
  };
  paragraph(words.title(), picture.colours().ink, 17, true);
  paragraph(words.argument(), picture.colours().ink, 14, false);
  paragraph(words.formula(), picture.colours().ink, 15, true);
  if (claim != hanoi::Claim::oneDisc) {
    const figures::ProofMoment moment{
        *hanoi::towersIn(player.task()), scene, player.timeline().plan(), *proof, claim, step};
    const Rect box{0, top + 6, kWidth, figures::proofFigureHeight(moment, 320)};
    figures::drawProofFigure(picture, box, moment);
    top = box.bottom() + 8;
  }
  paragraph(words.key(), picture.colours().mutedInk, 13, false);
  return document.around(picture, scene.reworded(words.title()));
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
