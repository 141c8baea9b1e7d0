// Stacks only shrink here, so `latestAccepted`, the latest rank that some stack accepts, only rises. A free removal
// never hurts, and a paid one can wait until it uncovers a due container or raises `latestAccepted`.
#include "puzzles/bay/search/retrieve/removal_bound.hpp"

namespace stackyard::bay::retrieval {

/// The blockers above the stack's earliest container that no stack accepts.
int RemovalBound::unacceptedAbove(Top top, int latestAccepted) const {
  int count = 0;
  for (const StackCell* cell = &store_[top]; cell->latestBlocker > latestAccepted; cell = &store_[cell->below]) {
    count += cell->rank > latestAccepted ? 1 : 0;
  }
  return count;
}

bool RemovalBound::clearsInPlace(BayView bay, int latestAccepted, int slack) {
  const bool hasChoice = !store_.restricted() || store_.hasTies();
  unsigned steps = 0;
  bool stuck = false;
  for (; latestAccepted != kNever; ++steps) {
    const Top due = bay.due();
    const StackCell& cell = store_[due];
    if (cell.latestBlocker > latestAccepted) {
      const int cost = hasChoice ? 0 : unacceptedAbove(due, latestAccepted);
      stuck = hasChoice || cost > slack;
      if (stuck) break;
      slack -= cost;
    }
    bay[cell.stack] = cell.belowEarliest;
    latestAccepted = std::max(latestAccepted, earliest(cell.belowEarliest));
  }
  if (!slice_.spend(1 + steps * store_.stacks() / 256)) return false;
  if (!stuck) return true;
  if (!hasChoice || (slack == 0 && !store_.hasTies())) return false;
  return memo_.decide(store_.fingerprint(bay), slack, [&] { return clearsByChoice(bay, latestAccepted, slack); });
}

bool RemovalBound::clearsByChoice(BayView bay, int latestAccepted, int slack) {
  const auto clearsWith = [&](int stack, Top rest, int cost) {
    if (cost > slack) return false;
    const BayView child = bay.child();
    child[stack] = rest;
    return clearsInPlace(child, std::max(latestAccepted, earliest(rest)), slack - cost);
  };

  const int due = earliest(bay.due());
  for (const Top top : bay) {
    if (earliest(top) != due) continue;
    const int cost = unacceptedAbove(top, latestAccepted);
    if (clearsWith(store_[top].stack, store_[top].belowEarliest, cost)) return true;
    if (cost == 0) return false;
  }
  if (store_.restricted() || slack == 0) return false;

  for (const Top top : bay) {
    if (earliest(top) == due) continue;
    int cost = 0;
    Top rest = top;
    do {
      const StackCell& cell = store_[rest];
      cost += !cell.blocks() || cell.rank > latestAccepted ? 1 : 0;
      rest = cell.below;
    } while (cost <= slack && earliest(rest) <= latestAccepted);
    if (clearsWith(store_[top].stack, rest, cost)) return true;
  }
  return false;
}

}  // namespace stackyard::bay::retrieval
