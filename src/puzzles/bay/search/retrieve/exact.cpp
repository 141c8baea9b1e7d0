#include "puzzles/bay/search/retrieve/exact.hpp"

#include <utility>

#include "puzzles/bay/retrieve.hpp"

namespace stackyard::bay::retrieval {
namespace {

static_assert(ExactSearch::kLongestPlan <= Memo::kMostSlack);
constexpr std::size_t kMostRemovalBoundBytes = std::size_t{1} << 20U;
constexpr int kPlentyOfStacks = 3;

}  // namespace

ExactSearch::ExactSearch(const Retrieve& puzzle, WorkSlice& slice, SharedTable& table)
    : store_(puzzle),
      slice_(slice),
      memo_(slice, table),
      removalBound_(store_, slice, kMostRemovalBoundBytes),
      path_(store_.stacks(), 1),
      containers_(puzzle.containerCount()),
      blockers_(puzzle.badlyPlacedCount(puzzle.start())) {}

Decision<Relocation> ExactSearch::decide(int length) {
  // The recursion uses two positions for each relocation and for each removed container.
  path_.resize(2 * (length + containers_ + 4));
  store_.loadStart(path_[0]);
  plan_.clear();
  if (clears<Rules::exact>(path_[0], length - blockers_)) return {Answer::yes, {plan_.rbegin(), plan_.rend()}};
  return {.answer = slice_.over() ? Answer::undecided : Answer::no};
}

bool ExactSearch::mayClear(BayView bay, int slack) {
  if (store_.restricted() && !clears<Rules::lenient>(bay.child(), slack)) return false;
  return clears<Rules::relaxed>(bay, slack);
}

void ExactSearch::removeEasyBlockers(BayView bay) const {
  for (Top due = bay.due(); earliest(due) != kNever; due = bay.due()) {
    if (bay.countAccepting(store_[due].rank) < kPlentyOfStacks) return;
    store_.remove(bay, store_[due].stack);
  }
}

template <ExactSearch::Rules kRules>
bool ExactSearch::clears(BayView bay, int slack) {
  if constexpr (kRules == Rules::lenient) removeEasyBlockers(bay);
  if (earliest(bay.due()) == kNever) return true;
  // A position has an entry under each of the rules.
  const Fingerprint key = store_.fingerprint(bay) + Fingerprint::of(~std::uint64_t{std::to_underlying(kRules)});
  memo_.prefetch(key);
  if (kRules == Rules::exact ? !mayClear(bay, slack) : !removalBound_.clears(bay, slack)) return false;

  return memo_.decide(key, slack, [&] {
    const BayView sorted = bay.sorted();
    if (clearsByGoodMove<kRules>(bay, sorted, slack)) return true;
    if (slack == 0) return false;
    if constexpr (kRules == Rules::exact) {
      return clearsByExtraMove(bay, sorted, slack);
    } else {
      return clearsByRemoval<kRules>(bay, sorted, slack);
    }
  });
}

template <ExactSearch::Rules kRules>
bool ExactSearch::clearsAfter(BayView bay, Relocation move, int slack) {
  const StackStore::Scratch scratch(store_);
  const BayView child = bay.childPastSorted();
  store_.relocate(child, move);
  if (!clears<kRules>(child, slack)) return false;
  if constexpr (kRules == Rules::exact) plan_.push_back(move);
  return true;
}

/// Tries the moves that make a blocker well placed: the most urgent source first, and the tightest fit first.
template <ExactSearch::Rules kRules>
bool ExactSearch::clearsByGoodMove(BayView bay, BayView sorted, int slack) {
  const int sources = store_.sources(sorted);
  for (int source = 0; source < sources && !slice_.over(); ++source) {
    const StackCell lifted = store_[sorted[source]];
    if (!lifted.blocks()) continue;
    for (const Top target : sorted) {
      if (!accepts(target, lifted.rank)) continue;
      if (clearsAfter<kRules>(bay, {lifted.stack, store_[target].stack}, slack)) return true;
      if (earliest(target) == kNever) break;
    }
  }
  return false;
}

template <ExactSearch::Rules kRules>
bool ExactSearch::clearsByRemoval(BayView bay, BayView sorted, int slack) {
  const int sources = store_.sources(sorted);
  for (int source = 0; source < sources && !slice_.over(); ++source) {
    const BayView child = bay.childPastSorted();
    store_.remove(child, store_[sorted[source]].stack);
    if (clears<kRules>(child, slack - 1)) return true;
  }
  return false;
}

bool ExactSearch::clearsByExtraMove(BayView bay, BayView sorted, int slack) {
  const int sources = store_.sources(sorted);
  for (int source = 0; source < sources && !slice_.over(); ++source) {
    const StackCell lifted = store_[sorted[source]];
    // If the bound fails even with the container removed, it fails for every destination.
    const BayView without = bay.childPastSorted();
    store_.remove(without, lifted.stack);
    if (!mayClear(without, slack - 1)) continue;

    for (int index = store_.stacks() - 1; index >= 0; --index) {
      const Top target = sorted[index];
      const bool landsWell = earliest(target) >= lifted.rank;
      if (index == source || !hasRoom(target) || (landsWell && lifted.blocks())) continue;
      // Making a new blocker costs this relocation and one more.
      const int cost = landsWell || lifted.blocks() ? 1 : 2;
      if (cost <= slack && clearsAfter<Rules::exact>(bay, {lifted.stack, store_[target].stack}, slack - cost))
        return true;
    }
  }
  return false;
}

}  // namespace stackyard::bay::retrieval
