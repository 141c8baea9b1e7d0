#pragma once

#include <cstdint>
#include <optional>

#include "puzzles/bay/search/retrieve/digging.hpp"
#include "puzzles/bay/search/retrieve/memo.hpp"
#include "puzzles/bay/search/retrieve/yard.hpp"

namespace stackyard::bay::retrieval {

/// Iterative deepening on slack: the relocations beyond one for each blocker. A blocker that lands where it blocks
/// nothing takes no slack; every other relocation is a detour, and does.
///
/// The bound at each node is the same search under looser rules, which in turn is bounded by Digging.
/// Only the memo and the bounds prune, so there are no dominance rules that could conflict.
class ExactSearch {
 public:
  ExactSearch(const Retrieve& puzzle, Turn& turn, std::size_t memory);

  /// Proven: no plan is shorter.
  [[nodiscard]] int bound() const { return blockers_ + slack_; }
  /// False once plans are too long for the recursion.
  [[nodiscard]] bool canDeepen() const;
  /// Gives a plan as long as the bound, or raises the bound by one, unless the turn ends first.
  /// The next call takes up what the memo has kept.
  std::optional<Shifts> deepen();

 private:
  enum class Rules : std::uint8_t {
    /// As `relaxed`, and a blocker that plenty of stacks welcome vanishes at no cost.
    lenient,
    /// A container that makes a detour vanishes, which spares trying each stack for it.
    relaxed,
    exact,
  };

  template <Rules kRules>
  bool clears(Bay bay, int slack);
  template <Rules kRules>
  bool clearsByGoodMove(Bay bay, Bay sorted, int slack);
  template <Rules kRules>
  bool clearsByVanishing(Bay bay, Bay sorted, int slack);
  template <Rules kRules>
  bool clearsAfter(Bay bay, Shift move, int slack);
  bool clearsByDetour(Bay bay, Bay sorted, int slack);
  bool mayClear(Bay bay, int slack);
  void dropWelcomeBlockers(Bay bay) const;

  Yard yard_;
  Turn& turn_;
  Memo memo_;
  Digging digging_;
  Bays path_;
  int containers_;
  int blockers_ = 0;
  int slack_ = 0;
  /// Gathered on the way back from the empty bay, so last move first.
  Shifts plan_;
};

}  // namespace stackyard::bay::retrieval
