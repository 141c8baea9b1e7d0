#include "puzzles/hanoi/bounds.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/text.hpp"
#include "puzzles/hanoi/graph.hpp"
#include "puzzles/hanoi/lengths.hpp"

namespace stackyard::hanoi {
namespace {

template <class Value>
using PerRoute = std::array<std::array<Value, kMostPegs>, kMostPegs>;

/// The fewest moves, at least one, in which a lone disc gets from peg to peg; 0 if it can't.
PerRoute<int> tripLengths(const Rules& rules) {
  PerRoute<int> lengths{};
  for (int from = 0; from < rules.pegs; ++from) {
    PegSet reached = 0;
    PegSet fresh = rules.arcs[from];
    for (int moves = 1; fresh != 0; ++moves) {
      reached |= fresh;
      for (const int peg : pegsIn(std::exchange(fresh, 0))) {
        lengths[from][peg] = moves;
        fresh |= rules.arcs[peg] & ~reached;
      }
    }
  }
  return lengths;
}

/// A lower bound on the length of any sequence of classic moves on three pegs that moves each of the discs.
Count allMoveBoundOnThreePegs(int discs) { return discs < 2 ? discs : (Count(1) << (discs - 2)) + 1; }

/// The same on more pegs, for each number of discs.
std::vector<Count> allMoveBounds(int mostDiscs, int pegs) {
  // The recurrence never picks more discs than this for three pegs, so larger counts get a cheap, weaker bound.
  constexpr int kMostOnThreePegs = 256;
  std::vector<Count> fewer(mostDiscs + 1);
  for (int discs = 1; discs <= mostDiscs; ++discs) {
    fewer[discs] = discs > kMostOnThreePegs ? fewer[discs - 1] + 1 : allMoveBoundOnThreePegs(discs);
  }
  for (int count = 4; count <= pegs; ++count) {
    std::vector<Count> bounds(mostDiscs + 1);
    for (int discs = 1, large = 1; discs <= mostDiscs; ++discs) {
      const auto boundWith = [&](int largest) {
        const Count& small = bounds[discs - largest];
        return small + std::min(small + largest, fewer[(largest + 1) / 2] + largest / 2);
      };
      bounds[discs] = std::max(bounds[discs - 1] + 1, boundWith(large));
      for (int more = large + 1, most = std::min(large + 2, discs); more <= most; ++more) {
        Count bound = boundWith(more);
        if (bound < bounds[discs]) continue;
        bounds[discs] = std::move(bound);
        large = more;
      }
    }
    fewer = std::move(bounds);
  }
  return fewer;
}

/// Before the largest disc's first move, and after its last, all but a few of the others must move twice.
int twiceEachWay(int discs, int pegs, int tolerance) {
  const int others = discs - 1;
  const int movingOnce = std::min(others, (pegs - 1) * tolerance - 1);
  return 2 * (2 * others - movingOnce) + 1;
}

/// Of two equal bounds, the first.
Bound stronger(const Bound& first, const Bound& second) { return second.steps > first.steps ? second : first; }

class Bounds {
 public:
  explicit Bounds(const TaskAnalysis& analysis)
      : analysis_(analysis),
        rules_(analysis.task.rules),
        // A disc that leaves the component never comes back.
        pegs_(analysis.component == 0 ? rules_.pegs : std::max(3, std::popcount(analysis.component))),
        trips_(tripLengths(rules_)) {
    for (const Item disc : analysis.unsettled) ++discsByRoute_[analysis.startPeg[disc]][analysis.goalPeg[disc]];
  }

  [[nodiscard]] Bound steps() const {
    switch (rules_.parallel) {
      case Parallel::none:
        return moves(pegs_);
      case Parallel::disjoint:
        return stronger(shared(moves(pegs_), pegs_ / 2), oneLiftAtATime());
      case Parallel::simultaneous:
        // With an extra peg, a step can be made a move at a time, for one more move for each swap or rotation.
        return stronger(oneLiftAtATime(), shared(moves(pegs_ + 1), pegs_ + pegs_ / 2));
      case Parallel::batch:
        break;
    }
    const int mostMoves = rules_.isOrdered() ? pegs_ * (pegs_ - 1) / 2 : analysis_.active;
    return stronger(oneMoveForEachDisc(), shared(moves(pegs_), mostMoves));
  }

 private:
  static Bound shared(const Bound& moves, int mostInAStep) {
    return {(moves.steps + (mostInAStep - 1)) / mostInAStep, mostInAStep == 1 ? moves.kind : BoundKind::movesInAStep};
  }

