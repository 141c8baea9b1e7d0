#pragma once

#include "puzzles/pile/union_graph.hpp"
#include "scenes/pile/graphs.hpp"

namespace stackyard::pile {

/// The union of Gs and the inverse of Gf as an arc diagram: the elements in a line, with one graph on each side of it.
/// The cycles that are left are lit. It is edited as the two graphs are.
class UnionScene final : public GraphsScene {
 public:
  explicit UnionScene(const Pile& puzzle);

  [[nodiscard]] Text whyUnfit() const override;

 private:
  class Line;

  void paint(Picture& picture, const Rect& area, const Moment& moment, const Marks& marks) const override;
  void drawArcs(Picture& picture, const Line& line, const UnionGraph& graph, const std::vector<Item>& cycle) const;
  void drawNodes(Picture& picture, const Line& line, const std::vector<int>& lists, const Marks& marks) const;
  [[nodiscard]] Text verdict(const UnionGraph& graph, const std::vector<Item>& cycle, bool still) const;

  /// For each element its place in the line, where only arcs that close a cycle run backwards.
  std::vector<int> ranks_;
};

}  // namespace stackyard::pile
