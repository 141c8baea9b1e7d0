#include "scenes/figures/stills.hpp"

#include "core/common_settings.hpp"
#include "core/error.hpp"
#include "scenes/figures/call_figures.hpp"
#include "scenes/figures/graph_figure.hpp"
#include "scenes/figures/pseudocode.hpp"

namespace stackyard::figures {

void drawGraphStill(Picture& picture, const Player& player) {
  GraphFigure figure;
  GraphSearches searches(player.puzzle());
  const SearchView search = SearchView::of(player, &searches);
  if (search.searches != nullptr) {
    while (searches.prepare()) {
    }
    if (!searches.done()) reject(searches.whyNot());
  }
  figure.show(search);
  while (!figure.update(player, {0, 0, 800, 700})) {
  }
  if (!figure.ready()) reject(figure.map().whyNot());
  figure.draw(picture, player);
  figure.drawKey(picture, {38, 704, 760, 24}, player);
  if (search.searches != nullptr) drawSearchCounts(picture, {38, 740, 724, kSearchCountsHeight}, search);
}

void drawCallTreeStill(Picture& picture, const Player& player) {
  const Solution& solution = player.search().solution();
  const std::optional<Invocation> whole = recursionOf(player.puzzle(), solution);
  if (!whole) {
    reject(sentences({asSentence(tr("No recursion to show")),
                      tr("A whole tower has one under the classic rule, the relaxed rule, or on four pegs or more.")}));
  }
  const RecursionTrace trace(*whole, pseudocodeOf(*whole).statements);
  const Timeline& timeline = player.timeline();
  const Count move = moveOn(*solution.plan, timeline).value_or(moveLeftAt(*solution.plan, timeline));
  // Past this width the labels get small on a slide, so only a tree that needs more room to be whole takes it.
  constexpr double kLegibleWidth = 1140;
  const double events = trace.size().toDouble();
  const double width = std::clamp(events * 24, 400.0, std::clamp(events * 2.1, kLegibleWidth, 1620.0));
  const int levels = std::min(trace.depth(), 10);
  const double levelHeight = std::clamp(width * 0.4 / std::max(levels, 1), 40.0, 72.0);
  std::vector<CallBox> drawn;
  drawCallTree(picture, {0, 0, width, callTreeHeight(levels, levelHeight)}, trace,
               trace.stateAt(trace.eventAt(move, timeline.event())), drawn, levelHeight);
}

}  // namespace stackyard::figures
