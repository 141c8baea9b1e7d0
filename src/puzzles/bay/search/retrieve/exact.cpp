#include "puzzles/bay/search/retrieve/exact.hpp"

#include <utility>

#include "puzzles/bay/retrieve.hpp"

namespace stackyard::bay::retrieval {
namespace {

/// Keeps the recursion well within the page's 4 MB of stack.
constexpr int kLongestPlan = 5000;
static_assert(kLongestPlan <= Memo::kMostSlack);
/// This fits the page's budget too, so the memo never depends on the platform.
constexpr std::size_t kMostMemoBytes = std::size_t{256} << 20U;
constexpr std::size_t kMostDiggingBytes = std::size_t{1} << 20U;
constexpr int kPlentyOfStacks = 3;

}  // namespace

ExactSearch::ExactSearch(const Retrieve& puzzle, Turn& turn, std::size_t memory)
    : yard_(puzzle),
      turn_(turn),
      memo_(turn, std::min(kMostMemoBytes, memory / 2)),
      digging_(yard_, turn, std::min(kMostDiggingBytes, memory / 32)),
      path_(yard_.stacks(), 1),
      containers_(puzzle.containerCount()),
      blockers_(puzzle.badlyPlacedCount(puzzle.start())),
      slack_(puzzle.lowerBound(puzzle.start()) - blockers_) {}

bool ExactSearch::canDeepen() const { return bound() <= kLongestPlan; }

std::optional<Shifts> ExactSearch::deepen() {
  // Two places for each relocation, and as many for each container that vanishes.
  path_.resize(2 * (bound() + containers_ + 4));
  yard_.loadStart(path_[0]);
  if (clears<Rules::exact>(path_[0], slack_)) return Shifts(plan_.rbegin(), plan_.rend());
  if (!turn_.over()) ++slack_;
  return std::nullopt;
}

bool ExactSearch::mayClear(Bay bay, int slack) {
  if (yard_.restricted() && !clears<Rules::lenient>(bay.child(), slack)) return false;
  return clears<Rules::relaxed>(bay, slack);
}

void ExactSearch::dropWelcomeBlockers(Bay bay) const {
  for (Top due = bay.due(); earliest(due) != kNever; due = bay.due()) {
    if (bay.welcoming(yard_[due].rank) < kPlentyOfStacks) return;
    yard_.remove(bay, yard_[due].stack);
  }
}

template <ExactSearch::Rules kRules>
bool ExactSearch::clears(Bay bay, int slack) {
  if constexpr (kRules == Rules::lenient) dropWelcomeBlockers(bay);
  if (earliest(bay.due()) == kNever) return true;
  // A position has an entry under each of the rules.
  const Fingerprint key = yard_.fingerprint(bay) + Fingerprint::of(~std::uint64_t{std::to_underlying(kRules)});
  memo_.prefetch(key);
  if (kRules == Rules::exact ? !mayClear(bay, slack) : !digging_.clears(bay, slack)) return false;

  return memo_.decide(key, slack, [&] {
    const Bay sorted = bay.sorted();
    if (clearsByGoodMove<kRules>(bay, sorted, slack)) return true;
    if (slack == 0) return false;
    if constexpr (kRules == Rules::exact) {
      return clearsByDetour(bay, sorted, slack);
    } else {
      return clearsByVanishing<kRules>(bay, sorted, slack);
    }
  });
}

template <ExactSearch::Rules kRules>
bool ExactSearch::clearsAfter(Bay bay, Shift move, int slack) {
  const Yard::Scratch scratch(yard_);
  const Bay child = bay.childPastSorted();
  yard_.relocate(child, move);
  if (!clears<kRules>(child, slack)) return false;
  if constexpr (kRules == Rules::exact) plan_.push_back(move);
  return true;
}

/// The stack that is due soonest first, and the tightest fit first.
template <ExactSearch::Rules kRules>
bool ExactSearch::clearsByGoodMove(Bay bay, Bay sorted, int slack) {
  const int sources = yard_.sources(sorted);
  for (int source = 0; source < sources && !turn_.over(); ++source) {
    const Slot lifted = yard_[sorted[source]];
    if (!lifted.blocks()) continue;
    for (const Top target : sorted) {
      if (!welcomes(target, lifted.rank)) continue;
      if (clearsAfter<kRules>(bay, {lifted.stack, yard_[target].stack}, slack)) return true;
      if (earliest(target) == kNever) break;
    }
  }
  return false;
}

template <ExactSearch::Rules kRules>
bool ExactSearch::clearsByVanishing(Bay bay, Bay sorted, int slack) {
  const int sources = yard_.sources(sorted);
  for (int source = 0; source < sources && !turn_.over(); ++source) {
    const Bay child = bay.childPastSorted();
    yard_.remove(child, yard_[sorted[source]].stack);
    if (clears<kRules>(child, slack - 1)) return true;
  }
  return false;
}

bool ExactSearch::clearsByDetour(Bay bay, Bay sorted, int slack) {
  const int sources = yard_.sources(sorted);
  for (int source = 0; source < sources && !turn_.over(); ++source) {
    const Slot lifted = yard_[sorted[source]];
    // If it doesn't help to be rid of the container, no stack is worth trying.
    const Bay without = bay.childPastSorted();
    yard_.remove(without, lifted.stack);
    if (!mayClear(without, slack - 1)) continue;

    for (int index = yard_.stacks() - 1; index >= 0; --index) {
      const Top target = sorted[index];
      const bool landsWell = earliest(target) >= lifted.rank;
      if (index == source || !hasRoom(target) || (landsWell && lifted.blocks())) continue;
      // Making a new blocker costs this relocation and one more.
      const int cost = landsWell || lifted.blocks() ? 1 : 2;
      if (cost <= slack && clearsAfter<Rules::exact>(bay, {lifted.stack, yard_[target].stack}, slack - cost))
        return true;
    }
  }
  return false;
}

}  // namespace stackyard::bay::retrieval
