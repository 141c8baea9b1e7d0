#include "puzzles/hanoi/plans/towers.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/ranges.hpp"
#include "puzzles/hanoi/graph.hpp"
#include "puzzles/hanoi/lengths.hpp"

namespace stackyard::hanoi {
namespace {

// Beside the two end pegs, one spare each for the opening, the closing and the parked discs covers every case.
constexpr PegSet kDistinctPegs = firstPegs(5);

Splits::Model modelOf(Parallel parallel) {
  const auto lengthOnThreePegs = [parallel](int discs) {
    if (parallel == Parallel::simultaneous) return simultaneousLength(discs).toDouble();
    return (parallel == Parallel::batch ? batchLength(discs) : classicLength(discs)).toDouble();
  };
  const auto overlap = [parallel](int parked, int crossing) {
    return parked == 1 && parallel != Parallel::batch ? 0 : std::min(crossing, 2);
  };
  return {lengthOnThreePegs, overlap};
}

/// Keeps the shortest of the sequences passed to `consider`.
struct ShortestSequence {
  std::vector<Part> parts;
  Size size;

  void consider(std::initializer_list<Part> candidate) {
    if (contains(candidate, nullptr, &Part::transfer)) return;
    Size candidateSize = sizeOf(candidate);
    if (!parts.empty() && candidateSize >= size) return;
    parts = candidate;
    size = std::move(candidateSize);
  }
  [[nodiscard]] Part single() const { return parts.empty() ? Part{} : parts.front(); }
};

}  // namespace

Towers::Towers(TransferStore& store, Parallel parallel, int mostDiscs, int mostPegs)
    : store_(store), parallel_(parallel == Parallel::disjoint && mostPegs == 3 ? Parallel::none : parallel) {
  if (parallel_ != Parallel::none) splits_ = Splits(modelOf(parallel_), mostDiscs, mostPegs);
  // Only on three pegs is the recursion as deep as the tower is high. Built from below, it stays shallow.
  for (int discs = 1; discs <= mostDiscs && mostPegs == 3; ++discs) transfer(discs, firstPegs(3), 0, 1);
}

Part Towers::place(int discs, PegSet pegs, Ends ends) {
  const PegMap map = mapPegs({ends.from, ends.to, ends.opening, ends.closing}, pegs);
  const auto own = [&map](int peg) {
    return peg == kUnstated ? peg : static_cast<int>(std::ranges::find(map, peg) - map.begin());
  };
  const Ends ownEnds{.opening = own(ends.opening), .closing = own(ends.closing)};
  const int count = std::popcount(pegs);
  const auto [entry, isNew] = known_.try_emplace({discs, count, ownEnds.opening, ownEnds.closing});
  if (isNew) entry->second = build(discs, count, ownEnds);
  return {.transfer = entry->second, .pegs = map};
}

const Transfer* Towers::build(int discs, int pegs, Ends ends) {
  if (endsMatter() && ends.opening == kUnstated) return bestOfAllEnds(discs, pegs);
  const bool direct = ends.opening == kUnstated || (ends.opening == ends.to && ends.closing == ends.from);
  if (discs == 1 && direct) return store_.walk({0, 1});
  // A detour costs no step where its extra move joins another disc's.
  if (discs == 1) return ends.opening == ends.closing ? store_.walk({0, ends.opening, 1}) : nullptr;
  if (discs == 2 && direct && parallel_ == Parallel::simultaneous) {
    const Move smaller{.from = 0, .to = 1, .item = 1};
    const Step swap{{.from = 0, .to = 1, .item = 2}, {.from = 1, .to = 0, .item = 1}};
    return store_.written({.discs = 2}, std::array{Step{smaller}, swap, Step{smaller}});
  }
  return pegs == 2 ? nullptr : compose(discs, pegs, ends);
}

const Transfer* Towers::bestOfAllEnds(int discs, int pegs) {
  ShortestSequence best;
  for (const auto& [opening, closing] : {std::pair{2, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 3}}) {
    if (std::max(opening, closing) >= pegs) continue;
    best.consider({place(discs, firstPegs(pegs), {.opening = opening, .closing = closing})});
  }
  return best.single().transfer;
}

const Transfer* Towers::compose(int discs, int pegs, Ends ends) {
  const int parked = parkedOf(discs, pegs);
  ShortestSequence best;
  const auto tryCrossing = [&](int spare, int opening, int closing) {
    Part middle = place(discs - parked, firstPegs(pegs) & ~only(spare), {.opening = opening, .closing = closing});
    if (middle.transfer == nullptr) return;
    middle.offset = parked;
    // If a crossing of one step joined both flanks, disc 1 would move twice in it.
    const bool joinsBoth = middle.transfer->size.steps > 1;
    for (const bool joinsFirst : {true, false}) {
      Part first = flank(parked, pegs, {.to = spare, .opening = ends.opening}, {.from = 0, .to = opening}, joinsFirst);
      const Part last = flank(parked, pegs, {.from = spare, .closing = ends.closing}, {.from = closing, .to = 1},
                              joinsBoth || !joinsFirst);
      middle.joined = std::exchange(first.joined, false);
      best.consider({first, middle, last});
      if (joinsBoth || !endsMatter()) break;
    }
  };
  for (const int spare : pegsIn(firstPegs(endsMatter() ? pegs : 3) & kDistinctPegs & ~firstPegs(2))) {
    const PegSet others = firstPegs(pegs) & ~only(spare);
    for (const int opening : endsAmong(others & ~only(0))) {
      for (const int closing : endsAmong(others & ~only(1))) tryCrossing(spare, opening, closing);
    }
  }
  return best.parts.empty() ? nullptr : store_.composed({.discs = discs}, std::move(best.parts));
}

Part Towers::flank(int discs, int pegs, Ends ends, Move seam, bool mayJoin) {
  const bool before = ends.from == 0;
  ShortestSequence best;
  for (const int end : endsAmong(firstPegs(pegs) & ~only(before ? ends.to : ends.from))) {
    (before ? ends.closing : ends.opening) = end;
    Part part = place(discs, firstPegs(pegs), ends);
    part.joined = mayJoin && (before ? canJoin({.from = end, .to = ends.to}, seam)
                                     : canJoin(seam, {.from = ends.from, .to = end}));
    if (!endsMatter()) return part;
    best.consider({part});
  }
  return best.single();
}

int Towers::parkedOf(int discs, int pegs) const {
  if (pegs == 3 && parallel_ == Parallel::simultaneous) return std::max(1, discs - 2);
  return pegs == 3 || parallel_ == Parallel::none ? frameStewartSplit(discs, pegs) : splits_.parked(discs, pegs);
}

bool Towers::endsMatter() const { return parallel_ == Parallel::disjoint || parallel_ == Parallel::simultaneous; }

std::vector<int> Towers::endsAmong(PegSet pegs) const {
  return endsMatter() ? pegsIn(pegs & kDistinctPegs) : std::vector{kUnstated};
}

bool Towers::canJoin(const Move& earlier, const Move& later) const {
  if (!endsMatter()) return parallel_ == Parallel::batch;
  if (earlier.from == later.from || earlier.to == later.to || earlier.to == later.from) return false;
  return parallel_ == Parallel::simultaneous || earlier.from != later.to;
}

}  // namespace stackyard::hanoi
