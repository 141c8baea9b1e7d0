#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include "puzzles/hanoi/graph.hpp"
#include "puzzles/hanoi/lengths.hpp"
#include "puzzles/hanoi/plans/constructions.hpp"
#include "puzzles/hanoi/plans/gate_routes.hpp"
#include "puzzles/hanoi/plans/nested_plan.hpp"
#include "puzzles/hanoi/plans/towers.hpp"

namespace stackyard::hanoi {
namespace {

/// In place of a tower's peg: the discs lie as in the task's start or goal.
constexpr int kAsGiven = -1;

/// Bringing some consecutive discs from one arrangement to another, over some of the pegs.
struct Subproblem {
  Item smallest;
  Item largest;
  PegSet pegs;
  int from;
  int to;

  [[nodiscard]] int discs() const { return largest - smallest + 1; }
};

/// The Frame–Stewart idea for any positions and any connected graph: the small discs are parked on a peg that the
/// others can do without, because none of them starts or ends there and the graph holds together without it.
class Parking {
 public:
  /// With `usesGates`, a tower that has four pegs to itself takes its route through gates.
  Parking(const TaskAnalysis& analysis, TransferStore& store, bool usesGates)
      : analysis_(analysis),
        rules_(analysis.task.rules),
        store_(store),
        usesGates_(usesGates),
        towers_(store, rules_.parallel, analysis.active, std::popcount(analysis.component)) {
    const int pegs = std::popcount(analysis.component);
    // With a choice of pegs to park on and a line of three at the bottom, fewer discs should cross at once.
    isStar_ = std::popcount(removablePegs(analysis.component)) == pegs - 1;
    const auto alongLine = [](int discs) { return (Count::power(3, discs) - 1).toDouble(); };
    if (isStar_) starSplits_ = Splits({alongLine, [](int, int) { return 0; }}, analysis.active, pegs);
  }

  std::vector<Part> plan() {
    if (analysis_.isTower)
      return partsOf(whole({1, analysis_.active, analysis_.component, analysis_.from(), analysis_.to()}));
    std::vector<Part> parts;
    for (std::vector<Subproblem> open{{1, analysis_.active, analysis_.component, kAsGiven, kAsGiven}}; !open.empty();) {
      Subproblem subproblem = open.back();
      open.pop_back();
      while (subproblem.discs() > 0 && source(subproblem, subproblem.largest) == target(subproblem, subproblem.largest))
        --subproblem.largest;
      if (subproblem.discs() == 1 ||
          (subproblem.discs() > 1 && subproblem.from != kAsGiven && subproblem.to != kAsGiven)) {
        parts.push_back(whole(subproblem));
      } else if (subproblem.discs() > 1) {
        const std::vector<Subproblem> smaller = divide(subproblem);
        open.insert(open.end(), smaller.rbegin(), smaller.rend());
      }
    }
    return parts;
  }

 private:
  [[nodiscard]] int source(const Subproblem& subproblem, Item disc) const {
    return subproblem.from == kAsGiven ? analysis_.startPeg[disc] : subproblem.from;
  }
  [[nodiscard]] int target(const Subproblem& subproblem, Item disc) const {
    return subproblem.to == kAsGiven ? analysis_.goalPeg[disc] : subproblem.to;
  }

  /// The pegs whose loss leaves the others connected.
  PegSet removablePegs(PegSet pegs) {
    const auto [entry, isNew] = removablePegs_.try_emplace(pegs);
    if (!isNew) return entry->second;
    for (const int peg : pegsIn(pegs)) {
      const PegSet others = pegs & ~only(peg);
      if (componentOf(rules_, others, std::countr_zero(others)) == others) entry->second |= only(peg);
    }
    return entry->second;
  }

  /// The largest disc to park, so that the larger ones neither start on `before` nor end on `after`.
  [[nodiscard]] Item lastParked(const Subproblem& subproblem, int before, int after) const {
    const int pegs = std::popcount(subproblem.pegs);
    const int ideal = isStar_ && pegs > 3 ? starSplits_.parked(subproblem.discs(), pegs)
                                          : frameStewartSplit(subproblem.discs(), pegs);
    Item disc = subproblem.largest;
    while (disc >= subproblem.smallest + ideal && source(subproblem, disc) != before &&
           target(subproblem, disc) != after)
      --disc;
    return disc;
  }

