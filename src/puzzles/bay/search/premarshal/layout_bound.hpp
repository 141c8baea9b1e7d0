#pragma once

#include <vector>

#include "puzzles/bay/search/premarshal/state.hpp"

namespace stackyard::bay::marshal {

/// The lower bound for reaching an exact layout.
///
/// A stack *opens* when its present unfixed containers have all left; only then can its unfixed slots be filled for
/// good. So a container moves only once only if it goes to a stack that opened before its own. Of any two stacks one
/// opens first, so the containers that go from that one to the other must move twice.
class LayoutBound {
 public:
  explicit LayoutBound(const Task& task);

  /// False only if no plan has `moves` moves or fewer. All well-placed containers must be fixed.
  bool allows(const State& state, int moves, int effort);
  /// A measure of the work that the last call took.
  [[nodiscard]] int steps() const { return steps_; }

 private:
  /// The unfixed slots for one rank.
  struct GoalSlots {
    int count = 0;
    /// −1 if they lie in several stacks.
    int stack = 0;
    int tier = 0;
    /// Whether one is in a stack that is open from the start.
    bool open = false;
  };

  void findSlots(const State& state);
  int countDirectMoves(const State& state, int from);
  int& direct(int from, int to) { return direct_[(from * task_.stacks) + to]; }

  const Task& task_;
  int steps_ = 0;
  std::vector<GoalSlots> slots_;
  /// For each pair of stacks, the most containers that could go straight from one to the other and nowhere else.
  std::vector<int> direct_;
  /// For each stack, the containers that could go straight to several stacks, none of them open from the start.
  std::vector<int> undecided_;
  std::vector<int> chainLengths_;
  std::vector<int> closed_;
};

}  // namespace stackyard::bay::marshal
