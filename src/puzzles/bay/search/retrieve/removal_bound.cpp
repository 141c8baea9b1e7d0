// Stacks only shrink here, so the caps only rise. A free removal never hurts, and a paid one can wait until the due
// layer has strays.
#include "puzzles/bay/search/retrieve/removal_bound.hpp"

#include <utility>

#include "puzzles/bay/bay_settings.hpp"

namespace stackyard::bay::retrieval {
namespace {

void addCap(auto& caps, int cap) {
  for (int& later : caps) cap = std::min(cap, std::exchange(later, std::max(later, cap)));
}

}  // namespace

/// The blockers of the stack's top layer that fit into no chain, by Schensted insertion.
int RemovalBound::countStrays(Top top, const Caps& caps) const {
  std::array<std::array<std::int16_t, kMostTiers>, kChains> rows;
  std::array<int, kChains> lengths{};
  int strays = 0;
  for (const StackCell* cell = &store_[top]; cell->latestBlocker > caps[kChains]; cell = &store_[cell->below]) {
    int carried = cell->rank;
    for (int row = 0; carried > caps[kChains]; ++row) {
      if (row == kChains || carried > caps[row]) {
        ++strays;
        break;
      }
      int place = lengths[row];
      rows[row][place] = -1;
      while (place > 0 && rows[row][place - 1] < carried) --place;
      lengths[row] = std::max(lengths[row], place + 1);
      carried = std::exchange(rows[row][place], static_cast<std::int16_t>(carried));
    }
  }
  return strays;
}

bool RemovalBound::clearsInPlace(BayView bay, int slack) {
  const bool hasChoice = !store_.restricted() || store_.hasTies();
  Caps caps{};
  for (const Top top : bay) addCap(caps, earliest(top));
  // With that many stacks empty, nothing strays.
  const int lastCap = std::min(kChains, store_.stacks() - 1);
  unsigned steps = 0;
  bool stuck = false;
  for (; caps[lastCap] != kNever; ++steps) {
    const Top due = bay.due();
    const int cost = countStrays(due, caps);
    stuck = cost > (hasChoice ? 0 : slack);
    if (stuck) break;
    slack -= cost;
    const StackCell& cell = store_[due];
    bay[cell.stack] = cell.belowEarliest;
    addCap(caps, earliest(cell.belowEarliest));
  }
  if (!slice_.spend(1 + (steps * (8 + store_.stacks()) / 384))) return false;
  if (!stuck) return true;
  if (!hasChoice || (slack == 0 && !store_.hasTies())) return false;
  return memo_.decide(store_.fingerprint(bay), slack, [&] { return clearsByChoice(bay, caps, slack); });
}

bool RemovalBound::clearsByChoice(BayView bay, const Caps& caps, int slack) {
  const auto clearsWith = [&](int stack, Top rest, int cost) {
    if (cost > slack) return false;
    const BayView child = bay.child();
    child[stack] = rest;
    return clearsInPlace(child, slack - cost);
  };

  const int due = earliest(bay.due());
  for (const Top top : bay) {
    if (earliest(top) != due) continue;
    const int cost = countStrays(top, caps);
    if (clearsWith(store_[top].stack, store_[top].belowEarliest, cost)) return true;
    if (cost == 0) return false;
  }
  if (store_.restricted() || slack == 0) return false;

  for (const Top top : bay) {
    if (earliest(top) == due || earliest(top) == kNever) continue;
    int cost = 0;
    Top rest = top;
    do {
      cost += 1 + countStrays(rest, caps);
      rest = store_[rest].belowEarliest;
    } while (cost <= slack && earliest(rest) <= caps[kChains]);
    if (clearsWith(store_[top].stack, rest, cost)) return true;
  }
  return false;
}

}  // namespace stackyard::bay::retrieval
