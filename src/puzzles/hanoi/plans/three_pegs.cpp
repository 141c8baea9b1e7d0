#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "puzzles/hanoi/graph.hpp"
#include "puzzles/hanoi/plans/constructions.hpp"
#include "puzzles/hanoi/plans/nested_plan.hpp"
#include "puzzles/hanoi/plans/towers.hpp"

namespace stackyard::hanoi {
namespace {

template <class Value>
using PerStation = std::array<Value, 3>;

/// Where the tower of smaller discs stands when a disc sets out, and when it arrives.
/// If these differ, the disc waits on the third station while the tower changes sides.
struct Crossing {
  int before = 0;
  int after = 0;
};

/// The end pegs of the largest disc, and the third peg that leaves the most routes between two of them that avoid the
/// other.
PerStation<int> chooseStations(const TaskAnalysis& analysis, Item largest) {
  const int from = analysis.startPeg[largest];
  const int to = analysis.goalPeg[largest];
  PerStation<int> best{};
  int mostWays = -1;
  for (const int third : pegsIn(analysis.component & ~only(from) & ~only(to))) {
    PerStation<int> order{from, to, third};
    std::ranges::sort(order);
    int ways = 0;
    do {
      ways += shortestWay(analysis.task.rules, ~only(order[2]), order[0], order[1]).empty() ? 0 : 1;
    } while (std::ranges::next_permutation(order).found);
    if (ways > mostWays) best = order;
    mostWays = std::max(mostWays, ways);
  }
  return best;
}

/// Whenever a disc moves, all smaller ones stand in a tower on one of three pegs, the stations. Where there are only
/// three pegs, every plan is of this form, and the cheapest crossing for each disc in turn gives the shortest.
class Stations {
 public:
  Stations(const TaskAnalysis& analysis, TransferStore& store)
      : analysis_(analysis),
        store_(store),
        largest_(analysis.unsettled.back()),
        pegs_(chooseStations(analysis, largest_)) {
    const Rules& rules = analysis.task.rules;
    for (int blocked = 0; blocked < 3; ++blocked) {
      for (const int from : pegsIn(analysis.component)) {
        for (const int to : pegsIn(analysis.component)) {
          walks_[blocked][from][to] = store.walk(shortestWay(rules, ~only(pegs_[blocked]), from, to));
        }
      }
    }
    const PegSet stations = only(pegs_[0]) | only(pegs_[1]) | only(pegs_[2]);
    std::optional<Towers> free;
    if (isClique(rules, stations)) free.emplace(store, rules.parallel, largest_ - 1, 3);
    towers_.resize(largest_);
    for (Item disc = 1; disc < largest_; ++disc) {
      for (const auto& [from, to] : {std::pair{0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}}) {
        towers_[disc][from][to] = free ? free->transfer(disc, stations, pegs_[from], pegs_[to]) : tower(disc, from, to);
      }
    }
  }

  std::vector<Part> plan() {
    const int from = analysis_.startPeg[largest_];
    const int to = analysis_.goalPeg[largest_];
    if (analysis_.isTower) return partsOf(tower(largest_, stationAt(from), stationAt(to)));

    const Half gathering = half(Side::start);
    const Half scattering = half(Side::goal);
    const Crossing crossing = cheapest(largest_, from, to, pointTo(gathering.steps), pointTo(scattering.steps)).first;

    std::vector<Part> parts = partsOfHalf(Side::start, gathering, crossing.before);
    std::ranges::reverse(parts);
    addCrossing(parts, largest_, from, to, crossing);
    const std::vector<Part> rest = partsOfHalf(Side::goal, scattering, crossing.after);
    parts.insert(parts.end(), rest.begin(), rest.end());
    return parts;
  }

 private:
  using Costs = PerStation<const Count*>;

  /// The best ways between one side's position and a tower on each station, for all discs but the largest.
  struct Half {
    PerStation<Count> steps;
    std::vector<PerStation<Crossing>> crossings;
  };

  static Costs pointTo(const PerStation<Count>& counts) { return {counts.data(), &counts[1], &counts[2]}; }

  [[nodiscard]] int stationAt(int peg) const { return static_cast<int>(std::ranges::find(pegs_, peg) - pegs_.begin()); }
  [[nodiscard]] const Count& stepsOf(const Part& part) const {
    return part.transfer == nullptr ? none_ : part.transfer->size.steps;
  }
  [[nodiscard]] Costs towersFrom(int discs, int station) const {
    const auto& towers = towers_[discs][station];
    return {&stepsOf(towers[0]), &stepsOf(towers[1]), &stepsOf(towers[2])};
  }
  [[nodiscard]] Costs towersTo(int discs, int station) const {
    const auto& towers = towers_[discs];
    return {&stepsOf(towers[0][station]), &stepsOf(towers[1][station]), &stepsOf(towers[2][station])};
  }

