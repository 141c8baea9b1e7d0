#pragma once

#include "puzzles/bay/search/retrieve/memo.hpp"
#include "puzzles/bay/search/retrieve/stack_store.hpp"

namespace stackyard::bay::retrieval {

/// The weakest and fastest relaxation: a lifted container is removed from the bay. That is free for a blocker that some
/// stack accepts at that moment, and otherwise takes one unit of slack.
class RemovalBound {
 public:
  RemovalBound(const StackStore& store, WorkSlice& slice, std::size_t memory)
      : store_(store), slice_(slice), table_(memory, 1, {}), memo_(slice, table_) {}

  /// Whether the bay can be emptied within the slack. Overwrites the later positions in the bay's buffer.
  bool clears(BayView bay, int slack) { return clearsInPlace(bay.child(), bay.latestAccepted(), slack); }

 private:
  bool clearsInPlace(BayView bay, int latestAccepted, int slack);
  bool clearsByChoice(BayView bay, int latestAccepted, int slack);
  [[nodiscard]] int unacceptedAbove(Top top, int latestAccepted) const;

  const StackStore& store_;
  WorkSlice& slice_;
  SharedTable table_;
  Memo memo_;
};

}  // namespace stackyard::bay::retrieval