  std::vector<Subproblem> divide(const Subproblem& subproblem) {
    const auto [smallest, largest, pegs, from, to] = subproblem;
    int spare = kUnstated;
    Item parked = largest;
    for (const int peg : pegsIn(removablePegs(pegs))) {
      const Item last = lastParked(subproblem, peg, peg);
      if (last < parked) spare = peg;
      parked = std::min(parked, last);
    }
    if (spare != kUnstated) {
      return {{smallest, parked, pegs, from, spare},
              {parked + 1, largest, pegs & ~only(spare), from, to},
              {smallest, parked, pegs, spare, to}};
    }
    // The pegs form a line, and the largest disc goes from end to end. It halts while the parked discs change ends.
    const int near = source(subproblem, largest);
    const int far = target(subproblem, largest);
    const int halt = std::countr_zero(rules_.arcs[near] & pegs);
    parked = lastParked(subproblem, far, near);
    return {{smallest, parked, pegs, from, far},
            {parked + 1, largest, pegs & ~only(far), from, halt},
            {smallest, parked, pegs, far, near},
            {parked + 1, largest, pegs & ~only(near), halt, to},
            {smallest, parked, pegs, near, to}};
  }

  /// A subproblem with one disc, or from tower to tower.
  Part whole(const Subproblem& subproblem) {
    const int from = source(subproblem, subproblem.largest);
    const int to = target(subproblem, subproblem.largest);
    const int discs = subproblem.discs();
    const auto [entry, isNew] = known_.try_emplace({discs, static_cast<int>(subproblem.pegs), from, to});
    if (isNew) entry->second = build({1, discs, subproblem.pegs, from, to});
    Part part = entry->second;
    part.offset = subproblem.smallest - 1;
    return part;
  }

  Part build(const Subproblem& subproblem) {
    const auto [smallest, discs, pegs, from, to] = subproblem;
    if (discs == 1) return {.transfer = store_.walk(shortestWay(rules_, pegs, from, to))};
    if (isClique(rules_, pegs)) return towers_.transfer(discs, pegs, from, to);
    if (usesGates_ && discs <= kMostDiscsInDetail && std::popcount(pegs) == 4) {
      const std::vector tallest(std::min(analysis_.active, kMostDiscsInDetail) + 1, from);
      return routes_.try_emplace(pegs, store_, rules_, pegs, tallest, tallest).first->second.tower(discs, from, to);
    }
    std::vector<Part> parts;
    for (const Subproblem& smaller : divide(subproblem)) parts.push_back(whole(smaller));
    return {.transfer = store_.composed({.discs = discs, .from = from, .to = to}, std::move(parts))};
  }

  const TaskAnalysis& analysis_;
  const Rules& rules_;
  TransferStore& store_;
  bool usesGates_;
  Towers towers_;
  bool isStar_ = false;
  Splits starSplits_;
  std::map<PegSet, PegSet> removablePegs_;
  std::map<PegSet, GateRoutes> routes_;
  /// By discs, pegs and the two end pegs.
  std::map<std::array<int, 4>, Part> known_;
};

PlanPointer planByParking(const TaskAnalysis& analysis, bool usesGates) {
  if (!analysis.sorted || std::popcount(analysis.component) < 4 || !analysis.task.rules.isReversible()) return nullptr;
  TransferStore store;
  std::vector<Part> parts = Parking(analysis, store, usesGates).plan();
  return nestedPlan(analysis.task.start, std::move(store), std::move(parts));
}

}  // namespace

PlanPointer parkingPlan(const TaskAnalysis& analysis) { return planByParking(analysis, false); }

PlanPointer gatesPlan(const TaskAnalysis& analysis) {
  const Rules& rules = analysis.task.rules;
  if (!analysis.sorted) return nullptr;
  const bool isFree = freePegsOf(analysis) != 0;
  if (!GateRoutes::suit(rules, analysis.component)) return isFree ? nullptr : planByParking(analysis, true);
  // There, parking does as well.
  if (isFree && (analysis.isTower || analysis.active > kMostDiscsInDetail)) return nullptr;
  TransferStore store;
  const auto inPlay = [&](const std::vector<int>& pegs) { return std::span(pegs).first(analysis.active + 1); };
  const Part whole = GateRoutes(store, rules, analysis.component, inPlay(analysis.startPeg), inPlay(analysis.goalPeg))
                         .fromStartToGoal();
  return nestedPlan(analysis.task.start, std::move(store), partsOf(whole));
}

}  // namespace stackyard::hanoi