  /// The disc's one or two walks. One is null if the crossing is impossible.
  [[nodiscard]] std::pair<const Transfer*, const Transfer*> walksOf(int from, int to, Crossing crossing) const {
    const auto [before, after] = crossing;
    if (before == after) return {walks_[before][from][to], walks_[before][from][to]};
    const int halt = pegs_[3 - before - after];
    return {walks_[before][from][halt], walks_[after][halt][to]};
  }

  /// `before` and `after` are what the smaller discs take to reach each station, and to finish from it.
  [[nodiscard]] std::pair<Crossing, Count> cheapest(Item disc, int from, int to, Costs before, Costs after) const {
    std::pair<Crossing, Count> best;
    Count steps;
    for (const Crossing crossing : {Crossing{0, 0}, {1, 1}, {2, 2}, {0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}}) {
      const auto [first, second] = walksOf(from, to, crossing);
      if (first == nullptr || second == nullptr) continue;
      steps = *before[crossing.before];
      steps += *after[crossing.after];
      steps += first->size.steps;
      if (crossing.before != crossing.after) {
        steps += stepsOf(towers_[disc - 1][crossing.before][crossing.after]);
        steps += second->size.steps;
      }
      if (best.second != none_ && best.second <= steps) continue;
      best.first = crossing;
      std::swap(best.second, steps);
    }
    return best;
  }

  void addTower(std::vector<Part>& parts, int discs, int from, int to) const {
    if (discs > 0 && from != to) parts.push_back(towers_[discs][from][to]);
  }

  void addCrossing(std::vector<Part>& parts, Item disc, int from, int to, Crossing crossing) const {
    const auto [first, second] = walksOf(from, to, crossing);
    parts.push_back({.transfer = first, .offset = disc - 1});
    if (crossing.before == crossing.after) return;
    addTower(parts, disc - 1, crossing.before, crossing.after);
    parts.push_back({.transfer = second, .offset = disc - 1});
  }

  Part tower(Item disc, int from, int to) {
    const Crossing crossing =
        cheapest(disc, pegs_[from], pegs_[to], towersFrom(disc - 1, from), towersTo(disc - 1, to)).first;
    std::vector<Part> parts;
    addTower(parts, disc - 1, from, crossing.before);
    addCrossing(parts, disc, pegs_[from], pegs_[to], crossing);
    addTower(parts, disc - 1, crossing.after, to);
    return {.transfer = store_.composed({.discs = disc, .from = pegs_[from], .to = pegs_[to]}, std::move(parts))};
  }

  [[nodiscard]] int pegOn(Side side, Item disc) const {
    return (side == Side::start ? analysis_.startPeg : analysis_.goalPeg)[disc];
  }

  [[nodiscard]] Half half(Side side) const {
    Half half{.crossings = std::vector<PerStation<Crossing>>(largest_)};
    for (Item disc = 1; disc < largest_; ++disc) {
      const int peg = pegOn(side, disc);
      const Costs smaller = pointTo(half.steps);
      PerStation<Count> steps;
      for (int station = 0; station < 3; ++station) {
        auto best = peg == pegs_[station] ? std::pair(Crossing{station, station}, half.steps[station])
                    : side == Side::start ? cheapest(disc, peg, pegs_[station], smaller, towersTo(disc - 1, station))
                                          : cheapest(disc, pegs_[station], peg, towersFrom(disc - 1, station), smaller);
        half.crossings[disc][station] = best.first;
        steps[station] = std::move(best.second);
      }
      half.steps = std::move(steps);
    }
    return half;
  }

  /// From the tower on `station` outwards, which for the start is backwards in time.
  [[nodiscard]] std::vector<Part> partsOfHalf(Side side, const Half& half, int station) const {
    std::vector<Part> parts;
    for (Item disc = largest_ - 1; disc > 0; --disc) {
      const int peg = pegOn(side, disc);
      if (peg == pegs_[station]) continue;
      const Crossing crossing = half.crossings[disc][station];
      if (side == Side::start) {
        addTower(parts, disc - 1, crossing.after, station);
        const auto first = std::ssize(parts);
        addCrossing(parts, disc, peg, pegs_[station], crossing);
        std::reverse(parts.begin() + first, parts.end());
        station = crossing.before;
      } else {
        addTower(parts, disc - 1, station, crossing.before);
        addCrossing(parts, disc, pegs_[station], peg, crossing);
        station = crossing.after;
      }
    }
    return parts;
  }

  const TaskAnalysis& analysis_;
  TransferStore& store_;
  Item largest_;
  PerStation<int> pegs_;
  Count none_;
  /// By the station to keep off, and by the two end pegs.
  PerStation<std::array<std::array<const Transfer*, kMostPegs>, kMostPegs>> walks_{};
  /// By the number of discs, and by the two end stations.
  std::vector<PerStation<PerStation<Part>>> towers_;
};

}  // namespace

PlanPointer threePegPlan(const TaskAnalysis& analysis) {
  if (!analysis.sorted || std::popcount(analysis.component) < 3) return nullptr;
  TransferStore store;
  std::vector<Part> parts = Stations(analysis, store).plan();
  return nestedPlan(analysis.task.start, std::move(store), std::move(parts));
}

}  // namespace stackyard::hanoi
