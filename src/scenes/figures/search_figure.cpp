#include "scenes/figures/search_figure.hpp"

#include "core/common_settings.hpp"

namespace stackyard::figures {
namespace {

/// In pixels. Shorter edges are covered by the marks at their ends.
constexpr double kShortestTreeEdge = 12;
/// More would merge into a blot, and take much of a frame.
constexpr int kMostTreeEdges = 1500;
constexpr double kCountsText = 12.5;

}  // namespace

SearchView SearchView::of(const Player& player, const GraphSearches* searches) {
  const int method = player.page().choice(setting::kSearch);
  if (method >= std::ssize(kSearchTitles)) return {};
  return {searches, static_cast<SearchMethod>(method),
          player.attempt() != nullptr ? GraphSearches::kLimits.vertices
                                      : player.searchPlayback().timeline().step().toInt()};
}

const Position& SearchView::position() const {
  return searches->graph().position(time == 0 ? 0 : run().order[std::min(time, run().expansions()) - 1]);
}

Shape expandedMark(const Palette& colours, const Rect& box, double share) {
  // A mark with a label has to stay pale enough for its ink.
  const Colour colour = rankColour(share * (colours.dark ? 0.75 : 1));
  return {
      .box = box, .fill = box.width > box.height ? mix(colours.panel, colour, 0.45) : colour, .radius = box.height / 2};
}

Shape frontierMark(const Palette& colours, const Rect& box) {
  return {.box = box.inset(-1),
          .fill = colours.panel,
          .radius = box.height / 2 + 1,
          .stroke = colours.ink,
          .strokeWidth = 2};
}

void drawSearch(Picture& picture, const Camera& camera, std::span<const Point> places, const SearchView& view,
                Point spot, double edge) {
  const Palette& colours = picture.colours();
  const SearchRun& run = view.run();
  const auto expanded = std::span(run.order).first(std::min(view.time, run.expansions()));
  const auto at = [&](int vertex) { return camera.toScreen(places[vertex]); };
  const auto shareOf = [&](int vertex) {
    return static_cast<double>(run.visits[vertex].expandedAt) / run.expansions();
  };
  const auto join = [&](int from, int to, double width, Colour colour) {
    if (camera.sees(at(from), 2 * edge) || camera.sees(at(to), 0)) picture.line(at(from), at(to), width, colour);
  };

  const bool showsTree = edge >= kShortestTreeEdge && (std::ssize(places) <= kMostTreeEdges || edge > 100);
  for (const int vertex : expanded.first(showsTree ? expanded.size() : 0)) {
    const int parent = run.visits[vertex].parent;
    if (parent >= 0) join(parent, vertex, 2, expandedMark(colours, {}, shareOf(vertex)).fill);
  }
  const auto drawPath = [&] {
    for (std::size_t index = 1; index < run.path.size() && view.time >= run.expansions(); ++index) {
      join(run.path[index - 1], run.path[index], std::clamp(edge / 4, 2.0, 6.0), colours.good);
    }
  };
  // Where marks have no room between them, they would hide the path.
  if (edge >= 2 * kShortestTreeEdge) drawPath();
  for (const int vertex : expanded) {
    if (!camera.sees(at(vertex), spot.x)) continue;
    picture.add(expandedMark(colours, Rect::around(at(vertex), spot.x, spot.y), shareOf(vertex)));
  }
  for (int vertex = 0; vertex < std::ssize(places); ++vertex) {
    if (!run.visits[vertex].waitsAt(view.time) || !camera.sees(at(vertex), spot.x)) continue;
    picture.add(frontierMark(colours, Rect::around(at(vertex), spot.x, spot.y)));
  }
  if (edge < 2 * kShortestTreeEdge) drawPath();
}

Text frontierInWords(const SearchView& view) {
  constexpr std::size_t kMostPositions = 12;
  const StateGraph& graph = view.searches->graph();
  Texts positions;
  for (int vertex = 0; vertex < graph.size() && positions.size() <= kMostPositions; ++vertex) {
    if (!view.run().visits[vertex].waitsAt(view.time)) continue;
    positions.push_back(
        verbatim(positions.size() < kMostPositions ? writePosition(graph.puzzle(), graph.position(vertex)) : "…"));
  }
  return withSemicolons(std::move(positions));
}

std::vector<Texts> searchCounts(const SearchView& view) {
  std::vector<Texts> rows{{trc("on the graph", "Search"), trc("positions", "Expanded"), tr("Frontier"), tr("Path")}};
  for (const Phrase& title : kSearchTitles) {
    const SearchRun& run = view.searches->run(static_cast<SearchMethod>(rows.size() - 1));
    const int time = std::min(view.time, run.expansions());
    const Text path = run.path.empty() ? trc("path", "none") : readable(run.path.size() - 1);
    rows.push_back(
        {title, readable(time), readable(run.frontier[time]), time < run.expansions() ? verbatim("…") : path});
  }
  return rows;
}

void drawSearchCounts(Picture& picture, Rect box, const SearchView& view) {
  const Palette& colours = picture.colours();
  int method = -1;
  for (const Texts& cells : searchCounts(view)) {
    Rect row = box.cutTop(kSearchRowHeight);
    const bool chosen = method == std::to_underlying(view.method);
    if (chosen) picture.add(Shape{.box = row, .fill = colours.accent.faded(0.12), .radius = 6});
    row = row.inset(8, 0);
    const std::array columns{row.cutLeft(box.width * 0.31), row.cutLeft(box.width * 0.25), row.cutLeft(row.width / 2),
                             row};
    if (method >= 0) {
      const int time = std::min(view.time, view.searches->run(static_cast<SearchMethod>(method)).expansions());
      Rect bar = columns[1].inset(0, 3);
      picture.add(Shape{.box = bar.cutLeft(bar.width * time / view.searches->mostExpansions()),
                        .fill = rankColour(0.2).faded(0.4),
                        .radius = 3});
    }
    for (std::size_t column = 0; column < columns.size(); ++column) {
      picture.add(Label{.at = columns[column].inset(4, 0).at(column == 0 ? 0 : 1, 0.5),
                        .text = cells[column],
                        .colour = method < 0 ? colours.mutedInk : colours.ink,
                        .size = kCountsText,
                        .align = column == 0 ? Align::left : Align::right,
                        .bold = method < 0 || chosen,
                        .mostWidth = columns[column].width - 6});
    }
    ++method;
  }
}

}  // namespace stackyard::figures
