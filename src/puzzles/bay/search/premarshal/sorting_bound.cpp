#include "puzzles/bay/search/premarshal/sorting_bound.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "search/simd.hpp"

namespace stackyard::bay::marshal {

SortingBound::SortingBound(const Task& task)
    : task_(task),
      blockCount_(paddedToVectors(task.stacks) / kLanes),
      leastKept_(task.stacks, task.immovableTiers()),
      blocks_(blockCount_),
      orderStates_((task.stacks + 1) * blockCount_) {}

bool SortingBound::allows(State& state, int moves, int effort) {
  state_ = &state;
  steps_ = 0;
  effort_ = effort;
  blocksRead_ = false;
  const int slack = moves - state.unfixedCount();
  if (state.unfixedCount() == 0) return slack >= 0;
  reserve_ = firstOpeningCost();
  return slack >= reserve_ && repairSupply(slack);
}

/// A bound on the extra moves to open the first stack with room: every container that leaves it must move again.
int SortingBound::firstOpeningCost() const {
  SimdVector least = broadcast(task_.tiers);
  for (int first = 0; first < task_.stacks; first += kLanes) {
    const SimdVector fixed = state_->fixedHeights(first);
    const SimdVector cost = state_->heights(first) - fixed - (fixed == broadcast(task_.tiers));
    least = simd::min(least, kLaneIndices < broadcast(task_.stacks - first) ? cost : least);
  }
  return leastOf(least);
}

/// While a rank has a negative surplus, some stack must be unfixed until its cap reaches that rank. Branches on which.
bool SortingBound::repairSupply(int slack) {
  State& state = *state_;
  const int rank = state.scarcestRank();
  if (rank == 0) return searchOrders(slack);

  const int first = static_cast<int>(cuts_.size());
  for (int stack = 0; stack < task_.stacks; ++stack) {
    if (task_.highest[stack] < rank) continue;
    int kept = state.fixed(stack);
    while (state.at(stack, kept - 1) < rank) --kept;
    const int depth = state.fixed(stack) - kept;
    if (depth == 0 || depth > slack - reserve_ || kept < leastKept_[stack]) continue;
    cuts_.push_back({.depth = depth, .stack = stack, .leastKeptBefore = leastKept_[stack]});
    for (int i = static_cast<int>(cuts_.size()) - 1; i > first && cuts_[i - 1].depth > depth; --i) {
      std::swap(cuts_[i - 1], cuts_[i]);
    }
  }

  const int end = static_cast<int>(cuts_.size());
  const int needed = (task_.tiers - 1 - state.surplus(rank)) / task_.tiers;
  bool found = false;
  for (int i = first; i + needed <= end && !found; ++i) {
    int least = reserve_;
    for (int j = i; j < i + needed; ++j) least += cuts_[j].depth;
    if (least > slack) break;
    const Cut cut = cuts_[i];
    for (int j = 0; j < cut.depth; ++j) state.unfix(cut.stack);
    found = ++steps_ > effort_ || repairSupply(slack - cut.depth);
    leastKept_[cut.stack] = state.fixed(cut.stack) + 1;
    for (int j = 0; j < cut.depth; ++j) state.fix(cut.stack);
  }
  for (int i = first; i < end; ++i) leastKept_[cuts_[i].stack] = cuts_[i].leastKeptBefore;
  cuts_.resize(first);
  return found;
}

void SortingBound::readBlocks() {
  blocksRead_ = true;
  SimdVector tallest{};
  for (int first = 0; first < task_.stacks; first += kLanes) {
    tallest = simd::max(tallest, state_->heights(first));
  }
  const int top = mostOf(tallest);
  windowTiers_ = std::min(top, kWindow);
  base_ = top - windowTiers_;
  for (int index = 0; index < blockCount_; ++index) {
    Block& block = blocks_[index];
    for (int tier = 0; tier < windowTiers_; ++tier) {
      const SimdVector ranks = state_->tier(index * kLanes, base_ + tier);
      SimdBits bit = asBits(ranks > 0) & 1;
      // Of two equal ranks the upper counts as the higher, for they may follow each other in a chain.
      for (int below = 0; below < tier; ++below) {
        const SimdBits falls = asBits(block.ranks[below] > ranks);
        bit += bit & falls;
        block.bits[below] += block.bits[below] & ~falls;
      }
      block.ranks[tier] = ranks;
      block.bits[tier] = bit;
    }
  }
}

bool SortingBound::searchOrders(int slack) {
  if (!blocksRead_) readBlocks();
  for (int index = 0; index < blockCount_; ++index) {
    const int first = index * kLanes;
    const SimdVector kept = state_->fixedHeights(first);
    orderStates_[index] = {.inZone = asBits(broadcast(task_.hasZoneMinimum ? 0 : -1)),
                           .kept = kept,
                           .closed = kLaneIndices < broadcast(task_.stacks - first),
                           .movedTwice = state_->heights(first) - kept};
  }
  return order(orderStates_.data(), slack, true);
}

/// By Greene's theorem, the most containers that k chains can hold are those in the first k rows of the tableau that
/// Schensted insertion builds. A row here is a set of bits, and drops what is above its cap.
SimdVector SortingBound::countMovedTwice(const Block& block, const OrderState& current, SimdVector kept) const {
  std::array<SimdBits, kChains> rows{};
  SimdBits leaving{};
  SimdBits chained{};
  for (int tier = windowTiers_ - 1; tier >= 0; --tier) {
    SimdBits carried = block.bits[tier] & asBits(kept <= broadcast(base_ + tier));
    leaving |= carried;
    carried &= current.inZone;
    for (int row = 0; row < kChains; ++row) {
      const SimdBits entering = carried & current.fitting[row];
      const SimdBits lower = rows[row] & -entering;
      carried = lower & -lower;
      rows[row] ^= entering | carried;
    }
    chained |= carried & current.fitting[kChains];
  }
  for (const SimdBits row : rows) chained |= row;
  return bitCounts(leaving & ~chained) & current.closed;
}

void SortingBound::open(OrderState* states, int stack, int kept) {
  states[stack / kLanes].closed &= kLaneIndices != broadcast(stack % kLanes);
  if (kept == task_.tiers) return;
  const SimdVector cap = broadcast(state_->at(stack, kept - 1));
  for (int index = 0; index < blockCount_; ++index) {
    const Block& block = blocks_[index];
    OrderState& current = states[index];
    SimdBits fitting{};
    for (int tier = 0; tier < windowTiers_; ++tier) fitting |= block.bits[tier] & asBits(block.ranks[tier] <= cap);
    // The sets are nested, so union and intersection sort them.
    for (SimdBits& wider : current.fitting) fitting &= std::exchange(wider, wider | fitting);
    if (!task_.hasZoneMinimum) continue;
    const SimdVector lowest = broadcast(task_.lowest[stack]);
    for (int tier = 0; tier < windowTiers_; ++tier) {
      current.inZone |= block.bits[tier] & asBits(block.ranks[tier] >= lowest);
    }
  }
}

SortingBound::OrderState* SortingBound::opened(OrderState* states, int stack, int kept) {
  OrderState* next = states + blockCount_;
  for (int index = 0; index < blockCount_; ++index) next[index] = states[index];
  open(next, stack, kept);
  return next;
}

/// Whether the closed stacks can all open within `slack` extra moves. Opening a stack can only lower `movedTwice`, so
/// that is recounted only when no stack is known to open at no cost.
bool SortingBound::order(OrderState* states, int slack, bool countIsCurrent) {
  if (++steps_ > effort_) return true;
  for (;;) {
    int movedTwice = 0;
    int free = -1;
    for (int index = 0; index < blockCount_; ++index) {
      const OrderState& current = states[index];
      movedTwice += sumOf(current.movedTwice & current.closed);
      const unsigned found = laneMask((current.movedTwice == 0) & current.closed);
      if (found != 0) free = (index * kLanes) + std::countr_zero(found);
    }
    if (movedTwice <= slack) return true;
    if (free >= 0) {
      const int kept = states[free / kLanes].kept[free % kLanes];
      if (slack > 0 && kept > leastKept_[free]) return openFreely(states, slack, free);
      open(states, free, kept);
      countIsCurrent = false;
    } else if (countIsCurrent) {
      return slack > 0 && openAtCost(states, slack);
    } else {
      for (int index = 0; index < blockCount_; ++index) {
        states[index].movedTwice = countMovedTwice(blocks_[index], states[index], states[index].kept);
      }
      countIsCurrent = true;
    }
  }
}

/// Branches on a stack that can open at no cost. Waiting can't help it, so either it opens now or it keeps one
/// container fewer.
bool SortingBound::openFreely(OrderState* states, int slack, int stack) {
  OrderState& current = states[stack / kLanes];
  if (order(opened(states, stack, current.kept[stack % kLanes]), slack, false)) return true;
  const SimdVector lane = kLaneIndices == broadcast(stack % kLanes);
  current.kept += lane;
  current.movedTwice -= lane;
  return order(states, slack - 1, false);
}

bool SortingBound::openAtCost(OrderState* states, int slack) {
  for (int index = 0; index < blockCount_; ++index) {
    const OrderState& current = states[index];
    SimdVector movedTwice = current.movedTwice;
    for (int deeper = 0;; ++deeper) {
      const SimdVector kept = current.kept - broadcast(deeper);
      const auto affordable = [&] {
        return laneMask(current.closed & (kept >= 0) & (movedTwice <= broadcast(slack - deeper)));
      };
      if (deeper > 0) {
        if (affordable() == 0) break;
        movedTwice = countMovedTwice(blocks_[index], current, kept);
      }
      for (unsigned rest = affordable(); rest != 0; rest &= rest - 1) {
        const int lane = std::countr_zero(rest);
        const int stack = (index * kLanes) + lane;
        if (kept[lane] < leastKept_[stack]) continue;
        if (order(opened(states, stack, kept[lane]), slack - deeper - movedTwice[lane], false)) return true;
      }
    }
  }
  return false;
}

}  // namespace stackyard::bay::marshal
