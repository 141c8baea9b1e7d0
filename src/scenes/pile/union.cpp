#include "scenes/pile/union.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <tuple>

#include "core/text.hpp"
#include "scenes/motion.hpp"
#include "scenes/paths.hpp"
#include "scenes/pile/selection.hpp"
#include "scenes/sorting.hpp"

namespace stackyard::pile {
namespace {

constexpr double kTrayHeight = 32;
constexpr double kLineOfText = 22;
constexpr double kLeastNodeHeight = 9;
/// In ems.
constexpr double kLongestNameShown = 7;

/// An arc's state. Each kind is drawn over those before it.
enum ArcKind : std::uint8_t { kGone, kLeft, kOnACycle, kOnTheChosenCycle, kArcKinds };

ArcKind kindOf(const UnionGraph& graph, Side side, Item tail, Item head, bool chosen) {
  if (!graph.hasArcs(side, tail)) return kGone;
  if (chosen) return kOnTheChosenCycle;
  return graph.component(tail) == graph.component(head) ? kOnACycle : kLeft;
}

void drawTray(Picture& picture, const Rect& box, int list, Text text) {
  picture.add(Shape{.box = box.inset(4, 3), .fill = picture.colours().well, .radius = 8});
  picture.add(Label{.at = box.centre(),
                    .text = std::move(text),
                    .colour = picture.colours().mutedInk,
                    .bold = true,
                    .mostWidth = box.width - 16});
  picture.add(Target{.box = box, .stack = list, .wholeStack = true, .anchor = box.at(0.5, 0.1)});
}

}  // namespace

/// The diagram's geometry: horizontal or vertical, whichever makes the names larger.
class UnionScene::Line {
 public:
  Line(const Rect& area, const std::vector<int>& ranks, double longestName) : area_(area), ranks_(ranks) {
    const auto count = static_cast<double>(std::max<std::size_t>(ranks.size(), 1));
    const double aspect = std::max(1.0, 0.6 + longestName * 0.5);
    const double heightAlong = std::min(34.0, area.width / count * 0.92 / aspect);
    const double heightDown = std::min(34.0, area.height / count * 0.86);
    down_ = heightDown > heightAlong * 1.1;
    height_ = down_ ? heightDown : heightAlong;
    width_ = std::min(height_ * aspect, area.width / 3);
    pitch_ = down_ ? std::min(area.height / count, 64.0) : std::min(area.width / count, width_ + 56);
    first_ = -(count - 1) / 2 * pitch_;
    // Many arcs share out a fixed number of straight pieces.
    mostPieces_ = static_cast<int>(std::clamp(6000 / count, 3.0, 28.0));
    depth_ = (down_ ? area.width - width_ : area.height - height_) / 2 - 4;
  }

  [[nodiscard]] Rect node(Item element) const { return Rect::around(at(along(element), 0), width_, height_); }
  [[nodiscard]] bool isFine() const { return height_ < kLeastNodeHeight; }

  /// Half an ellipse, above or left of the line for Gs.
  void drawArc(Picture& picture, Side side, Item tail, Item head, double weight, Colour colour) const {
    const double outwards = side == Side::start ? -1 : 1;
    const double inwards = (along(head) > along(tail) ? 1 : -1) * std::min(pitch_, down_ ? height_ : width_);
    const double from = along(tail) + 0.16 * inwards;
    const double to = along(head) - 0.16 * inwards;
    const double rise = depth_ * std::tanh(std::abs(to - from) * 0.55 / depth_) + (isFine() ? 0 : 4);
    const double base = (down_ ? width_ : height_) / 2 + 1;
    const int pieces = std::clamp(static_cast<int>(std::sqrt(std::abs(to - from) + rise)), 2, mostPieces_);
    std::vector<Point> points;
    points.reserve(pieces + 1);
    for (int piece = 0; piece <= pieces; ++piece) {
      const double angle = std::numbers::pi * piece / pieces;
      points.push_back(at(mix(from, to, (1 - std::cos(angle)) / 2), outwards * (base + rise * std::sin(angle))));
    }
    if (isFine()) {
      picture.polyline(points, 0.4 * weight, colour.faded(weight / 4));
      return;
    }
    const Point tip = points.back();
    while (points.size() > 2 && (points.back() - tip).length() < 4 + 2.5 * weight) points.pop_back();
    picture.polyline(points, weight, colour);
    picture.arrow(points.back(), tip, weight, colour);
  }

