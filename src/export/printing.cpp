#include "export/printing.hpp"

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "export/panel_figures.hpp"
#include "export/stage_figure.hpp"
#include "player/proof.hpp"
#include "stage/narration.hpp"

namespace stackyard::svg {

std::vector<std::string> figuresToPrint(Stage& stage) {
  const Player& player = stage.player();
  Document document(player);
  if (player.comparison() != nullptr) return {comparisonFigure(document, stage)};
  Shot shot{.moment = player.timeline().moment()};
  shot.moment.fraction = player.timeline().rewinding() ? 0 : 1;
  // An attempt's commentary is about the mouse and the meter.
  if (player.attempt() == nullptr && !player.editing() && player.timeline().length() > 0)
    shot.title = narrateStep(stage).text;
  std::vector<std::string> figures;
  figures.push_back(stageFigure(document, stage, shot));
  if (!player.helpAllowed()) return figures;
  document.dropCaption();
  // An embed that names its panels gets them all.
  const std::string_view chosen =
      player.page().raw(player.page().has(setting::kTab.name) ? setting::kTab.name : setting::kPanels.name);
  try {
    if (chosen.contains("why") && proofOnTimeline(player)) figures.push_back(proofFigure(document, stage));
    if (chosen.contains("graph")) figures.push_back(graphFigure(document, player));
    if (chosen.contains("recursion")) figures.push_back(callTreeFigure(document, player));
    if (chosen.contains("growth")) figures.push_back(growthFigure(document, player));
    if (chosen.contains("bounds") && player.search().wasNeeded())
      figures.push_back(boundsFigure(document, player.search().history(), player.search().seconds()));
  } catch (const InputError&) {
    return figures;  // The panel has no figure on the screen either.
  }
  return figures;
}

}  // namespace stackyard::svg
