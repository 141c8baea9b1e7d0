#include "puzzles/pile/union_graph.hpp"

#include <algorithm>

#include "puzzles/pile/pile.hpp"

namespace stackyard::pile {

// Kosaraju's two walks find the strongly connected components.
UnionGraph::UnionGraph(const Task& task, const Position& position)
    : task_(task), lists_(listsIn(position)), components_(task.size(), kUnstated) {
  std::vector<bool> seen(task.size());
  std::vector<Item> finished;
  for (Item element = 0; element < task.size(); ++element) finish(element, seen, finished);
  std::ranges::reverse(finished);
  for (const Item element : finished) {
    if (components_[element] != kUnstated) continue;
    sizes_.push_back(0);
    claim(element);
  }
}

bool UnionGraph::hasArcs(Side side, Item element) const {
  return side == Side::start ? lists_[element] == kOnStart : lists_[element] != kBuilt;
}

const std::vector<Item>& UnionGraph::heads(Side side, Item element) const {
  return side == Side::start ? task_.start().supports[element] : task_.goal().loads[element];
}

void UnionGraph::finish(Item element, std::vector<bool>& seen, std::vector<Item>& finished) const {
  if (seen[element]) return;
  seen[element] = true;
  for (const Side side : {Side::start, Side::goal}) {
    if (!hasArcs(side, element)) continue;
    for (const Item head : heads(side, element)) finish(head, seen, finished);
  }
  finished.push_back(element);
}

void UnionGraph::claim(Item element) {
  components_[element] = static_cast<int>(sizes_.size()) - 1;
  ++sizes_.back();
  for (const Side side : {Side::start, Side::goal}) {
    for (const Item tail : side == Side::start ? task_.start().loads[element] : task_.goal().supports[element]) {
      if (components_[tail] == kUnstated && hasArcs(side, tail)) claim(tail);
    }
  }
}

std::vector<Item> UnionGraph::largestComponent() const {
  const auto largest = std::ranges::max_element(sizes_) - sizes_.begin();
  std::vector<Item> members;
  for (Item element = 0; element < task_.size(); ++element) {
    if (components_[element] == largest) members.push_back(element);
  }
  return members;
}

std::vector<Item> UnionGraph::cycleThrough(Item element) const {
  std::vector<Item> cameFrom(task_.size(), kUnstated);
  std::vector<Item> queue{element};
  for (std::size_t next = 0; next < queue.size() && cameFrom[element] == kUnstated; ++next) {
    const Item tail = queue[next];
    for (const Side side : {Side::start, Side::goal}) {
      for (const Item head : heads(side, tail)) {
        if (!hasArcs(side, tail) || cameFrom[head] != kUnstated) continue;
        cameFrom[head] = tail;
        queue.push_back(head);
      }
    }
  }
  if (cameFrom[element] == kUnstated) return {};
  std::vector<Item> cycle{cameFrom[element]};
  while (cycle.back() != element) cycle.push_back(cameFrom[cycle.back()]);
  std::ranges::reverse(cycle);
  return cycle;
}

}  // namespace stackyard::pile
