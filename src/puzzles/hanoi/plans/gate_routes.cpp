#include "puzzles/hanoi/plans/gate_routes.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "puzzles/hanoi/graph.hpp"

namespace stackyard::hanoi {

bool GateRoutes::suit(const Rules& rules, PegSet pegs) {
  return std::popcount(pegs) == 4 || (std::popcount(pegs) > 4 && !cycleOf(rules, pegs).empty());
}

GateRoutes::GateRoutes(TransferStore& store, const Rules& rules, PegSet pegs, std::span<const int> start,
                       std::span<const int> goal)
    : store_(store),
      pegs_(pegsIn(pegs)),
      discs_(static_cast<int>(start.size()) - 1),
      placements_(rules, pegs, start, goal) {
  for (const int to : pegs_) {
    for (const int from : pegs_) ways_[from][to] = shortestWay(rules, pegs, from, to);
  }
}

Part GateRoutes::route(int discs, Trip whole) {
  while (std::ssize(levels_) <= discs) addLevel();

  // One pass down finds the trips and one pass up builds them, since a recursion would be as deep as the tower is high.
  partFor(discs, whole);
  for (int fewer = discs; fewer > 0; --fewer) {
    for (const auto& [trip, transfer] : levels_[fewer].transfers) {
      if (transfer == nullptr) partsOf(fewer, trip);
    }
  }
  for (int fewer = 1; fewer <= discs; ++fewer) {
    for (auto& [trip, transfer] : levels_[fewer].transfers) {
      if (transfer == nullptr) transfer = build(fewer, trip);
    }
  }
  return partFor(discs, whole);
}

void GateRoutes::addLevel() {
  const int discs = static_cast<int>(levels_.size());
  const std::vector<Placement>& level = placements_.of(discs);
  const std::size_t size = level.size();
  std::vector<double> distances(size * size);
  Level added{.choices = std::vector<std::vector<std::uint8_t>>(size)};
  for (const Placement& placement : level)
    added.layouts.push_back(store_.layout(placement.peg, levels_.back().layouts[placement.rest]));
  levels_.push_back(std::move(added));
  for (std::size_t target = 0; target < size; ++target) {
    if (!isSolvedFor(level[target])) continue;
    const std::vector<double> remaining = distancesTo(discs, target);
    const std::size_t stride = placements_.of(discs - 1).size();
    for (std::size_t source = 0; source < size; ++source)
      distances[target * size + source] = remaining[level[source].peg * stride + level[source].rest];
    for (std::size_t last = target; !placements_.cycle().empty() && level[last].turned != target;
         last = level[last].turned) {
      for (std::size_t source = 0; source < size; ++source)
        distances[level[last].turned * size + level[source].turned] = distances[last * size + source];
    }
  }
  distances_ = std::move(distances);

  // Only comparisons matter, and lengths outgrow a double.
  constexpr double kLarge = 0x1p512;
  if (std::ranges::max(distances_) < kLarge) return;
  for (double& distance : distances_) distance /= kLarge;
  oneMove_ /= kLarge;
}

std::vector<double> GateRoutes::distancesTo(int discs, std::size_t index) {
  const Placement& target = placements_.of(discs)[index];
  const std::vector<Placement>& below = placements_.of(discs - 1);
  const std::size_t size = below.size();
  std::vector<double> remaining((pegs_.back() + 1) * size, std::numeric_limits<double>::infinity());
  std::vector<std::uint8_t>& choices = levels_[discs].choices[index];
  choices.resize(remaining.size());
  std::copy_n(&distances_[target.rest * size], size, &remaining[target.peg * size]);
  for (std::size_t moves = 1; moves < pegs_.size(); ++moves) {
    for (const int peg : pegs_) {
      const std::vector<int>& way = ways_[peg][target.peg];
      if (way.size() != moves + 1) continue;
      for (std::size_t gate = 0; gate < size; ++gate) {
        if (!below[gate].isGate || (below[gate].pegs & (only(peg) | only(way[1]))) != 0) continue;
        const double onward = oneMove_ + remaining[way[1] * size + gate];
        const double* toGate = &distances_[gate * size];
        double* least = &remaining[peg * size];
        for (std::size_t source = 0; source < size; ++source) {
          if (toGate[source] + onward >= least[source]) continue;
          least[source] = toGate[source] + onward;
          choices[peg * size + source] = static_cast<std::uint8_t>(gate);
        }
      }
    }
  }
  return remaining;
}

bool GateRoutes::isSolvedFor(const Placement& target) const {
  return placements_.cycle().empty() || target.peg == pegs_.front();
}

Part GateRoutes::partFor(int discs, Trip trip) {
  if (trip.first == trip.second) return {};
  const std::vector<Placement>& level = placements_.of(discs);
  Part part;
  while (!isSolvedFor(level[trip.second])) {
    trip = {level[trip.first].turned, level[trip.second].turned};
    const PegMap before = part.pegs;
    for (const int peg : pegs_) part.pegs[placements_.cycle()[peg]] = before[peg];
  }
  part.transfer = levels_[discs].transfers[trip];
  return part;
}

std::vector<Part> GateRoutes::partsOf(int discs, Trip trip) {
  const Placement& target = placements_.of(discs)[trip.second];
  const std::size_t stride = placements_.of(discs - 1).size();
  std::vector<Part> parts;
  int rest = placements_.of(discs)[trip.first].rest;
  for (int peg = placements_.of(discs)[trip.first].peg; peg != target.peg;) {
    const int gate = levels_[discs].choices[trip.second][peg * stride + rest];
    const int next = ways_[peg][target.peg][1];
    parts.push_back(partFor(discs - 1, {std::exchange(rest, gate), gate}));
    parts.push_back({.transfer = store_.walk({std::exchange(peg, next), next}), .offset = discs - 1});
  }
  parts.push_back(partFor(discs - 1, {rest, target.rest}));
  std::erase_if(parts, [](const Part& part) { return part.transfer == nullptr; });
  return parts;
}

const Transfer* GateRoutes::build(int discs, Trip trip) {
  const Placement& source = placements_.of(discs)[trip.first];
  const Placement& target = placements_.of(discs)[trip.second];
  Effect effect{.discs = discs, .from = source.peg, .to = target.peg};
  if (source.aboveTower > 0 || target.aboveTower > 0) effect.end = levels_[discs].layouts[trip.second];
  return store_.composed(effect, partsOf(discs, trip));
}

}  // namespace stackyard::hanoi
