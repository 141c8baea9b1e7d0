#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzles/bay/search/premarshal/state.hpp"

namespace stackyard::bay::marshal {

/// The lower bound for sorting, with or without zones.
///
/// Every plan keeps some containers of each stack unmoved, and *opens* the stacks in some order: a stack opens when the
/// last of its other containers has left. A container that moves only once goes to a stack that opened before its own,
/// and those that go directly from one stack to another form a *chain* of non-increasing ranks. All others move at
/// least twice. The bound searches for the containers to keep and an order of opening that cost few enough moves.
class SortingBound {
 public:
  explicit SortingBound(const Task& task);

  /// False only if no plan has `moves` moves or fewer. All well-placed containers must be fixed; the state is restored
  /// before returning. Gives up and returns true after `effort` steps.
  bool allows(State& state, int moves, int effort);
  /// The steps that the last call took.
  [[nodiscard]] int steps() const { return steps_; }

 private:
  /// Chains are followed onto this many stacks; further open stacks are taken to accept any order.
  static constexpr int kChains = 3;
  /// Chains are followed through this many tiers, a bit for each.
  static constexpr int kWindow = 16;

  /// Eight stacks. Within its stack each container has a bit, the lowest going to the highest rank.
  struct Block {
    std::array<SimdVector, kWindow> ranks;
    std::array<SimdBits, kWindow> bits;
  };

  /// Eight stacks at one step of the search for an order.
  struct OrderState {
    /// The containers that fit under the highest cap of an open stack, under the second highest, and so on.
    std::array<SimdBits, kChains + 1> fitting;
    /// The containers that reach the zone minimum of some open stack.
    SimdBits inZone;
    SimdVector kept;
    /// −1 for a stack that is still closed.
    SimdVector closed;
    SimdVector movedTwice;
  };

  bool repairSupply(int slack);
  bool searchOrders(int slack);
  bool order(OrderState* states, int slack, bool countIsCurrent);
  bool openFreely(OrderState* states, int slack, int stack);
  bool openAtCost(OrderState* states, int slack);

  void readBlocks();
  OrderState* opened(OrderState* states, int stack, int kept);
  void open(OrderState* states, int stack, int kept);
  [[nodiscard]] SimdVector countMovedTwice(const Block& block, const OrderState& current, SimdVector kept) const;
  [[nodiscard]] int firstOpeningCost() const;

  const Task& task_;
  int blockCount_;
  State* state_ = nullptr;
  int steps_ = 0;
  int effort_ = 0;
  int reserve_ = 0;
  bool blocksRead_ = false;
  int base_ = 0;
  int windowTiers_ = 0;
  /// The fewest containers that each stack may keep, the other cases having been tried.
  std::vector<int> leastKept_;
  std::vector<Block> blocks_;
  std::vector<OrderState> orderStates_;

  struct Cut {
    int depth;
    int stack;
    int leastKeptBefore;
  };
  std::vector<Cut> cuts_;
};

}  // namespace stackyard::bay::marshal
