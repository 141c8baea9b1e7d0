#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/puzzle.hpp"
#include "scenes/picture.hpp"

namespace stackyard::figures {

/// Which part of a map fills which part of the screen.
struct Camera {
  Rect view;
  /// The place on the map that is in the middle of the view.
  Point centre;
  /// Pixels to a unit of the map.
  double scale = 1;

  [[nodiscard]] Point toScreen(Point place) const { return view.centre() + (place - centre) * scale; }
  [[nodiscard]] Point toMap(Point point) const { return centre + (point - view.centre()) * (1 / scale); }
  /// Whether anything within `reach` pixels of a point on the screen may be in view.
  [[nodiscard]] bool sees(Point point, double reach) const { return view.inset(-reach).contains(point); }
};

/// A position that is far enough from its neighbours to be drawn by itself.
struct Spot {
  /// On the screen.
  Point at;
  /// Empty where there is no room for one.
  std::string label;
};

/// A state graph with a place in the plane for each position.
class GraphMap {
 public:
  virtual ~GraphMap() = default;

  /// Does a little more of what must be done before the rest may be used. Returns false if nothing was left.
  virtual bool prepare() { return false; }
  /// Why there is no picture after all; usually empty.
  [[nodiscard]] virtual Text whyNot() const { return {}; }
  /// "243 positions, 363 edges"
  [[nodiscard]] virtual Text summary() const = 0;

  [[nodiscard]] virtual Rect bounds() const = 0;
  /// The length of an edge; a typical one, unless `hasEqualEdges`.
  [[nodiscard]] virtual double edgeLength() const = 0;
  [[nodiscard]] virtual bool hasEqualEdges() const { return false; }
  [[nodiscard]] virtual Point placeOf(const Position& position) const = 0;
  [[nodiscard]] virtual Position positionNear(Point place) const = 0;
  [[nodiscard]] virtual std::vector<Point> goals() const = 0;
  /// Whether the map holds the ways between its positions, for `wayTo`.
  [[nodiscard]] virtual bool knowsWays() const { return false; }
  /// The fewest steps from the start.
  [[nodiscard]] virtual std::vector<Step> wayTo(const Position& /*position*/) const { return {}; }

  /// Draws as much detail as is in view, and returns the positions to draw on top.
  virtual std::vector<Spot> drawEdges(Picture& picture, const Camera& camera) const = 0;
};

/// The Sierpinski triangle where the puzzle's graph is that or a part of it, and otherwise a laid-out graph.
std::unique_ptr<GraphMap> makeGraphMap(const Puzzle& puzzle);

/// A legal step from one position to the other; empty if there is none.
Step stepBetween(const Puzzle& puzzle, const Position& from, const Position& to);

/// What `GraphMap::summary` says of a graph whose edges are counted.
Text sizeInWords(const Count& positions, const Count& edges);

Colour edgeColour(const Palette& colours);
/// A one-way edge gets an arrowhead if it is long enough.
void drawEdge(Picture& picture, Point from, Point to, bool oneWay, Colour colour);

}  // namespace stackyard::figures
