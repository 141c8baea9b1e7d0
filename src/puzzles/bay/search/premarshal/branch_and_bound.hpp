#pragma once

#include <bitset>
#include <cstdint>
#include <deque>
#include <vector>

#include "puzzles/bay/bay_settings.hpp"
#include "puzzles/bay/search/premarshal/state.hpp"
#include "search/proof.hpp"

namespace stackyard::bay::marshal {

/// The iterations of an iterative-deepening branch and bound.
///
/// It skips a move only when that is *refuted*: proven to lead to no plan of the length sought. Each dominance rule
/// derives refutations from earlier ones and none breaks ties between plans, so the rules and the transposition table
/// can be combined safely.
template <class Bound>
class BranchAndBound {
 public:
  BranchAndBound(const Task& task, Job& job, SharedTable& table);

  static SharedTable::Policy policy() { return {}; }

  /// Raises the job's lower bound to that of the start state.
  void boundStart();
  /// Looks for a plan of that many moves, for about `nodes`. No shorter one may exist.
  Decision<Relocation> decide(int moves, std::uint64_t nodes);

 private:
  enum class Outcome : std::uint8_t { refuted, solved, paused };
  using StackSet = std::bitset<kMostStacks>;

  struct Branch {
    Fingerprint key;
    int sortKey;
    Relocation relocation;
    bool fixes;
  };

  /// A state on the present path.
  struct Frame {
    /// For each stack, the refuted destinations of its top container.
    std::vector<StackSet> refuted;
    /// For each stack, the depth of its last change.
    std::vector<int> since;
    std::vector<Branch> branches;
    Relocation taken;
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
  /// A lower bound on the remaining moves of each stored state.
  SharedTable& table_;
  /// A deque, so that frames stay put as the path grows.
  std::deque<Frame> frames_;
  Relocations plan_;
  std::uint64_t pauseAt_ = 0;
};

}  // namespace stackyard::bay::marshal
