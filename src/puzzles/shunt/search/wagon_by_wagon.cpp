#include "puzzles/shunt/search/wagon_by_wagon.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <tuple>

#include "core/text.hpp"
#include "puzzles/shunt/search/tree.hpp"

namespace stackyard::shunt {
namespace {

constexpr std::string_view kWagonByWagonMethod = "wagon-by-wagon";

bool isFilled(const Layout& layout, const Spot& spot) {
  const Track& track = layout.sidings[spot.siding];
  return spot.index < track.size && track.wagons[spot.index] == spot.code;
}

/// For each siding, a bit for each spot that holds what it should.
using FilledSpots = std::array<std::uint64_t, kMostSidings>;

/// About how many wagons must move before the spot has the nearest wagon for it that fills no other.
int wagonsInTheWay(const Model& model, const Layout& layout, const Spot& spot, const FilledSpots& filled) {
  int nearest = 2 * kMostWagons;
  const auto search = [&](const Track& track, std::uint64_t taken, int weight) {
    for (int index = 0; index < track.size; ++index) {
      if (track.wagons[index] == spot.code && (taken >> static_cast<unsigned>(index) & 1U) == 0)
        nearest = std::min(nearest, weight * (track.size - index));
    }
  };
  search(layout.headshunt, 0, 1);
  for (int siding = 0; siding < model.yard().sidingCount(); ++siding) {
    search(layout.sidings[siding], filled[siding], siding == spot.siding ? 1 : 2);
  }
  return 1 + 2 * std::max(0, layout.sidings[spot.siding].size - spot.index) + nearest + layout.headshunt.size;
}

/// Zero once the model's spots are all filled.
int distanceToSpots(const Model& model, const Layout& layout) {
  FilledSpots filled{};
  for (const Spot& spot : model.spots()) {
    if (isFilled(layout, spot)) filled[spot.siding] |= std::uint64_t{1} << static_cast<unsigned>(spot.index);
  }
  int distance = 0;
  for (const Spot& spot : model.spots()) {
    if (!isFilled(layout, spot)) distance += wagonsInTheWay(model, layout, spot, filled);
  }
  return distance;
}

/// Zero at the goal.
int distanceToGoal(const Model& model, const Layout& layout) {
  int distance = distanceToSpots(model, layout) + layout.headshunt.size;
  for (int siding = 0; siding < model.yard().sidingCount(); ++siding) {
    const auto& train = model.yard().goal[siding];
    if (train) distance += 2 * std::max(0, layout.sidings[siding].size - static_cast<int>(train->size()));
  }
  return distance;
}

/// Best-first search to a layout at distance zero. False if there is none, or the budget runs out.
bool approach(Model& model, int (*distanceOf)(const Model&, const Layout&), Position& position,
              std::vector<Step>& steps, Job& job) {
  constexpr int kGreed = 2;
  Layout layout = model.layoutOf(position);
  if (distanceOf(model, layout) == 0) return true;
  Tree tree(model.keyWords(), job.budget().memory / 4);
  tree.insert(model.pack(layout), kNoParent);
  // Priority, steps so far, and place in the tree.
  using Entry = std::tuple<int, int, Tree::Index>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  for (open.emplace(0, 0, 0); !open.empty();) {
    const auto [priority, depth, parent] = open.top();
    open.pop();
    model.unpack(tree.key(parent), layout);
    Tree::Index arrival = kNoParent;
    model.forEachNeighbour(layout, [&](int /*siding*/) {
      job.spend();
      if (!tree.insert(model.pack(layout), parent)) return;
      const int distance = distanceOf(model, layout);
      if (distance == 0) arrival = tree.size() - 1;
      open.emplace(depth + 1 + kGreed * distance, depth + 1, tree.size() - 1);
    });
    if (arrival != kNoParent) {
      model.follow(routeFromRoot(tree, arrival), position, steps);
      return true;
    }
    if (job.stopped() || tree.full()) return false;
  }
  job.report({.method = std::string(kWagonByWagonMethod),
              .unsolvable = true,
              .remark = model.namedCount() == 1 ? tr("Search has tried every position that can be reached, and none "
                                                     "has even the first of the goal's wagons in place.")
                                                : tr("Search has tried every position that can be reached, and none "
                                                     "has all of the goal's wagons in place.")});
  return false;
}

}  // namespace

void placeWagonByWagon(const Yard& yard, const Position& start, Job& job) {
  Position position = start;
  std::vector<Step> steps;
  Model whole(yard);
  for (int named = 1; named < whole.namedCount(); ++named) {
    Model part(yard, named);
    if (!approach(part, distanceToSpots, position, steps, job)) return;
  }
  if (approach(whole, distanceToGoal, position, steps, job)) job.offer(steps, kWagonByWagonMethod);
}

}  // namespace stackyard::shunt
