#pragma once

#include <vector>

#include "puzzles/pile/task.hpp"

namespace stackyard::pile {

/// The union of Gs and the inverse of Gf, without the arcs that a position has already satisfied. An arc's tail must
/// move before its head.
class UnionGraph {
 public:
  UnionGraph(const Task& task, const Position& position);

  /// Whether the arcs that leave the element are still there: those of Gs, or those of the inverse of Gf.
  [[nodiscard]] bool hasArcs(Side side, Item element) const;
  [[nodiscard]] const std::vector<Item>& heads(Side side, Item element) const;

  /// Elements on a common cycle share a number, and no arc leads to a lower one.
  [[nodiscard]] int component(Item element) const { return components_[element]; }
  [[nodiscard]] bool hasCycle() const { return sizes_.size() < components_.size(); }
  [[nodiscard]] std::vector<Item> largestComponent() const;
  /// A shortest cycle from the element back to it, without its end; empty if there is none.
  [[nodiscard]] std::vector<Item> cycleThrough(Item element) const;

 private:
  void finish(Item element, std::vector<bool>& seen, std::vector<Item>& finished) const;
  void claim(Item element);

  const Task& task_;
  std::vector<int> lists_;
  std::vector<int> components_;
  std::vector<int> sizes_;
};

}  // namespace stackyard::pile
