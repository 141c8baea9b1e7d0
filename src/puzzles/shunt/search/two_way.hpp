#pragma once

#include <cstdint>
#include <deque>

#include "puzzles/shunt/search/tree.hpp"
#include "search/job.hpp"

namespace stackyard::shunt {

/// Breadth-first search from the start and from every layout that meets the goal, until the two meet. Each layer
/// that it completes raises the job's lower bound, and running out of layouts proves the yard unsolvable.
class TwoWaySearch {
 public:
  TwoWaySearch(const Yard& yard, const Position& start, Job& job);

  /// Goes on for about that many nodes.
  void advance(std::uint64_t nodes);

 private:
  struct Front {
    Tree tree;
    /// For each layout that waits, the siding that it needn't visit: a second visit gives nothing new.
    std::deque<std::int8_t> justVisited;
    /// The layouts before `next` are expanded, and those before `layerEnd` lie within `depth` steps.
    Tree::Index next = 0;
    Tree::Index layerEnd = 0;
    int depth = 0;

    [[nodiscard]] Tree::Index waiting() const { return tree.size() - next; }
  };

  [[nodiscard]] bool outOfMemory() const { return forward_.tree.size() + backward_.tree.size() >= room_; }
  void addGoals(Layout& layout, int siding, int spare);
  void expandNext();
  void meet(Key key);
  void endLayer();

  Model model_;
  const Position& start_;
  Job& job_;
  Front forward_;
  Front backward_;
  Front* active_ = &forward_;
  std::size_t room_;
  Layout layout_;
};

}  // namespace stackyard::shunt
