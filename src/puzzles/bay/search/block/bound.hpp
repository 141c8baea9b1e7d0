#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "puzzles/bay/search/block/state.hpp"

namespace stackyard::bay::block {

/// Lower bounds on a plan's cost. docs/crane.md has the argument for each.
class Bound {
 public:
  explicit Bound(const Task& task);

  /// No plan through the state costs less in all, given that `moves` more are needed.
  Score of(const State& state, int moves = 0);
  /// In pre-marshalling: what each move beyond the `badlyPlaced` adds to that.
  [[nodiscard]] Amount perMove() const { return task_.rehandling(task_.tiers) + shortestEmpty_ + shortestLoaded_; }
  /// The work of one call.
  [[nodiscard]] int nodes() const;
  /// How it comes about, in words.
  [[nodiscard]] Note explanation() const;

 private:
  /// A bit for each bay.
  using Bays = std::uint64_t;

  [[nodiscard]] bool followsOneOrder() const { return task_.restricted && !task_.hasTies; }
  [[nodiscard]] Amount sweep(Bays bays) const;
  [[nodiscard]] Amount between(Bays some, Bays others) const;

  Amount retrieval(const State& state, int moves);
  Amount tripsInOrder(const State& state);
  Amount tripsInAnyOrder(const State& state);
  Amount digging(const State& state);
  [[nodiscard]] Amount cheapestLanding(const State& state, int from, int tier) const;
  Amount sorting(const State& state, int moves);
  Score withinLimit(const State& state);

  const Task& task_;
  /// Between two stacks.
  Amount shortestEmpty_ = kEndless;
  Amount shortestLoaded_ = kEndless;
  /// No trolley trip away from the lane takes less than this for leaving it, and this for each further row.
  Amount leavingLane_ = kEndless;
  Amount perRow_ = 0;

  // Scratch
  /// By rank: the stack and tier, or a tier of 0.
  std::vector<std::pair<int, int>> slots_;
  std::vector<Bays> baysByRank_;
  std::vector<int> heights_;
  std::vector<int> byTier_;
};

}  // namespace stackyard::bay::block
