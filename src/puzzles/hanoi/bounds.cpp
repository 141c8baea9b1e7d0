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

  [[nodiscard]] Count steps() const {
    switch (rules_.parallel) {
      case Parallel::none:
        return moves(pegs_);
      case Parallel::disjoint:
        return std::max(shared(moves(pegs_), pegs_ / 2), oneLiftAtATime());
      case Parallel::simultaneous:
        // With an extra peg, a step can be made a move at a time, for one more move for each swap or rotation.
        return std::max(shared(moves(pegs_ + 1), pegs_ + pegs_ / 2), oneLiftAtATime());
      case Parallel::batch:
        break;
    }
    const int mostMoves = rules_.isOrdered() ? pegs_ * (pegs_ - 1) / 2 : analysis_.active;
    return std::max(shared(moves(pegs_), mostMoves), oneMoveForEachDisc());
  }

 private:
  static Count shared(const Count& moves, int mostInAStep) { return (moves + (mostInAStep - 1)) / mostInAStep; }

  /// A bound on single moves, valid with this many pegs.
  [[nodiscard]] Count moves(int pegs) const {
    const int unsettled = static_cast<int>(analysis_.unsettled.size());
    const bool ordered = rules_.isOrdered();
    // Towers on three or four pegs have better bounds by theorem.
    const bool usesAllMove = ordered && pegs > (analysis_.isTower ? 4 : 3);
    const std::vector<Count> allMove = usesAllMove ? allMoveBounds(unsettled, pegs) : std::vector<Count>(unsettled + 1);
    Count sum;
    for (int from = 0; from < rules_.pegs; ++from) {
      for (int to = 0; to < rules_.pegs; ++to) {
        const int discs = discsByRoute_[from][to];
        Count bound = discs * trips_[from][to];
        if (discs > 0 && from != to && (ordered || analysis_.isTower)) {
          bound = std::max({bound, towerMoves(discs, pegs), 2 * allMove[discs - 1] + 1});
        }
        sum += bound;
      }
    }
    return std::max(sum, ordered && pegs == 3 ? allMoveBoundOnThreePegs(unsettled) : allMove[unsettled]);
  }

  [[nodiscard]] Count towerMoves(int discs, int pegs) const {
    if (rules_.isOrdered() && pegs <= 4) return frameStewartLength(discs, pegs);
    if (pegs > 3) return twiceEachWay(discs, pegs, rules_.tolerance);
    return rules_.rule == Rule::relaxed ? relaxedLength(discs) : bottleneckLength(discs, rules_.tolerance);
  }

  /// The most discs that go from one sorted tower to another and can be considered on their own.
  [[nodiscard]] int tallestTower() const {
    int tallest = 0;
    for (int from = 0; from < rules_.pegs && (rules_.isOrdered() || analysis_.isTower); ++from) {
      for (int to = 0; to < rules_.pegs; ++to) tallest = std::max(tallest, from == to ? 0 : discsByRoute_[from][to]);
    }
    return tallest;
  }

  [[nodiscard]] int longestTrip() const {
    int longest = 0;
    for (const Item disc : analysis_.unsettled) {
      longest = std::max(longest, trips_[analysis_.startPeg[disc]][analysis_.goalPeg[disc]]);
    }
    return longest;
  }

  /// For the models in which a step lifts at most one disc off each peg, and lands at most one there.
  [[nodiscard]] Count oneLiftAtATime() const {
    const int tower = tallestTower();
    int bound = std::max(longestTrip(), 2 * tower - 1);
    for (int peg = 0; peg < rules_.pegs; ++peg) {
      int leaving = 0;
      int arriving = 0;
      for (int other = 0; other < rules_.pegs; ++other) {
        leaving += discsByRoute_[peg][other];
        arriving += discsByRoute_[other][peg];
      }
      // The first disc can arrive for good only as the last one leaves.
      bound = std::max({bound, leaving, arriving, leaving + arriving - 1});
    }
    return pegs_ == 3 && rules_.isOrdered() ? std::max(Count(bound), simultaneousLength(tower)) : bound;
  }

  /// For batches, which are at least as many as the moves of any one disc.
  [[nodiscard]] Count oneMoveForEachDisc() const {
    const int tower = tallestTower();
    const bool crowded = rules_.isOrdered() && tower >= pegs_;
    const Count bound = std::max(longestTrip(), crowded ? 4 : std::min(tower, 2));
    return pegs_ == 3 && rules_.isOrdered() ? std::max(bound, batchLength(tower)) : bound;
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

Count lowerBound(const TaskAnalysis& analysis) {
  return analysis.unsettled.empty() ? Count() : Bounds(analysis).steps();
}

}  // namespace stackyard::hanoi
