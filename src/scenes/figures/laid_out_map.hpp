#pragma once

#include "scenes/figures/graph_map.hpp"
#include "scenes/figures/stress_layout.hpp"

namespace stackyard::figures {

/// The graph of any puzzle that has few enough positions.
class LaidOutMap final : public GraphMap {
 public:
  explicit LaidOutMap(const Puzzle& puzzle);

  bool prepare() override;
  [[nodiscard]] Text whyNot() const override;
  [[nodiscard]] Text summary() const override;
  [[nodiscard]] Rect bounds() const override;
  [[nodiscard]] double edgeLength() const override { return 1; }
  [[nodiscard]] Point placeOf(const Position& position) const override;
  [[nodiscard]] Position positionNear(Point place) const override;
  [[nodiscard]] std::vector<Point> goals() const override;
  [[nodiscard]] bool knowsWays() const override { return true; }
  [[nodiscard]] std::vector<Step> wayTo(const Position& position) const override;
  std::vector<Spot> drawEdges(Picture& picture, const Camera& camera) const override;

 private:
  StateGraph graph_;
  std::vector<int> goals_;
  /// How many vertices have been tested for being a goal.
  int tested_ = 0;
  std::optional<StressLayout> layout_;
  /// By edge. No camera changes them, and working them out would take much of a frame.
  std::vector<double> angles_;
};

}  // namespace stackyard::figures
