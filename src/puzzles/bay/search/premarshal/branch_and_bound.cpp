#include "puzzles/bay/search/premarshal/branch_and_bound.hpp"

#include <algorithm>
#include <tuple>

#include "puzzles/bay/search/premarshal/layout_bound.hpp"
#include "puzzles/bay/search/premarshal/sorting_bound.hpp"

namespace stackyard::bay::marshal {
namespace {

constexpr int kEffortAtStart = 20'000;
constexpr int kEffortPerState = 200;

/// Makes a move, and takes it back on leaving the scope.
class ScopedMove {
 public:
  ScopedMove(State& state, Relocation relocation, bool fixes)
      : state_(state), shift_(relocation), wasFixed_(state.unfixed(relocation.from) == 0) {
    state.move(relocation.from, relocation.to, fixes);
  }
  ScopedMove(const ScopedMove&) = delete;
  ScopedMove& operator=(const ScopedMove&) = delete;
  ~ScopedMove() { state_.move(shift_.to, shift_.from, wasFixed_); }

 private:
  State& state_;
  Relocation shift_;
  bool wasFixed_;
};

/// The nodes that a bound's steps count as.
int nodesFor(const Task& task, int steps) { return 1 + (steps * paddedToVectors(task.stacks) / (4 * kLanes)); }

}  // namespace

template <class Bound>
BranchAndBound<Bound>::BranchAndBound(const Task& task, Job& job, SharedTable& table)
    : task_(task), job_(job), state_(task), bound_(task), table_(table) {
  state_.fixWellPlaced();
}

template <class Bound>
void BranchAndBound<Bound>::boundStart() {
  int moves = job_.best().lowerBound.toInt();
  while (!bound_.allows(state_, moves, kEffortAtStart)) {
    ++moves;
    if (!job_.spend(nodesFor(task_, bound_.steps()))) break;
  }
  job_.raiseBound(moves);
}

template <class Bound>
Decision<Relocation> BranchAndBound<Bound>::decide(int moves, std::uint64_t nodes) {
  pauseAt_ = job_.nodes() + nodes;
  plan_.clear();
  // After a pause the table leads straight back to where the search left off.
  const Outcome outcome = search(0, moves, state_.fingerprint());
  if (outcome == Outcome::solved) return {Answer::yes, Relocations(plan_.rbegin(), plan_.rend())};
  return {.answer = outcome == Outcome::refuted ? Answer::no : Answer::undecided};
}

/// Looks for a plan of `moves` more moves, knowing that no plan from the start is shorter than `depth` + `moves`.
template <class Bound>
BranchAndBound<Bound>::Outcome BranchAndBound<Bound>::search(int depth, int moves, Fingerprint key) {
  if (state_.unfixedCount() == 0) return Outcome::solved;
  if (job_.nodes() >= pauseAt_) return Outcome::paused;
  inherit(depth);
  Frame& frame = frames_[depth];
  listBranches(frame, moves - 1, key);
  if (!boundBranches(frame, moves - 1)) return Outcome::paused;

  // Valid already, since no shorter plan exists. Storing it now keeps the path from revisiting this state.
  table_.store(key, moves);
  table_.deferClaimed(frame.branches, &Branch::key);
  for (const Branch& branch : frame.branches) {
    if (knownBound(branch.key) < moves) {
      frame.taken = branch.relocation;
      const ScopedMove trial(state_, branch.relocation, branch.fixes);
      const Outcome outcome = search(depth + 1, moves - 1, branch.key);
      if (outcome == Outcome::solved) plan_.push_back(branch.relocation);
      if (outcome == Outcome::paused) table_.claim(branch.key);
      if (outcome != Outcome::refuted) return outcome;
    }
    frame.refuted[branch.relocation.from][branch.relocation.to] = true;
  }
  table_.store(key, moves + 1);
  return Outcome::refuted;
}

/// Copies the parent's refuted moves that involve neither stack of the last move, since the two moves commute.
template <class Bound>
void BranchAndBound<Bound>::inherit(int depth) {
  if (depth == static_cast<int>(frames_.size())) {
    frames_.push_back({.refuted = std::vector<StackSet>(task_.stacks), .since = std::vector<int>(task_.stacks)});
  }
  Frame& frame = frames_[depth];
  if (depth == 0) {
    std::ranges::fill(frame.refuted, StackSet{});
    return;
  }
  const Frame& parent = frames_[depth - 1];
  const auto [from, to] = parent.taken;
  StackSet untouched;
  untouched.set();
  untouched[from] = untouched[to] = false;
  for (int stack = 0; stack < task_.stacks; ++stack) {
    frame.refuted[stack] = parent.refuted[stack] & untouched;
    frame.since[stack] = parent.since[stack];
  }
  frame.refuted[from] = frame.refuted[to] = {};
  frame.since[from] = frame.since[to] = depth;
  for (int stack = 0; stack < task_.stacks; ++stack) refuteSecondMoves(depth, stack);
}

/// If the stack's last change was the arrival of its top container, refutes the moves that would make that arrival
/// redundant.
template <class Bound>
void BranchAndBound<Bound>::refuteSecondMoves(int depth, int stack) {
  Frame& frame = frames_[depth];
  const int arrival = frame.since[stack];
  if (arrival == 0 || frames_[arrival - 1].taken.to != stack) return;
  const Frame& before = frames_[arrival - 1];
  const int origin = before.taken.from;
  StackSet& refuted = frame.refuted[stack];
  // Its source stack is unchanged since, so it could have stayed there, saving a move.
  if (frame.since[origin] == arrival) {
    refuted.set();
    return;
  }
  for (int other = 0; other < task_.stacks; ++other) {
    if (frame.since[other] >= arrival || state_.freeSlotsIn(other) == 0) continue;
    // It could have gone to `other` directly, saving a move. If that move was refuted, so is every move from here: the
    // container could as well have waited on `other`.
    if (before.refuted[origin][other]) {
      refuted.set();
      return;
    }
    refuted[other] = true;
  }
}

/// Lists the moves that leave at most `moves` unfixed containers, and refutes the others.
template <class Bound>
void BranchAndBound<Bound>::listBranches(Frame& frame, int moves, Fingerprint key) {
  frame.branches.clear();
  for (int from = 0; from < task_.stacks; ++from) {
    if (state_.height(from) == 0 || frame.refuted[from].all()) continue;
    const int unfixed = state_.unfixedCount() + (state_.unfixed(from) == 0 ? 1 : 0);
    const Fingerprint lifted = key + state_.liftingChange(from);
    for (int to = 0; to < task_.stacks; ++to) {
      if (to == from || state_.freeSlotsIn(to) == 0 || frame.refuted[from][to]) continue;
      const bool fixes = state_.wouldBeWellPlaced(from, to);
      const int left = unfixed - (fixes ? 1 : 0);
      if (left > moves) {
        frame.refuted[from][to] = true;
        continue;
      }
      const Fingerprint next = lifted + state_.landingChange(from, to, fixes);
      table_.prefetch(next);
      const int gap = fixes ? state_.cap(to) - state_.top(from) : state_.unfixed(from) - state_.unfixed(to);
      frame.branches.push_back(
          {.key = next, .sortKey = (left * 2 * kMostContainers) + gap, .relocation = {from, to}, .fixes = fixes});
    }
  }
}

/// Refutes the branches that the table or the bound rules out, and sorts the rest. False if the job is over.
template <class Bound>
bool BranchAndBound<Bound>::boundBranches(Frame& frame, int moves) {
  if (!job_.spend(1 + (task_.stacks * task_.stacks / 128))) return false;
  std::size_t kept = 0;
  for (const Branch& branch : frame.branches) {
    bool allowed = knownBound(branch.key) <= moves;
    if (allowed) {
      const ScopedMove trial(state_, branch.relocation, branch.fixes);
      allowed = bound_.allows(state_, moves, kEffortPerState);
      if (!job_.spend(nodesFor(task_, bound_.steps()))) return false;
    }
    if (allowed) {
      frame.branches[kept++] = branch;
    } else {
      frame.refuted[branch.relocation.from][branch.relocation.to] = true;
    }
  }
  frame.branches.resize(kept);
  std::ranges::sort(frame.branches, {}, [](const Branch& branch) {
    return std::tuple(branch.sortKey, branch.relocation.from, branch.relocation.to);
  });
  return true;
}

template class BranchAndBound<SortingBound>;
template class BranchAndBound<LayoutBound>;

}  // namespace stackyard::bay::marshal
