#pragma once

#include <array>

#include "puzzles/bay/search/memo.hpp"
#include "puzzles/bay/search/retrieve/stack_store.hpp"

namespace stackyard::bay::retrieval {

/// The weakest and fastest relaxation: the bay loses one *layer* at a time, which is a stack's earliest container and
/// the blockers on it. Those blockers that move without slack form *chains*, one for each stack that accepts them, in
/// which no rank is later than the one before. The others take a unit each, and so does a container that isn't due.
class RemovalBound {
 public:
  RemovalBound(const StackStore& store, WorkSlice& slice, std::size_t memory)
      : store_(store), slice_(slice), table_(memory, 1, {}), memo_(slice, table_) {}

  /// Whether the bay can be emptied within the slack. Overwrites the later positions in the bay's buffer.
  bool clears(BayView bay, int slack) { return clearsInPlace(bay.child(), slack); }

 private:
  /// Chains are followed onto this many stacks; the others are taken to accept any order.
  static constexpr int kChains = 3;
  /// The latest of the stacks' earliest ranks, in falling order.
  using Caps = std::array<int, kChains + 1>;

  bool clearsInPlace(BayView bay, int slack);
  bool clearsByChoice(BayView bay, const Caps& caps, int slack);
  [[nodiscard]] int countStrays(Top top, const Caps& caps) const;

  const StackStore& store_;
  WorkSlice& slice_;
  SharedTable table_;
  Memo memo_;
};

}  // namespace stackyard::bay::retrieval
