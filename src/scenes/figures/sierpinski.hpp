#pragma once

#include "puzzles/hanoi/hanoi.hpp"
#include "scenes/figures/graph_map.hpp"

namespace stackyard::figures {

/// The graph of three classic pegs, for any number of discs. Nothing is stored: the largest disc's peg picks a third
/// of the triangle, the next disc's a third of that, and so on. The triangle has a side of 1 and its centre at the
/// origin, and each position lies at the centre of its smallest triangle.
class Sierpinski final : public GraphMap {
 public:
  /// Null unless the puzzle's graph is the triangle, or the part of it that forbidden arcs leave.
  static std::unique_ptr<GraphMap> of(const Puzzle& puzzle);

  explicit Sierpinski(const hanoi::Task& task) : rules_(task.rules), discs_(task.discs), goal_(task.goal) {}

  [[nodiscard]] Text summary() const override;
  [[nodiscard]] Rect bounds() const override;
  [[nodiscard]] double edgeLength() const override { return std::ldexp(1.0, -discs_); }
  [[nodiscard]] bool hasEqualEdges() const override { return true; }
  [[nodiscard]] Point placeOf(const Position& position) const override;
  [[nodiscard]] Position positionNear(Point place) const override;
  [[nodiscard]] std::vector<Point> goals() const override { return {placeOf(goal_)}; }
  std::vector<Spot> drawEdges(Picture& picture, const Camera& camera) const override;

 private:
  struct Cell;

  void drawCell(Picture& picture, const Camera& camera, const Cell& cell, std::string& pegs,
                std::vector<Spot>& spots) const;

  hanoi::Rules rules_;
  int discs_;
  Position goal_;
};

}  // namespace stackyard::figures
