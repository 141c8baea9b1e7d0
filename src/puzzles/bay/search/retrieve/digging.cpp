// Stacks only shrink here, so the refuge, the latest rank that some stack welcomes, only rises. A free removal
// never hurts, and a paid one can wait until it uncovers a due container or raises the refuge.
#include "puzzles/bay/search/retrieve/digging.hpp"

namespace stackyard::bay::retrieval {

/// The blockers above the stack's earliest container that no stack welcomes.
int Digging::homelessAbove(Top top, int refuge) const {
  int count = 0;
  for (const Slot* slot = &yard_[top]; slot->latestBlocker > refuge; slot = &yard_[slot->below]) {
    count += slot->rank > refuge ? 1 : 0;
  }
  return count;
}

bool Digging::clearsInPlace(Bay bay, int refuge, int slack) {
  const bool hasChoice = !yard_.restricted() || yard_.hasTies();
  unsigned steps = 0;
  bool stuck = false;
  for (; refuge != kNever; ++steps) {
    const Top due = bay.due();
    const Slot& slot = yard_[due];
    if (slot.latestBlocker > refuge) {
      const int cost = hasChoice ? 0 : homelessAbove(due, refuge);
      stuck = hasChoice || cost > slack;
      if (stuck) break;
      slack -= cost;
    }
    bay[slot.stack] = slot.belowEarliest;
    refuge = std::max(refuge, earliest(slot.belowEarliest));
  }
  if (!turn_.spend(1 + steps * yard_.stacks() / 256)) return false;
  if (!stuck) return true;
  if (!hasChoice || (slack == 0 && !yard_.hasTies())) return false;
  return memo_.decide(yard_.fingerprint(bay), slack, [&] { return clearsByChoice(bay, refuge, slack); });
}

bool Digging::clearsByChoice(Bay bay, int refuge, int slack) {
  const auto clearsWith = [&](int stack, Top rest, int cost) {
    if (cost > slack) return false;
    const Bay child = bay.child();
    child[stack] = rest;
    return clearsInPlace(child, std::max(refuge, earliest(rest)), slack - cost);
  };

  const int due = earliest(bay.due());
  for (const Top top : bay) {
    if (earliest(top) != due) continue;
    const int cost = homelessAbove(top, refuge);
    if (clearsWith(yard_[top].stack, yard_[top].belowEarliest, cost)) return true;
    if (cost == 0) return false;
  }
  if (yard_.restricted() || slack == 0) return false;

  for (const Top top : bay) {
    if (earliest(top) == due) continue;
    int cost = 0;
    Top rest = top;
    do {
      const Slot& slot = yard_[rest];
      cost += !slot.blocks() || slot.rank > refuge ? 1 : 0;
      rest = slot.below;
    } while (cost <= slack && earliest(rest) <= refuge);
    if (clearsWith(yard_[top].stack, rest, cost)) return true;
  }
  return false;
}

}  // namespace stackyard::bay::retrieval
