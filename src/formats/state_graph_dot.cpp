#include "formats/state_graph_dot.hpp"

#include <algorithm>
#include <chrono>

#include "core/error.hpp"
#include "formats/pile/dot_tokens.hpp"
#include "puzzles/catalog.hpp"
#include "puzzles/state_graph.hpp"

namespace stackyard {
namespace {

constexpr StateGraph::Limits kLimits{.vertices = 100'000, .arcs = 1'000'000, .items = 20'000'000};

}  // namespace

void writeStateGraphDot(const Puzzle& puzzle, const Solution& solution, const TextSink& sink,
                        std::optional<double> seconds) {
  const auto began = std::chrono::steady_clock::now();
  StateGraph graph(*puzzle.rulesFor(solution), kLimits);
  while (graph.explore()) {
    if (seconds && std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count() > *seconds) {
      reject("This state graph wasn't complete within the {seconds} s that the setting time allows.",
             readable(*seconds, 6));
    }
  }
  if (!graph.limitPassed().empty())
    reject("This state graph passes the export's limit of {limit}.", graph.limitPassed());

  const bool directed = std::ranges::any_of(graph.edges(), &StateGraph::Edge::oneWay);
  sink(concat(directed ? "digraph" : "graph", " states {\n  layout=neato;\n  node [shape=box, style=rounded];\n"));
  for (int vertex = 0; vertex < graph.size(); ++vertex) {
    const Position& position = graph.position(vertex);
    sink(concat("  ", vertex, " [label=", pile::quotedDot(writePosition(graph.puzzle(), position)),
                vertex == 0 ? ", penwidth=3" : "", graph.puzzle().isGoal(position) ? ", peripheries=2" : "", "];\n"));
  }
  for (const auto& [from, to, oneWay] : graph.edges()) {
    sink(concat("  ", from, directed ? " -> " : " -- ", to, directed && !oneWay ? " [dir=both];\n" : ";\n"));
  }
  sink("}\n");
}

}  // namespace stackyard
