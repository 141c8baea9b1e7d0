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

bool isPlaced(const Model& model, const Layout& layout, WagonCode code) {
  const Spot& spot = model.spot(code);
  const Track& track = layout.sidings[spot.siding];
  return spot.index < track.size && track.wagons[spot.index] == code;
}

/// About how many wagons must move before this one is in its spot.
int wagonsInTheWay(const Model& model, const Layout& layout, WagonCode code) {
  const Spot& spot = model.spot(code);
  const auto inFront = [code](const Track& track) {
    const auto found = std::ranges::find(track.codes(), code);
    return found == track.codes().end() ? 0 : static_cast<int>(track.codes().end() - found);
  };
  int wagons = 2 * std::max(0, layout.sidings[spot.siding].size - spot.index) + inFront(layout.headshunt);
  for (int siding = 0; siding < model.yard().sidingCount(); ++siding) {
    wagons += (siding == spot.siding ? 1 : 2) * inFront(layout.sidings[siding]);
  }
  return 1 + wagons + layout.headshunt.size;
}

/// Zero once the model's named wagons are all in their spots.
int distanceToSpots(const Model& model, const Layout& layout) {
  int distance = 0;
  for (WagonCode code = kFirstNamed; code < model.endOfCodes(); ++code) {
    if (!isPlaced(model, layout, code)) distance += wagonsInTheWay(model, layout, code);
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
