#include "puzzles/shunt/search/two_way.hpp"

#include <algorithm>

namespace stackyard::shunt {
namespace {

constexpr std::string_view kTwoWayMethod = "bidirectional-search";
/// Listing more layouts that meet the goal would use up the time that the beam could spend on a shorter plan.
constexpr Tree::Index kMostGoals = 1'000'000;

}  // namespace

TwoWaySearch::TwoWaySearch(const Yard& yard, const Position& start, Job& job)
    : model_(yard),
      start_(start),
      job_(job),
      forward_{.tree = Tree(model_.keyWords(), job.budget().memory / 8 * 5)},
      backward_(forward_),
      room_(forward_.tree.room()) {
  forward_.tree.insert(model_.pack(model_.layoutOf(start)), kNoParent);
  forward_.layerEnd = 1;

  Layout goal;
  for (WagonCode code = kFirstNamed; code < model_.endOfCodes(); ++code) {
    Track& track = goal.sidings[model_.spot(code).siding];
    track.wagons[track.size++] = code;
  }
  addGoals(goal, 0, yard.wagonCount() - model_.namedCount());
  backward_.layerEnd = backward_.tree.size();
  for (Front* front : {&forward_, &backward_}) front->justVisited.assign(front->layerEnd, kUnstated);
}

/// Spreads the `spare` wagons over the sidings from this one on that may hold anything, in every way.
void TwoWaySearch::addGoals(Layout& layout, int siding, int spare) {
  if (backward_.tree.size() == kMostGoals) room_ = 0;
  if (!job_.spend() || outOfMemory()) return;
  if (spare == 0) {
    backward_.tree.insert(model_.pack(layout), kNoParent);
    return;
  }
  const Yard& yard = model_.yard();
  while (yard.goal[siding]) ++siding;
  int roomLater = 0;
  for (int later = siding + 1; later < yard.sidingCount(); ++later)
    roomLater += yard.goal[later] ? 0 : yard.sidings[later];

  Track& track = layout.sidings[siding];
  track.wagons.fill(kAnyWagon);
  // Of sidings that are interchangeable, the earlier is the fuller.
  const int twin = model_.twinBefore(siding);
  const int most = std::min(spare, twin == kUnstated ? yard.sidings[siding] : layout.sidings[twin].size);
  for (track.size = std::max(0, spare - roomLater); track.size <= most; ++track.size) {
    addGoals(layout, siding + 1, spare - track.size);
  }
  track.size = 0;
}

void TwoWaySearch::advance(std::uint64_t nodes) {
  const std::uint64_t deadline = job_.nodes() + nodes;
  while (!job_.stopped() && job_.nodes() < deadline && !outOfMemory()) {
    if (active_->next == active_->layerEnd) {
      endLayer();
    } else {
      expandNext();
    }
  }
}

void TwoWaySearch::expandNext() {
  Tree& own = active_->tree;
  const Tree& other = active_ == &forward_ ? backward_.tree : forward_.tree;
  const Tree::Index parent = active_->next++;
  model_.unpack(own.key(parent), layout_);
  const Tree::Index before = own.size();
  std::uint64_t neighbours = 0;
  const auto add = [&](int siding) {
    ++neighbours;
    if (!own.insert(model_.pack(layout_), parent)) return;
    active_->justVisited.push_back(static_cast<std::int8_t>(model_.isUnique(siding) ? siding : kUnstated));
  };
  model_.forEachNeighbour(layout_, add, active_->justVisited.front());
  active_->justVisited.pop_front();
  for (Tree::Index added = before; added < own.size(); ++added) {
    if (!other.find(own.key(added))) continue;
    meet(own.key(added));
    return;
  }
  job_.spend(1 + neighbours / 3);
}

void TwoWaySearch::meet(Key key) {
  Position position = start_;
  std::vector<Step> steps;
  model_.follow(routeFromRoot(forward_.tree, *forward_.tree.find(key)), position, steps);
  model_.follow(routeToRoot(backward_.tree, *backward_.tree.find(key)), position, steps);
  job_.offer(steps, kTwoWayMethod);
  job_.raiseBound(forward_.depth + backward_.depth + 1);
}

void TwoWaySearch::endLayer() {
  if (active_->waiting() == 0) {
    job_.report({.method = std::string(kTwoWayMethod),
                 .unsolvable = true,
                 .remark = "Search has tried every position that can be reached, and none meets the goal."});
    return;
  }
  active_->layerEnd = active_->tree.size();
  ++active_->depth;
  job_.raiseBound(forward_.depth + backward_.depth + 1);
  active_ = forward_.waiting() <= backward_.waiting() ? &forward_ : &backward_;
}

}  // namespace stackyard::shunt
