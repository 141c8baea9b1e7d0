#include "puzzles/bay/search/premarshal/prover.hpp"

#include <algorithm>
#include <tuple>

#include "puzzles/bay/search/premarshal/layout_bound.hpp"
#include "puzzles/bay/search/premarshal/sorting_bound.hpp"
#include "search/job.hpp"

namespace stackyard::bay::marshal {
namespace {

constexpr int kEffortAtStart = 20'000;
constexpr int kEffortPerState = 200;

/// Makes a move, and takes it back on leaving the scope.
class Trial {
 public:
  Trial(State& state, Shift shift, bool settles)
      : state_(state), shift_(shift), wasSettled_(state.loose(shift.from) == 0) {
    state.move(shift.from, shift.to, settles);
  }
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;
  ~Trial() { state_.move(shift_.to, shift_.from, wasSettled_); }

 private:
  State& state_;
  Shift shift_;
  bool wasSettled_;
};

/// The nodes that a bound's steps count as.
int nodesFor(const Task& task, int steps) { return 1 + (steps * inWholeLanes(task.stacks) / (4 * kLanes)); }

}  // namespace

template <class Bound>
Prover<Bound>::Prover(const Task& task, Job& job, std::size_t tableBytes)
    : task_(task), job_(job), state_(task), bound_(task), table_(tableBytes) {
  state_.settleAll();
}

template <class Bound>
void Prover<Bound>::boundStart() {
  int moves = job_.best().lowerBound.toInt();
  while (!bound_.allows(state_, moves, kEffortAtStart)) {
    ++moves;
    if (!job_.spend(nodesFor(task_, bound_.steps()))) break;
  }
  job_.raiseBound(moves);
}

template <class Bound>
std::optional<Shifts> Prover<Bound>::advance(std::uint64_t nodes) {
  pauseAt_ = job_.nodes() + nodes;
  while (!job_.stopped()) {
    // After a pause the table leads straight back to where the search left off.
    const int moves = job_.best().lowerBound.toInt();
    const Outcome outcome = search(0, moves, state_.fingerprint());
    if (outcome == Outcome::paused) break;
    if (outcome == Outcome::solved) return Shifts(plan_.rbegin(), plan_.rend());
    job_.raiseBound(moves + 1);
  }
  return std::nullopt;
}

/// Looks for a plan of `moves` more moves, knowing that no plan from the start is shorter than `depth` + `moves`.
template <class Bound>
Prover<Bound>::Outcome Prover<Bound>::search(int depth, int moves, Fingerprint key) {
  if (state_.looseCount() == 0) return Outcome::solved;
  if (job_.nodes() >= pauseAt_) return Outcome::paused;
  inherit(depth);
  Frame& frame = frames_[depth];
  listBranches(frame, moves - 1, key);
  if (!boundBranches(frame, moves - 1)) return Outcome::paused;

  // This already holds, as no plan is shorter, and keeps the path from coming back here.
  table_.store(key, moves);
  for (const Branch& branch : frame.branches) {
    if (knownBound(branch.key) < moves) {
      frame.taken = branch.shift;
      const Trial trial(state_, branch.shift, branch.settles);
      const Outcome outcome = search(depth + 1, moves - 1, branch.key);
      if (outcome == Outcome::solved) plan_.push_back(branch.shift);
      if (outcome != Outcome::refuted) return outcome;
    }
    frame.refuted[branch.shift.from][branch.shift.to] = true;
  }
  table_.store(key, moves + 1);
  return Outcome::refuted;
}

/// A refuted move stays so while neither of its stacks is touched, for it could be swapped with the moves since.
template <class Bound>
void Prover<Bound>::inherit(int depth) {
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

/// If the stack's top container was the last to arrive there, refutes the moves that show that arrival to be needless.
template <class Bound>
void Prover<Bound>::refuteSecondMoves(int depth, int stack) {
  Frame& frame = frames_[depth];
  const int arrival = frame.since[stack];
  if (arrival == 0 || frames_[arrival - 1].taken.to != stack) return;
  const Frame& before = frames_[arrival - 1];
  const int origin = before.taken.from;
  StackSet& refuted = frame.refuted[stack];
  // It could have waited where it was, which saves a move.
  if (frame.since[origin] == arrival) {
    refuted.set();
    return;
  }
  for (int other = 0; other < task_.stacks; ++other) {
    if (frame.since[other] >= arrival || state_.space(other) == 0) continue;
    // It could have gone there at once; and if that is refuted, so is going anywhere by way of there.
    if (before.refuted[origin][other]) {
      refuted.set();
      return;
    }
    refuted[other] = true;
  }
}

/// Lists the moves that the count of loose containers allows, if `moves` may follow.
template <class Bound>
void Prover<Bound>::listBranches(Frame& frame, int moves, Fingerprint key) {
  frame.branches.clear();
  for (int from = 0; from < task_.stacks; ++from) {
    if (state_.height(from) == 0 || frame.refuted[from].all()) continue;
    const int loose = state_.looseCount() + (state_.loose(from) == 0 ? 1 : 0);
    const Fingerprint lifted = key + state_.liftingChange(from);
    for (int to = 0; to < task_.stacks; ++to) {
      if (to == from || state_.space(to) == 0 || frame.refuted[from][to]) continue;
      const bool settles = state_.landsWell(from, to);
      const int left = loose - (settles ? 1 : 0);
      if (left > moves) {
        frame.refuted[from][to] = true;
        continue;
      }
      const Fingerprint next = lifted + state_.landingChange(from, to, settles);
      table_.prefetch(next);
      const int gap = settles ? state_.cap(to) - state_.top(from) : state_.loose(from) - state_.loose(to);
      frame.branches.push_back(
          {.key = next, .promise = (left * 2 * kMostContainers) + gap, .shift = {from, to}, .settles = settles});
    }
  }
}

/// Refutes the branches that the table or the bound rules out, and sorts the rest. False if the job is over.
template <class Bound>
bool Prover<Bound>::boundBranches(Frame& frame, int moves) {
  if (!job_.spend(1 + (task_.stacks * task_.stacks / 128))) return false;
  std::size_t kept = 0;
  for (const Branch& branch : frame.branches) {
    bool allowed = knownBound(branch.key) <= moves;
    if (allowed) {
      const Trial trial(state_, branch.shift, branch.settles);
      allowed = bound_.allows(state_, moves, kEffortPerState);
      if (!job_.spend(nodesFor(task_, bound_.steps()))) return false;
    }
    if (allowed) {
      frame.branches[kept++] = branch;
    } else {
      frame.refuted[branch.shift.from][branch.shift.to] = true;
    }
  }
  frame.branches.resize(kept);
  std::ranges::sort(frame.branches, {}, [](const Branch& branch) {
    return std::tuple(branch.promise, branch.shift.from, branch.shift.to);
  });
  return true;
}

template class Prover<SortingBound>;
template class Prover<LayoutBound>;

}  // namespace stackyard::bay::marshal
