#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/puzzle.hpp"

namespace stackyard {

/// The positions that can be reached from a puzzle's start, which is vertex 0, and the legal steps between them.
/// It is explored a step at a time, so that a page can spread the work over its frames.
class StateGraph {
 public:
  struct Limits {
    int vertices = 0;
    /// A step that can be taken back counts twice.
    int arcs = 0;
    /// Summed over the positions that all arcs lead to. It bounds time and memory where positions are large.
    int items = 0;
  };

  struct Edge {
    int from = 0;
    int to = 0;
    bool oneWay = false;
  };

  /// One more limit, since listing many more steps at once would stall a frame.
  static constexpr std::size_t kMostStepsFromOne = 1000;

  StateGraph(const Puzzle& puzzle, Limits limits);

  /// Does a little more. Returns false once the graph is whole or has passed a limit.
  bool explore();
  /// The limit that was passed, such as "5,000 positions"; otherwise empty.
  [[nodiscard]] const Text& limitPassed() const { return limitPassed_; }

  [[nodiscard]] const Puzzle& puzzle() const { return *puzzle_; }
  [[nodiscard]] int size() const { return static_cast<int>(positions_.size()); }
  [[nodiscard]] const Position& position(int vertex) const { return positions_[vertex]; }
  [[nodiscard]] std::optional<int> find(const Position& position) const;
  /// Each pair of neighbours once.
  [[nodiscard]] std::span<const Edge> edges() const { return edges_; }
  /// The vertices that an edge joins to this one, whichever way it runs. The first is on a shortest way from the start.
  [[nodiscard]] std::span<const int> neighbours(int vertex) const { return neighbours_[vertex]; }
  /// The vertices that its steps lead to, in the order of `Puzzle::legalSteps`.
  [[nodiscard]] std::span<const int> successors(int vertex) const { return successors_[vertex]; }

 private:
  int vertexOf(Position position);
  void addArc(int from, int to);

  std::shared_ptr<const Puzzle> puzzle_;
  Limits limits_;
  Text limitPassed_;
  std::vector<Position> positions_;
  std::unordered_map<std::string, int> vertices_;
  std::vector<Edge> edges_;
  // For each vertex, its neighbours and the edges that lead to them.
  std::vector<std::vector<int>> neighbours_;
  std::vector<std::vector<int>> incident_;
  std::vector<std::vector<int>> successors_;

  /// The vertex whose steps are being followed, and those still to follow.
  int current_ = -1;
  std::vector<Step> steps_;
  int arcs_ = 0;
  int items_ = 0;
};

}  // namespace stackyard
