#include "puzzles/pile/search/congestion_bound.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <ranges>
#include <utility>

#include "puzzles/pile/conflicts.hpp"
#include "puzzles/pile/union_graph.hpp"

namespace stackyard::pile {

CongestionBound::CongestionBound(const Task& task, const Position& start)
    : task_(task),
      cleared_(downThenUp(task.goal(), task.start())),
      component_(UnionGraph(task, start).largestComponent()),
      loads_(task.size()) {}

std::uint64_t CongestionBound::advance() {
  if (nextSource_ < component_.size()) routeFrom(component_[nextSource_++]);
  if (nextSource_ == component_.size()) endRound();
  return 1 + component_.size() / 8;
}

/// The cost of routing through the element, which rises steeply with its load. Integers give the same routes on every
/// machine.
std::uint64_t CongestionBound::costAt(Item element) const {
  constexpr std::uint64_t kLevelAtMeanLoad = 32;
  constexpr std::uint64_t kHighestLevel = 400;
  const std::uint64_t size = component_.size();
  const std::uint64_t level =
      std::min(kHighestLevel, 1 + kLevelAtMeanLoad * (loads_[element] + 4 * size) / (totalLoad_ / size + 4 * size));
  return level * level * level * level * level * level;
}

/// Dijkstra's algorithm with costs on the vertices, so the first route to reach an element is its cheapest.
void CongestionBound::routeFrom(Item source) {
  struct Stop {
    Item element;
    /// An index into `stops`.
    int previous;
    /// The routes that pass it or end there.
    int routes;
  };
  ElementSet unseen(task_.size(), component_);
  ElementSet unrouted = unseen;
  ElementSet fresh;
  std::vector<Stop> stops{{.element = source, .previous = 0, .routes = 0}};
  using Entry = std::pair<std::uint64_t, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  for (open.emplace(0, 0); !open.empty();) {
    const auto [distance, index] = open.top();
    open.pop();
    const Item element = stops[index].element;
    if (!unrouted.has(element)) continue;
    // Whatever a built element rests on is built too, so those routes end here.
    stops[index].routes = 1 + unrouted.countShared(task_.goal().below[element]);
    for (ElementSet* rest : {&unrouted, &unseen}) {
      rest->remove(element);
      *rest -= task_.goal().below[element];
    }
    fresh = cleared_[element];
    fresh &= unseen;
    unseen -= fresh;
    fresh.forEach([&](Item next) {
      open.emplace(distance + costAt(next), static_cast<int>(stops.size()));
      stops.push_back({.element = next, .previous = index, .routes = 0});
    });
  }
  for (const Stop& stop : stops | std::views::drop(1) | std::views::reverse) {
    stops[stop.previous].routes += stop.routes;
    loads_[stop.element] += stop.routes;
    totalLoad_ += stop.routes;
  }
}

void CongestionBound::endRound() {
  nextSource_ = 0;
  ++rounds_;
  const std::uint64_t half = component_.size() / 2;
  const std::uint64_t cut = rounds_ * half * (component_.size() - half);
  std::vector<std::uint64_t> busiest = loads_;
  std::ranges::sort(busiest, std::greater());
  int places = 0;
  for (std::uint64_t carried = 0; carried < cut;) carried += busiest[places++];
  leastPlaces_ = std::max(leastPlaces_, places);
}

}  // namespace stackyard::pile
