#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/bay/search/premarshal/state.hpp"
#include "search/fact_table.hpp"

namespace stackyard {
class Job;
}

namespace stackyard::bay::marshal {

/// Branch and bound that deepens one move at a time, raising the job's lower bound as it goes.
///
/// It skips a move only when it is *refuted*: known to lead to no plan of the length sought. Every rule derives that
/// fact from earlier facts, and none prefers one plan to another, so the rules and the table can't undermine each
/// other.
template <class Bound>
class Prover {
 public:
  Prover(const Task& task, Job& job, std::size_t tableBytes);

  /// Raises the job's bound to the start's own.
  void boundStart();
  /// Works for about `nodes` more, and gives a shortest plan if it comes to one.
  std::optional<Shifts> advance(std::uint64_t nodes);

 private:
  enum class Outcome : std::uint8_t { refuted, solved, paused };
  using StackSet = std::bitset<kMostStacks>;

  struct Branch {
    Fingerprint key;
    int promise;
    Shift shift;
    bool settles;
  };

  /// A state on the present path.
  struct Frame {
    /// For each stack, where its top container needn't go.
    std::vector<StackSet> refuted;
    /// For each stack, the first depth at which it was as it is now.
    std::vector<int> since;
    std::vector<Branch> branches;
    Shift taken;
  };

  Outcome search(int depth, int moves, Fingerprint key);
  void inherit(int depth);
  void refuteSecondMoves(int depth, int stack);
  void listBranches(Frame& frame, int moves, Fingerprint key);
  bool boundBranches(Frame& frame, int moves);
  [[nodiscard]] int knownBound(Fingerprint key) const { return static_cast<int>(table_.find(key)); }

  const Task& task_;
  Job& job_;
  State state_;
  Bound bound_;
  /// For a state: no plan from it has fewer moves.
  FactTable table_;
  /// A deque, so that frames stay put as the path grows.
  std::deque<Frame> frames_;
  Shifts plan_;
  std::uint64_t pauseAt_ = 0;
};

}  // namespace stackyard::bay::marshal