  /// A bound on single moves, valid with this many pegs.
  [[nodiscard]] Bound moves(int pegs) const {
    const int unsettled = static_cast<int>(analysis_.unsettled.size());
    const bool ordered = rules_.isOrdered();
    // Towers on three or four pegs have better bounds by theorem.
    const bool usesAllMove = ordered && pegs > (analysis_.isTower ? 4 : 3);
    const std::vector<Count> allMove = usesAllMove ? allMoveBounds(unsettled, pegs) : std::vector<Count>(unsettled + 1);
    const auto centre = ordered && pegs == 4 ? centreOfStar(rules_, analysis_.component) : std::nullopt;
    Bound sum;
    for (int from = 0; from < rules_.pegs; ++from) {
      for (int to = 0; to < rules_.pegs; ++to) {
        const int discs = discsByRoute_[from][to];
        if (discs == 0) continue;
        Bound bound{discs * trips_[from][to], BoundKind::trips};
        if (from != to && (ordered || analysis_.isTower)) {
          bound = stronger(stronger(bound, towerMoves(discs, pegs)), {2 * allMove[discs - 1] + 1, BoundKind::allMove});
          if (centre && from != centre && to != centre)
            bound = stronger(bound, {starLength(discs), BoundKind::starTower});
        }
        const bool onlyTrips = sum.kind == BoundKind::trips && bound.kind == BoundKind::trips;
        sum.kind = sum.steps == 0 || onlyTrips ? bound.kind : BoundKind::groups;
        sum.steps += bound.steps;
      }
    }
    return stronger(
        sum, {ordered && pegs == 3 ? allMoveBoundOnThreePegs(unsettled) : allMove[unsettled], BoundKind::allMove});
  }

  [[nodiscard]] Bound towerMoves(int discs, int pegs) const {
    if (rules_.isOrdered() && pegs <= 4) {
      return {frameStewartLength(discs, pegs), pegs == 3 ? BoundKind::classicTower : BoundKind::fourPegTower};
    }
    if (pegs > 3) return {twiceEachWay(discs, pegs, rules_.tolerance), BoundKind::twiceEachWay};
    if (rules_.rule == Rule::relaxed) return {relaxedLength(discs), BoundKind::relaxedTower};
    return {bottleneckLength(discs, rules_.tolerance), BoundKind::bottleneckTower};
  }

  /// The most discs that go from one sorted tower to another and can be considered on their own.
  [[nodiscard]] int tallestTower() const {
    int tallest = 0;
    for (int from = 0; from < rules_.pegs && (rules_.isOrdered() || analysis_.isTower); ++from) {
      for (int to = 0; to < rules_.pegs; ++to) tallest = std::max(tallest, from == to ? 0 : discsByRoute_[from][to]);
    }
    return tallest;
  }

  [[nodiscard]] Bound longestTrip() const {
    int longest = 0;
    for (const Item disc : analysis_.unsettled) {
      longest = std::max(longest, trips_[analysis_.startPeg[disc]][analysis_.goalPeg[disc]]);
    }
    return {longest, BoundKind::longestTrip};
  }

  /// For the models in which a step lifts at most one disc off each peg, and lands at most one there.
  [[nodiscard]] Bound oneLiftAtATime() const {
    const int tower = tallestTower();
    int lifts = 2 * tower - 1;
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      int leaving = 0;
      int arriving = 0;
      for (int other = 0; other < rules_.pegs; ++other) {
        leaving += discsByRoute_[peg][other];
        arriving += discsByRoute_[other][peg];
      }
      // The first disc can arrive for good only as the last one leaves.
      lifts = std::max({lifts, leaving, arriving, leaving + arriving - 1});
    }
    const Bound bound = stronger(longestTrip(), {lifts, BoundKind::oneLift});
    const bool hasTheorem = pegs_ == 3 && rules_.isOrdered();
    return stronger(bound, {hasTheorem ? simultaneousLength(tower) : 0, BoundKind::simultaneousTower});
  }

  /// For batches, which are at least as many as the moves of any one disc.
  [[nodiscard]] Bound oneMoveForEachDisc() const {
    const int tower = tallestTower();
    const bool crowded = rules_.isOrdered() && tower >= pegs_;
    const bool hasTheorem = pegs_ == 3 && rules_.isOrdered();
    const Bound bound = stronger(longestTrip(), {hasTheorem ? batchLength(tower) : 0, BoundKind::batchTower});
    return stronger(bound, {crowded ? 4 : std::min(tower, 2), BoundKind::fewBatches});
  }

  const TaskAnalysis& analysis_;
  const Rules& rules_;
  int pegs_;
  PerRoute<int> trips_;
  /// How many unsettled discs there are, by start peg and goal peg.
  PerRoute<int> discsByRoute_{};
};

}  // namespace

std::optional<Text> whyUnreachable(const TaskAnalysis& analysis) {
  const PerRoute<int> trips = tripLengths(analysis.task.rules);
  for (auto disc = analysis.unsettled.rbegin(); disc != analysis.unsettled.rend(); ++disc) {
    const int from = analysis.startPeg[*disc];
    const int to = analysis.goalPeg[*disc];
    if (trips[from][to] > 0) continue;
    if (from == to) {
      return tr("Disc {disc} must leave {peg}, and the graph has no way back.", *disc, letterName(from));
    }
    return tr("Disc {disc} must get from {from} to {to}, and the graph has no way there.", *disc, letterName(from),
              letterName(to));
  }
  return std::nullopt;
}

bool isExactOnThreePegs(const TaskAnalysis& analysis) {
  const Rules& rules = analysis.task.rules;
  const bool oneAtATime = rules.parallel == Parallel::none || rules.parallel == Parallel::disjoint;
  return rules.isOrdered() && oneAtATime && std::popcount(analysis.component) == 3;
}

Bound lowerBound(const TaskAnalysis& analysis) {
  return analysis.unsettled.empty() ? Bound() : Bounds(analysis).steps();
}

}  // namespace stackyard::hanoi
