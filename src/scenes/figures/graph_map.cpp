#include "scenes/figures/graph_map.hpp"

#include "core/simulator.hpp"
#include "scenes/figures/laid_out_map.hpp"
#include "scenes/figures/sierpinski.hpp"

namespace stackyard::figures {

std::unique_ptr<GraphMap> makeGraphMap(const Puzzle& puzzle) {
  if (auto triangle = Sierpinski::of(puzzle)) return triangle;
  return std::make_unique<LaidOutMap>(puzzle);
}

Step stepBetween(const Puzzle& puzzle, const Position& from, const Position& to) {
  for (Step& step : puzzle.legalSteps(from, StateGraph::kMostStepsFromOne)) {
    Position next = from;
    if (!takeStep(puzzle, next, step) && next == to) return step;
  }
  return {};
}

Text sizeInWords(const Count& positions, const Count& edges) {
  return withCommas(
      {trn("{count} position", "{count} positions", positions), trn("{count} edge", "{count} edges", edges)});
}

Colour edgeColour(const Palette& colours) { return mix(colours.panel, colours.mutedInk, 0.5); }

void drawEdge(Picture& picture, Point from, Point to, bool oneWay, Colour colour) {
  picture.line(from, to, 1, colour);
  if (!oneWay) return;
  const double length = (to - from).length();
  if (length > 14) picture.arrow(from, mix(from, to, 0.5 + 4 / length), 1, colour);
}

}  // namespace stackyard::figures
