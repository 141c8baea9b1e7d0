#include "puzzles/bay/search/premarshal/sorting_bound.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "search/simd.hpp"

namespace stackyard::bay::marshal {

SortingBound::SortingBound(const Task& task)
    : task_(task),
      blockCount_(inWholeLanes(task.stacks) / kLanes),
      leastKept_(task.stacks, task.frozenLevels()),
      blocks_(blockCount_),
      stages_((task.stacks + 1) * blockCount_) {}

bool SortingBound::allows(State& state, int moves, int effort) {
  state_ = &state;
  steps_ = 0;
  effort_ = effort;
  blocksRead_ = false;
  const int slack = moves - state.looseCount();
  if (state.looseCount() == 0) return slack >= 0;
  reserve_ = firstOpeningCost();
  return slack >= reserve_ && repairSupply(slack);
}

/// All that leaves the first stack with room to open is stray.
int SortingBound::firstOpeningCost() const {
  Lanes least = everyLane(task_.tiers);
  for (int first = 0; first < task_.stacks; first += kLanes) {
    const Lanes settled = state_->settledHeights(first);
    const Lanes cost = state_->heights(first) - settled - (settled == everyLane(task_.tiers));
    least = simd::min(least, kLaneIndices < everyLane(task_.stacks - first) ? cost : least);
  }
  return leastOf(least);
}

/// While a rank lacks slots, some stack must be cut down to a cap that reaches it. Tries each in turn.
bool SortingBound::repairSupply(int slack) {
  State& state = *state_;
  const int rank = state.scarcestRank();
  if (rank == 0) return searchOrders(slack);

  const int first = static_cast<int>(cuts_.size());
  for (int stack = 0; stack < task_.stacks; ++stack) {
    if (task_.highest[stack] < rank) continue;
    int kept = state.settled(stack);
    while (state.at(stack, kept - 1) < rank) --kept;
    const int depth = state.settled(stack) - kept;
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
    for (int j = 0; j < cut.depth; ++j) state.loosen(cut.stack);
    found = ++steps_ > effort_ || repairSupply(slack - cut.depth);
    leastKept_[cut.stack] = state.settled(cut.stack) + 1;
    for (int j = 0; j < cut.depth; ++j) state.settle(cut.stack);
  }
  for (int i = first; i < end; ++i) leastKept_[cuts_[i].stack] = cuts_[i].leastKeptBefore;
  cuts_.resize(first);
  return found;
}

void SortingBound::readBlocks() {
  blocksRead_ = true;
  Lanes tallest{};
  for (int first = 0; first < task_.stacks; first += kLanes) {
    tallest = simd::max(tallest, state_->heights(first));
  }
  const int top = mostOf(tallest);
  levels_ = std::min(top, kWindow);
  base_ = top - levels_;
  for (int index = 0; index < blockCount_; ++index) {
    Block& block = blocks_[index];
    for (int level = 0; level < levels_; ++level) {
      const Lanes ranks = state_->level(index * kLanes, base_ + level);
      BitLanes bit = asBits(ranks > 0) & 1;
      // Of two equal ranks the upper counts as the higher, for they may follow each other in a chain.
      for (int below = 0; below < level; ++below) {
        const BitLanes falls = asBits(block.ranks[below] > ranks);
        bit += bit & falls;
        block.bits[below] += block.bits[below] & ~falls;
      }
      block.ranks[level] = ranks;
      block.bits[level] = bit;
    }
  }
}

bool SortingBound::searchOrders(int slack) {
  if (!blocksRead_) readBlocks();
  for (int index = 0; index < blockCount_; ++index) {
    const int first = index * kLanes;
    const Lanes kept = state_->settledHeights(first);
    stages_[index] = {.welcome = asBits(everyLane(task_.floored ? 0 : -1)),
                      .kept = kept,
                      .closed = kLaneIndices < everyLane(task_.stacks - first),
                      .strays = state_->heights(first) - kept};
  }
  return order(stages_.data(), slack, true);
}

/// By Greene's theorem, the most containers that k chains can hold are those in the first k rows of the tableau that
/// Schensted insertion builds. A row here is a set of bits, and drops what is above its cap.
Lanes SortingBound::countStrays(const Block& block, const Stage& stage, Lanes kept) const {
  std::array<BitLanes, kChains> rows{};
  BitLanes leaving{};
  BitLanes chained{};
  for (int level = levels_ - 1; level >= 0; --level) {
    BitLanes carried = block.bits[level] & asBits(kept <= everyLane(base_ + level));
    leaving |= carried;
    carried &= stage.welcome;
    for (int row = 0; row < kChains; ++row) {
      const BitLanes entering = carried & stage.fitting[row];
      const BitLanes lower = rows[row] & -entering;
      carried = lower & -lower;
      rows[row] ^= entering | carried;
    }
    chained |= carried & stage.fitting[kChains];
  }
  for (const BitLanes row : rows) chained |= row;
  return bitCounts(leaving & ~chained) & stage.closed;
}

void SortingBound::open(Stage* stages, int stack, int kept) {
  stages[stack / kLanes].closed &= kLaneIndices != everyLane(stack % kLanes);
  if (kept == task_.tiers) return;
  const Lanes cap = everyLane(state_->at(stack, kept - 1));
  for (int index = 0; index < blockCount_; ++index) {
    const Block& block = blocks_[index];
    Stage& stage = stages[index];
    BitLanes fitting{};
    for (int level = 0; level < levels_; ++level) fitting |= block.bits[level] & asBits(block.ranks[level] <= cap);
    // The sets are nested, so union and intersection sort them.
    for (BitLanes& wider : stage.fitting) fitting &= std::exchange(wider, wider | fitting);
    if (!task_.floored) continue;
    const Lanes lowest = everyLane(task_.lowest[stack]);
    for (int level = 0; level < levels_; ++level) {
      stage.welcome |= block.bits[level] & asBits(block.ranks[level] >= lowest);
    }
  }
}

SortingBound::Stage* SortingBound::opened(Stage* stages, int stack, int kept) {
  Stage* next = stages + blockCount_;
  for (int index = 0; index < blockCount_; ++index) next[index] = stages[index];
  open(next, stack, kept);
  return next;
}

/// Whether the closed stacks can open for `slack` more moves. Strays that were counted before the latest opening are
/// too many if anything, so they are counted afresh only when no stack is known to open for free.
bool SortingBound::order(Stage* stages, int slack, bool straysKnown) {
  if (++steps_ > effort_) return true;
  for (;;) {
    int strays = 0;
    int free = -1;
    for (int index = 0; index < blockCount_; ++index) {
      const Stage& stage = stages[index];
      strays += sumOf(stage.strays & stage.closed);
      const unsigned found = laneMask((stage.strays == 0) & stage.closed);
      if (found != 0) free = (index * kLanes) + std::countr_zero(found);
    }
    if (strays <= slack) return true;
    if (free >= 0) {
      const int kept = stages[free / kLanes].kept[free % kLanes];
      if (slack > 0 && kept > leastKept_[free]) return openFreely(stages, slack, free);
      open(stages, free, kept);
      straysKnown = false;
    } else if (straysKnown) {
      return slack > 0 && openAtCost(stages, slack);
    } else {
      for (int index = 0; index < blockCount_; ++index) {
        stages[index].strays = countStrays(blocks_[index], stages[index], stages[index].kept);
      }
      straysKnown = true;
    }
  }
}

/// A stack without strays gains nothing by waiting: either it opens now, or it keeps fewer containers.
bool SortingBound::openFreely(Stage* stages, int slack, int stack) {
  Stage& stage = stages[stack / kLanes];
  if (order(opened(stages, stack, stage.kept[stack % kLanes]), slack, false)) return true;
  const Lanes lane = kLaneIndices == everyLane(stack % kLanes);
  stage.kept += lane;
  stage.strays -= lane;
  return order(stages, slack - 1, false);
}

bool SortingBound::openAtCost(Stage* stages, int slack) {
  for (int index = 0; index < blockCount_; ++index) {
    const Stage& stage = stages[index];
    Lanes strays = stage.strays;
    for (int deeper = 0;; ++deeper) {
      const Lanes kept = stage.kept - everyLane(deeper);
      const auto affordable = [&] {
        return laneMask(stage.closed & (kept >= 0) & (strays <= everyLane(slack - deeper)));
      };
      if (deeper > 0) {
        if (affordable() == 0) break;
        strays = countStrays(blocks_[index], stage, kept);
      }
      for (unsigned rest = affordable(); rest != 0; rest &= rest - 1) {
        const int lane = std::countr_zero(rest);
        const int stack = (index * kLanes) + lane;
        if (kept[lane] < leastKept_[stack]) continue;
        if (order(opened(stages, stack, kept[lane]), slack - deeper - strays[lane], false)) return true;
      }
    }
  }
  return false;
}

}  // namespace stackyard::bay::marshal
