#include "puzzles/bay/search/premarshal/nested/nested_search.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "puzzles/bay/search/premarshal/branch_and_bound.hpp"
#include "puzzles/bay/search/premarshal/sorting_bound.hpp"

namespace stackyard::bay::marshal {

NestedSearch::NestedSearch(const Task& task, Job& job, SharedTable& table)
    : task_(task),
      job_(job),
      table_(table),
      slice_(job),
      memo_(slice_, table),
      starts_(task),
      relaxed_(task, starts_, piles_, slice_, memo_) {}

void NestedSearch::boundStart() { BranchAndBound<SortingBound>(task_, job_, table_).boundStart(); }

/// A plan may lie beyond any of the starts, so they are visited in turn, each visit up to twice as long as the last.
Decision<Relocation> NestedSearch::decide(int moves, std::uint64_t nodes) {
  moves_ = moves;
  longestVisit_ = 1 + (nodes / 2);
  pauseAt_ = job_.nodes() + nodes;
  solved_ = false;
  plan_.clear();
  starts_.list(moves);
  int visits = starts_.size() == 0 ? kRefuted : 0;
  while (visits < kRefuted && !ended()) visits = visit(0, starts_.size(), visits, true);
  if (solved_) return {Answer::yes, Relocations(plan_.rbegin(), plan_.rend())};
  return {.answer = visits == kRefuted ? Answer::no : Answer::undecided};
}

Fingerprint NestedSearch::keyOfRange(int first, int end) const {
  constexpr unsigned kBits = 20;
  return Fingerprint::of((((((std::uint64_t{1} << kBits) + moves_) << kBits) + first) << kBits) + end);
}

/// Visits those starts of the range that have had no more than `visits`, and returns the fewest that any has had then.
/// The ranges form a binary tree, so that lanes can claim them. In the last range that is due, they meet.
int NestedSearch::visit(int first, int end, int visits, bool isLast) {
  const Fingerprint key = keyOfRange(first, end);
  if (const int known = memo_.count(key); known > visits) return known;
  int fewest = kRefuted;
  if (end - first == 1) {
    backwards_ = isLast && table_.goesBackwards();
    fewest = visitStart(first, visits);
  } else {
    const int middle = (first + end) / 2;
    std::pair sooner(first, middle);
    std::pair later(middle, end);
    if (table_.goesBackwards()) std::swap(sooner, later);
    if (table_.isClaimed(keyOfRange(sooner.first, sooner.second))) std::swap(sooner, later);
    const bool isLaterDue = memo_.count(keyOfRange(later.first, later.second)) <= visits;
    fewest = visit(sooner.first, sooner.second, visits, isLast && !isLaterDue);
    fewest = std::min(fewest, ended() ? visits : visit(later.first, later.second, visits, isLast));
  }
  if (fewest > visits) {
    memo_.raiseCount(key, fewest);
  } else {
    table_.claim(key);
  }
  return fewest;
}

int NestedSearch::visitStart(int index, int visits) {
  constexpr int kFirstVisitBits = 9;
  const std::uint64_t due = std::min(std::uint64_t{1} << std::min(kFirstVisitBits + visits, 40), longestVisit_);
  const std::uint64_t nodes = std::min(due, pauseAt_ - job_.nodes());
  job_.spend(2);
  slice_.begin(nodes);
  const PackedState start = starts_.load(index, piles_);
  solved_ = search(start, start.counts, moves_ - start.piled);
  if (!solved_ && !slice_.over()) return kRefuted;
  return solved_ || nodes < due ? visits : std::min(visits + 1, kRefuted - 1);
}

bool NestedSearch::search(const PackedState& state, ByteVector unmoved, int slack) {
  if (state.piled == 0) return true;
  unmoved = simd::min(unmoved, state.counts);
  if (!slice_.spend(1) || !relaxed_.sorts(state, unmoved, slack)) return false;
  // The state has another entry under the relaxed rules.
  return memo_.decide(state.key + Fingerprint::of(3), slack, [&] {
    if (!backwards_ && sortsByFixing(state, unmoved, slack)) return true;
    // The lowest piles first, as their stacks are the nearest to opening.
    for (int turn = 0; turn < task_.tiers && slack > 0; ++turn) {
      const int count = backwards_ ? task_.tiers - turn : 1 + turn;
      for (const int from : Lanes(byteMask(state.counts == bytesOf(count)))) {
        if (sortsByParking(state, unmoved, slack, from)) return true;
      }
    }
    return backwards_ && sortsByFixing(state, unmoved, slack);
  });
}

bool NestedSearch::sortsByFixing(const PackedState& state, ByteVector unmoved, int slack) {
  std::vector<std::array<int, 3>> moves;
  const std::uint64_t levels = piles_.levelsIn(state);
  for (const int from : Lanes(state.closedStacks())) {
    const int level = piles_.top(state, from);
    for (const int to : Lanes(state.openStacks() & byteMask(state.caps >= bytesOf(level)))) {
      moves.push_back({misfit(state, levels, to, level) + state.count(from), from, to});
    }
  }
  std::ranges::sort(moves);
  if (backwards_) std::ranges::reverse(moves);
  for (const auto [sortKey, from, to] : moves) {
    PackedState next = state;
    if (!next.fix(to, piles_.lift(next, from)) || !search(next, unmoved, slack)) continue;
    plan_.emplace_back(from, to);
    return true;
  }
  return false;
}

bool NestedSearch::sortsByParking(const PackedState& state, ByteVector unmoved, int slack, int from) {
  PackedState lifted = state;
  const int level = piles_.lift(lifted, from);
  unmoved = simd::min(unmoved, lifted.counts);
  // If the relaxed rules fail even with the container in the buffer, they fail wherever it is parked.
  PackedState buffered = lifted;
  buffered.addToBuffer(level);
  if (!relaxed_.sorts(buffered, unmoved, slack - 1)) return false;

  // Best is a high pile whose top is a little lower, so that the two can leave in a chain.
  std::vector<std::pair<int, int>> targets;
  for (const int to : Lanes(byteMask(state.rooms > state.counts) & ~(1U << from))) {
    const int top = state.count(to) == 0 ? 0 : piles_.top(state, to);
    targets.emplace_back((top <= level ? level - top : kMostLevels + top - level) - (4 * state.count(to)), to);
  }
  std::ranges::sort(targets);
  if (backwards_) std::ranges::reverse(targets);
  for (const auto& [sortKey, to] : targets) {
    PackedState next = lifted;
    const Piles::Undo undo = piles_.push(next, to, level);
    const bool sorted = search(next, unmoved, slack - 1);
    piles_.restore(undo);
    if (!sorted) continue;
    plan_.emplace_back(from, to);
    return true;
  }
  return false;
}

}  // namespace stackyard::bay::marshal
