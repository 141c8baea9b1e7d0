#pragma once

#include <cstdint>
#include <functional>
#include <queue>
#include <vector>

#include "puzzles/bay/search/block/best_plan.hpp"
#include "puzzles/bay/search/block/bound.hpp"

namespace stackyard::bay::block {

/// The exact search. A state includes the crane's place, and no two stacks are taken to be alike.
class AStar {
 public:
  AStar(const Task& task, Job& job, BestPlan& best);

  /// False once its memory is full.
  [[nodiscard]] bool canAdvance() const { return spent_.size() < mostNodes_; }
  /// Goes on for about that many nodes, unless one expansion would take more, and then raises the bound.
  void advance(std::uint64_t nodes);

 private:
  struct Open {
    Score bound;
    int node = MoveTree::kRoot;
    /// The bound includes that of `movesNeeded_`.
    bool refined = false;

    /// The least bound comes first, and among equals the newest node.
    bool operator<(const Open& other) const { return bound != other.bound ? bound > other.bound : node < other.node; }
  };

  [[nodiscard]] bool isOpen() const { return !open_.empty() && best_.isBeatenBy(open_.top().bound); }
  [[nodiscard]] static Fingerprint keyOf(const State& state);
  /// False if the job ended before all the children were seen.
  bool expand(Open open);
  void visit(const Open& parent, int from, int to);

  const Task& task_;
  Job& job_;
  BestPlan& best_;
  Bound bound_;
  /// How many moves are proven to follow these, from a search that is too slow for every child. It may be empty.
  std::function<int(const Moves& moves)> movesNeeded_;
  const State start_;
  State state_;
  State child_;
  std::size_t mostNodes_;
  MoveTree tree_;
  /// By node.
  std::vector<Amount> spent_;
  /// The cheapest node of each state, plus one.
  TranspositionTable cheapest_;
  std::priority_queue<Open> open_;
};

}  // namespace stackyard::bay::block
