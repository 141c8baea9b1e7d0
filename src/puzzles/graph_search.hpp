#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "puzzles/state_graph.hpp"

namespace stackyard {

/// In the order of the `search` setting's choices.
enum class SearchMethod : std::uint8_t { breadthFirst, depthFirst, twoWay, aStar };

inline constexpr std::array kSearchTitles{phrase("Breadth-first"), phrase("Depth-first"), phrase("Two-way"),
                                          phrasec("search", "A*")};

/// The record of one search. To expand a vertex is to take it from the frontier, and unless it is a goal, to add its
/// neighbours there. Times count expansions, from 1.
struct SearchRun {
  static constexpr int kNever = std::numeric_limits<int>::max();

  struct Visit {
    int reachedAt = kNever;
    int expandedAt = kNever;
    /// The vertex that it was reached from; -1 where the search began.
    int parent = -1;
    /// Along its parents.
    int steps = 0;
    /// It was reached from a goal.
    bool backward = false;

    /// Whether it is in the frontier then.
    [[nodiscard]] bool waitsAt(int time) const { return reachedAt <= time && time < expandedAt; }
  };

  /// By vertex.
  std::vector<Visit> visits;
  /// The vertices as they were expanded.
  std::vector<int> order;
  /// The frontier's size at each time, from 0.
  std::vector<int> frontier;
  /// From the start to a goal; empty if there is no way.
  std::vector<int> path;

  [[nodiscard]] int expansions() const { return static_cast<int>(order.size()); }
};

/// The four textbook searches on a puzzle's state graph, recorded for teaching. The solvers don't use them.
class GraphSearches {
 public:
  static constexpr StateGraph::Limits kLimits{.vertices = 10'000, .arcs = 300'000, .items = 5'000'000};

  explicit GraphSearches(const Puzzle& puzzle) : graph_(puzzle, kLimits) {}

  /// Does a little more. Returns false once it is `done`, or the graph has passed a limit.
  bool prepare();
  /// Why the graph can't be searched; usually empty.
  [[nodiscard]] Text whyNot() const;
  [[nodiscard]] const StateGraph& graph() const { return graph_; }
  /// The members below need this.
  [[nodiscard]] bool done() const { return finished_ == std::ssize(runs_); }

  [[nodiscard]] const SearchRun& run(SearchMethod method) const { return runs_[std::to_underlying(method)]; }
  /// Of the search that takes longest.
  [[nodiscard]] int mostExpansions() const;
  /// The heuristic of A*. It is 0 at a goal and falls by at most 1 a step, so it is consistent and never too high.
  [[nodiscard]] int estimate(int vertex) const { return (misplaced_[vertex] + mostPlaced_ - 1) / mostPlaced_; }
  /// How the search works, and for A* what it estimates.
  [[nodiscard]] Text explain(SearchMethod method) const;

 private:
  /// Two priorities, the number of the entry, and the vertex. The least is taken first.
  using Entry = std::array<int, 4>;

  void begin(SearchRun& run);
  /// Returns whether the search goes on.
  bool expand(SearchRun& run);
  void reach(SearchRun& run, int vertex, int parent, bool backward);
  [[nodiscard]] SearchMethod method() const { return static_cast<SearchMethod>(finished_); }

  StateGraph graph_;
  // By vertex.
  std::vector<int> misplaced_;
  std::vector<int> isGoal_;
  std::vector<std::vector<int>> predecessors_;
  /// How many vertices' arcs have been followed for the predecessors.
  int reversed_ = 0;
  /// The most by which a step lowers `misplaced_`.
  int mostPlaced_ = 1;

  std::array<SearchRun, kSearchTitles.size()> runs_;
  int finished_ = 0;
  /// A heap, for the run under way. A vertex that was reached again has stale entries.
  std::vector<Entry> queue_;
  int entries_ = 0;
};

}  // namespace stackyard
