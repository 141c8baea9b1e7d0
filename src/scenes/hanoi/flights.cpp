#include "scenes/hanoi/flights.hpp"

#include <algorithm>

namespace stackyard::hanoi {
namespace {

template <class Visitor>
void forEachPegPlace(const Position& position, const Visitor& visit) {
  for (int peg = 0; peg < std::ssize(position); ++peg) {
    for (int level = 0; level < std::ssize(position[peg]); ++level) visit(position[peg][level], PegPlace{peg, level});
  }
}

/// Whether `upper` may rise, cruise and land in a lane above `lower` without meeting it.
bool canFlyAbove(const Flight& upper, const Flight& lower) {
  return (upper.from.peg != lower.from.peg || upper.from.level > lower.from.level) &&
         (upper.to.peg != lower.to.peg || upper.to.level > lower.to.level);
}

}  // namespace

int laneCount(const Hanoi& puzzle) {
  return puzzle.isParallel() ? std::clamp(puzzle.discs(), 1, puzzle.rules().pegs) : 1;
}

std::vector<Flight> flightsAt(const Hanoi& puzzle, const Moment& moment) {
  std::vector<Flight> flights(puzzle.discs());
  forEachPegPlace(moment.after, [&](Item disc, PegPlace pegPlace) { flights[disc - 1] = {disc, pegPlace, pegPlace}; });
  if (!moment.moving()) return flights;
  forEachPegPlace(moment.before, [&](Item disc, PegPlace pegPlace) { flights[disc - 1].from = pegPlace; });

  // Smaller discs take higher lanes. Where that would make two cross, or lanes run out, they fly in turn.
  const auto moves = static_cast<int>(moment.moves.size());
  bool together = moves <= laneCount(puzzle);
  for (int i = 0; together && i < moves; ++i) {
    Flight& flight = flights[moment.moves[i].item - 1];
    for (const Move& other : moment.moves) {
      if (other.item <= flight.disc) continue;
      ++flight.lane;
      together = together && canFlyAbove(flight, flights[other.item - 1]);
    }
  }
  for (int i = 0; i < moves; ++i) {
    Flight& flight = flights[moment.moves[i].item - 1];
    flight.fraction = together ? moment.fraction : std::clamp(moment.fraction * moves - i, 0.0, 1.0);
    if (!together) flight.lane = 0;
  }
  return flights;
}

}  // namespace stackyard::hanoi
