#pragma once

#include <cstdint>

#include "puzzles/bay/search/memo.hpp"
#include "puzzles/bay/search/retrieve/removal_bound.hpp"
#include "puzzles/bay/search/retrieve/stack_store.hpp"
#include "search/proof.hpp"

namespace stackyard::bay::retrieval {

/// Iterative deepening on *slack*: the relocations beyond one for each blocker (badly placed container). Moving a
/// blocker to where it is well placed takes no slack; every other relocation does.
///
/// The bound at each node is the same search under relaxed rules, which in turn is bounded by RemovalBound. Only the
/// memo and the bounds prune, so there are no dominance rules that could conflict.
class ExactSearch {
 public:
  ExactSearch(const Retrieve& puzzle, WorkSlice& slice, SharedTable& table);

  /// Keeps the recursion well within the page's 4 MB of stack.
  static constexpr int kLongestPlan = 5000;

  /// Looks for a plan of that length until the slice ends. The table lets the next call resume cheaply.
  Decision<Relocation> decide(int length);

 private:
  enum class Rules : std::uint8_t {
    /// As `relaxed`, and a blocker that `kPlentyOfStacks` stacks accept is removed at no cost.
    lenient,
    /// A move that takes slack removes its container, which avoids branching on the destination.
    relaxed,
    exact,
  };

  template <Rules kRules>
  bool clears(BayView bay, int slack);
  template <Rules kRules>
  bool clearsByGoodMove(BayView bay, BayView sorted, int slack);
  template <Rules kRules>
  bool clearsByRemoval(BayView bay, BayView sorted, int slack);
  template <Rules kRules>
  bool clearsAfter(BayView bay, Relocation move, int slack);
  bool clearsByExtraMove(BayView bay, BayView sorted, int slack);
  bool mayClear(BayView bay, int slack);
  void removeEasyBlockers(BayView bay) const;

  StackStore store_;
  WorkSlice& slice_;
  Memo memo_;
  RemovalBound removalBound_;
  BayBuffer path_;
  int containers_;
  int blockers_ = 0;
  /// Gathered on the way back from the empty bay, so last move first.
  Relocations plan_;
};

}  // namespace stackyard::bay::retrieval