  [[nodiscard]] Text key(Side side) const {
    if (side == Side::start) {
      return down_ ? tr("Left: Gs, the start pile; a → b if a lies on b")
                   : tr("Above: Gs, the start pile; a → b if a lies on b");
    }
    return down_ ? tr("Right: Gf, the final pile, inverted; a → b if a carries b")
                 : tr("Below: Gf, the final pile, inverted; a → b if a carries b");
  }

 private:
  [[nodiscard]] double along(Item element) const { return first_ + ranks_[element] * pitch_; }
  [[nodiscard]] Point at(double along, double across) const {
    return area_.centre() + (down_ ? Point{across, along} : Point{along, across});
  }

  Rect area_;
  const std::vector<int>& ranks_;
  bool down_ = false;
  double width_ = 0;
  double height_ = 0;
  double pitch_ = 0;
  double first_ = 0;
  double depth_ = 0;
  int mostPieces_ = 0;
};

UnionScene::UnionScene(const Pile& puzzle) : GraphsScene(puzzle), ranks_(task().size()) {
  const UnionGraph whole(task(), {task().start().bottomUp, {}, {}});
  std::vector<Item> order = task().start().bottomUp;
  std::vector<double> keys(order.size());
  for (const Item element : order) keys[element] = whole.component(element) * kMostElements - element;
  sortByKey(order, keys);
  for (int rank = 0; rank < task().size(); ++rank) ranks_[order[rank]] = rank;
}

Text UnionScene::whyUnfit() const {
  std::size_t arcs = 0;
  for (const Side side : {Side::start, Side::goal}) {
    for (const std::vector<Item>& supports : task().pile(side).supports) arcs += supports.size();
  }
  constexpr std::size_t kMostArcs = 8000;
  return arcs > kMostArcs ? tr("More than {most} arcs would hide each other in one line.", readable(kMostArcs))
                          : Text();
}

void UnionScene::paint(Picture& picture, const Rect& area, const Moment& moment, const Marks& marks) const {
  if (marks.editing) {
    GraphsScene::paint(picture, area, moment, marks);
    return;
  }
  const Position& position = moment.moving() ? moment.before : moment.after;
  const UnionGraph graph(task(), position);
  const bool parks = moment.moving() && !moment.moves.empty() && moment.moves.front().to == kParked;
  const Item explained = parks ? moment.moves.front().item : selectionIn(marks);
  const std::vector<Item> cycle = explained == kUnstated ? std::vector<Item>() : graph.cycleThrough(explained);

  Rect rest = area;
  const double textHeight = std::min(kLineOfText, area.height / 9);
  const Rect lastLine = rest.cutBottom(textHeight);
  const Rect strip = rest.cutBottom(std::min(kTrayHeight, area.height / 4));
  Rect builtTray = Rect::around(strip.centre(), std::min(strip.width, 460.0), strip.height);
  const Rect parkedTray = builtTray.cutLeft(builtTray.width / 2);
  const std::optional<int> places = puzzle().places();
  const Text parked = readable(position[kParked].size());
  drawTray(picture, parkedTray, kParked,
           places ? tr("Places: {used} of {places} in use", parked, readable(*places))
                  : tr("Places: {used} in use", parked));
  drawTray(picture, builtTray, kBuilt, tr("Final pile: {built}", readable(position[kBuilt].size())));
  const auto write = [&picture](const Rect& box, Text text) {
    picture.add(Label{
        .at = box.centre(), .text = std::move(text), .colour = picture.colours().mutedInk, .mostWidth = box.width});
  };
  write(lastLine, verdict(graph, cycle, marks.still));
  Rect key = rest.cutTop(2 * std::min(textHeight, 17.0));
  const Line line(rest, ranks_, std::min(longestName(), kLongestNameShown));
  write(key.cutTop(key.height / 2), line.key(Side::start));
  write(key, line.key(Side::goal));
  picture.add(Target{.box = rest, .stack = kOnStart, .wholeStack = true, .anchor = rest.centre()});
  drawArcs(picture, line, graph, cycle);
  drawNodes(picture, line, listsIn(position), marks);

  const auto drawLifted = [&](Item element, Point centre) {
    const Rect node = line.node(element);
    picture.nextLayer();
    show(picture, marks, Rect::around(centre, std::max(node.width, 36.0), std::max(node.height, 20.0)), element,
         Appearance::lifted);
  };
  for (const Move& move : moment.moves) {
    const Rect from = move.from == kParked ? parkedTray : line.node(move.item);
    const Rect to = move.to == kParked ? parkedTray : builtTray;
    if (moment.moving()) drawLifted(move.item, mix(from.centre(), to.centre(), ease(moment.fraction)));
    if (marks.lastMove) picture.trail(bentPath(from.at(0.5, move.from == kParked ? 0 : 1), to.at(0.5, 0), 12), 2.5);
  }
  if (marks.held)
    drawLifted(marks.held->item, marks.pointer.value_or(line.node(marks.held->item).centre() - Point{0, 10}));
}

void UnionScene::drawArcs(Picture& picture, const Line& line, const UnionGraph& graph,
                          const std::vector<Item>& cycle) const {
  const Palette& colours = picture.colours();
  std::vector<Item> nextOnCycle(task().size(), kUnstated);
  for (std::size_t i = 0; i < cycle.size(); ++i) nextOnCycle[cycle[i]] = cycle[(i + 1) % cycle.size()];
  const std::array<Colour, kArcKinds> shades{mix(colours.stage, colours.mutedInk, 0.14),
                                             mix(colours.stage, colours.mutedInk, 0.75),
                                             mix(colours.stage, colours.bad, cycle.empty() ? 1 : 0.4), colours.bad};
  constexpr std::array kWeights{1.0, 1.2, 2.2, 3.2};
  std::array<std::vector<std::tuple<Side, Item, Item>>, kArcKinds> arcs;
  for (const Side side : {Side::start, Side::goal}) {
    for (Item tail = 0; tail < task().size(); ++tail) {
      for (const Item head : graph.heads(side, tail)) {
        arcs[kindOf(graph, side, tail, head, nextOnCycle[tail] == head)].emplace_back(side, tail, head);
      }
    }
  }
  if (line.isFine()) arcs[kGone].clear();
  for (std::size_t kind = 0; kind < arcs.size(); ++kind) {
    for (const auto& [side, tail, head] : arcs[kind])
      line.drawArc(picture, side, tail, head, kWeights[kind], shades[kind]);
  }
}

void UnionScene::drawNodes(Picture& picture, const Line& line, const std::vector<int>& lists,
                           const Marks& marks) const {
  for (Item element = 0; element < task().size(); ++element) {
    const Rect node = line.node(element);
    const int list = lists[element];
    if (list == kParked) {
      const Palette& colours = picture.colours();
      picture.add(Shape{.box = node.inset(-2), .fill = colours.ground, .radius = 4, .stroke = colours.mutedInk});
    }
    show(picture, marks, list == kParked ? node.inset(1) : node, element,
         list == kBuilt ? Appearance::ghost : Appearance::solid);
    if (element == marks.selected) drawRing(picture, node, picture.colours().ink);
    if (list != kBuilt)
      picture.add(
          Target{.box = node.inset(line.isFine() ? 0 : -2), .stack = list, .item = element, .anchor = node.centre()});
  }
}

Text UnionScene::verdict(const UnionGraph& graph, const std::vector<Item>& cycle, bool still) const {
  constexpr std::size_t kMostNamed = 12;
  if (cycle.empty()) {
    if (!graph.hasCycle()) return tr("No cycle is left, so nothing more needs parking");
    return still ? tr("Each lit cycle forces a parking") : tr("Each lit cycle forces a parking; select an element");
  }
  return tr("This cycle forces a parking: {elements}", namesOf(task(), cycle, kMostNamed));
}

}  // namespace stackyard::pile
