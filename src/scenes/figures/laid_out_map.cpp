#include "scenes/figures/laid_out_map.hpp"

#include "core/text.hpp"

namespace stackyard::figures {
namespace {

constexpr StateGraph::Limits kLimits{.vertices = 5000, .arcs = 300'000, .items = 5'000'000};
/// More would take too long to draw, and merge into a blot anyway.
constexpr int kMostEdgesDrawn = 12'500;
constexpr std::size_t kMostEdgesWithHeads = 2000;
constexpr double kPixelsPerLabel = 9000;

}  // namespace

LaidOutMap::LaidOutMap(const Puzzle& puzzle) : graph_(puzzle, kLimits) {}

bool LaidOutMap::prepare() {
  if (graph_.explore()) return true;
  if (!graph_.limitPassed().empty()) return false;
  if (tested_ < graph_.size()) {
    if (graph_.puzzle().isGoal(graph_.position(tested_))) goals_.push_back(tested_);
    ++tested_;
    return true;
  }
  if (!layout_) layout_.emplace(graph_);
  if (layout_->improve()) return true;
  angles_.clear();
  for (const StateGraph::Edge& edge : graph_.edges())
    angles_.push_back((layout_->places()[edge.to] - layout_->places()[edge.from]).angle());
  return false;
}

Text LaidOutMap::whyNot() const {
  if (graph_.limitPassed().empty()) return {};
  return tr("This state graph is too large to draw: it has more than {limit}.", graph_.limitPassed());
}

Text LaidOutMap::summary() const { return sizeInWords(graph_.size(), graph_.edges().size()); }

Rect LaidOutMap::bounds() const {
  Point least = layout_->places()[0];
  Point most = least;
  for (const Point place : layout_->places()) {
    least = {std::min(least.x, place.x), std::min(least.y, place.y)};
    most = {std::max(most.x, place.x), std::max(most.y, place.y)};
  }
  return Rect::around(mix(least, most, 0.5), std::max(most.x - least.x, 2.0), std::max(most.y - least.y, 2.0));
}

Point LaidOutMap::placeOf(const Position& position) const {
  return layout_->places()[graph_.find(position).value_or(0)];
}

Position LaidOutMap::positionNear(Point place) const {
  const std::span<const Point> places = layout_->places();
  const auto nearest = std::ranges::min_element(places, {}, [place](Point other) { return (other - place).length(); });
  return graph_.position(static_cast<int>(nearest - places.begin()));
}

std::vector<Point> LaidOutMap::goals() const {
  std::vector<Point> places;
  places.reserve(goals_.size());
  for (const int vertex : goals_) places.push_back(layout_->places()[vertex]);
  return places;
}

std::vector<Step> LaidOutMap::wayTo(const Position& position) const {
  std::vector<Step> steps;
  for (int vertex = graph_.find(position).value_or(0); vertex != 0;) {
    const int before = graph_.neighbours(vertex).front();
    steps.push_back(stepBetween(graph_.puzzle(), graph_.position(before), graph_.position(vertex)));
    vertex = before;
  }
  std::ranges::reverse(steps);
  return steps;
}

std::vector<Spot> LaidOutMap::drawEdges(Picture& picture, const Camera& camera) const {
  const auto onScreen = [&](int vertex) { return camera.toScreen(layout_->places()[vertex]); };
  std::vector<int> inView;
  const std::span<const StateGraph::Edge> edges = graph_.edges();
  for (int index = 0; index < std::ssize(edges); ++index) {
    const Point from = onScreen(edges[index].from);
    const Point half = (onScreen(edges[index].to) - from) * 0.5;
    if (camera.view.inset(-std::abs(half.x), -std::abs(half.y)).contains(from + half)) inView.push_back(index);
  }
  const std::size_t stride = inView.size() / kMostEdgesDrawn + 1;
  // The more edges there are, the fainter each is, so that dense parts keep their texture.
  const double opacity = std::clamp(18 / std::sqrt(1.0 + static_cast<double>(inView.size())), 0.3, 1.0);
  const Colour colour = edgeColour(picture.colours()).faded(opacity);
  // For the vertices too, and a search's marks on them.
  picture.reserve(inView.size() / stride + 2 * static_cast<std::size_t>(graph_.size()));
  for (std::size_t index = 0; index < inView.size(); index += stride) {
    const StateGraph::Edge& edge = edges[inView[index]];
    const Point from = onScreen(edge.from);
    const Point to = onScreen(edge.to);
    if (inView.size() < kMostEdgesWithHeads) {
      drawEdge(picture, from, to, edge.oneWay, colour);
    } else {
      const Rect box = Rect::around(mix(from, to, 0.5), (to - from).length(), 1);
      picture.add(Shape{.box = box, .fill = colour, .angle = angles_[inView[index]]});
    }
  }
  if (stride > 1) {
    picture.add(Label{.at = camera.view.at(0, 1) + Point{16, -8},
                      .text = tr("Zoom in to see every edge"),
                      .colour = picture.colours().mutedInk,
                      .size = 11,
                      .align = Align::left,
                      .mostWidth = camera.view.width - 32});
  }

  inView.clear();
  for (int vertex = 0; vertex < graph_.size(); ++vertex) {
    if (camera.sees(onScreen(vertex), 40)) inView.push_back(vertex);
  }
  const bool roomy = static_cast<double>(inView.size()) * kPixelsPerLabel < camera.view.width * camera.view.height;
  std::vector<Spot> spots;
  spots.reserve(inView.size());
  for (const int vertex : inView) {
    std::string label = roomy ? writePosition(graph_.puzzle(), graph_.position(vertex)) : "";
    if (textWidth(label, 11) > camera.scale * 0.6) label.clear();
    spots.push_back({.at = onScreen(vertex), .label = std::move(label)});
  }
  return spots;
}

}  // namespace stackyard::figures
