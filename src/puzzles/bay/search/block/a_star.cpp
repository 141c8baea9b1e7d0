#include "puzzles/bay/search/block/a_star.hpp"

#include <algorithm>
#include <memory>

#include "puzzles/bay/premarshal.hpp"
#include "puzzles/bay/search/block/search.hpp"
#include "puzzles/bay/search/premarshal/greedy.hpp"
#include "puzzles/bay/search/premarshal/layout_bound.hpp"
#include "puzzles/bay/search/premarshal/sorting_bound.hpp"

namespace stackyard::bay::block {
namespace {

/// Its entries in the tree, the table and the queue, with the room that their lists keep for growing.
constexpr std::size_t kBytesPerNode = 160;

/// Asks the bound of the solver that counts moves, whose rules are no stricter.
template <class MoveBound>
std::function<int(const Moves&)> askingFor(const std::shared_ptr<marshal::Task>& task, Job& job) {
  return [task, &job, bound = std::make_shared<MoveBound>(*task), start = marshal::State(*task)](const Moves& moves) {
    constexpr int kEffort = 200;
    constexpr int kMostExtra = 12;
    marshal::State state = start;
    for (const Move& move : moves) state.move(move.from, move.to);
    state.fixWellPlaced();
    int needed = state.unfixedCount();
    while (needed < state.unfixedCount() + kMostExtra && !bound->allows(state, needed, kEffort)) ++needed;
    job.spend(2 * (1 + needed - state.unfixedCount()));
    return needed;
  };
}

std::function<int(const Moves&)> movesNeededIn(const Task& task, Job& job) {
  if (task.retrieves() || task.limit || task.stacks < 3 || !fitsOneBay(task.puzzle)) return {};
  const auto relaxed = std::make_shared<marshal::Task>(*task.sorting);
  if (marshal::whyUnsolvable(*relaxed)) return {};
  return relaxed->exact() ? askingFor<marshal::LayoutBound>(relaxed, job)
                          : askingFor<marshal::SortingBound>(relaxed, job);
}

}  // namespace

AStar::AStar(const Task& task, Job& job, BestPlan& best)
    : task_(task),
      job_(job),
      best_(best),
      bound_(task),
      movesNeeded_(movesNeededIn(task, job)),
      start_(task),
      state_(start_),
      child_(start_),
      mostNodes_(memoryFor(job) / kBytesPerNode),
      cheapest_(memoryFor(job) / 4) {
  open_.push({.bound = bound_.of(start_)});
}

void AStar::advance(std::uint64_t nodes) {
  const std::uint64_t sources = task_.restricted && !task_.hasTies ? 1 : task_.stacks;
  if (sources * (task_.across ? task_.stacks : task_.rows) * bound_.nodes() > nodes) return;
  for (const std::uint64_t end = job_.nodes() + nodes; job_.nodes() < end && canAdvance() && isOpen();) {
    const Open next = open_.top();
    open_.pop();
    if (expand(next)) continue;
    open_.push(next);
    break;
  }
  if (isOpen()) {
    best_.raiseBound(open_.top().bound);
  } else if (best_.score()) {
    best_.raiseBound(*best_.score());
  } else {
    best_.proveUnsolvable();
  }
}

Fingerprint AStar::keyOf(const State& state) {
  const bool placed = state.task().puzzle.countsTime();
  return state.fingerprint() + Fingerprint::of(placed ? ~((state.crane().bay * 128ULL) + state.crane().row) : 0);
}

bool AStar::expand(Open open) {
  const Moves moves = tree_.movesTo(open.node);
  state_ = start_;
  for (const Move& move : moves) state_.move(move.from, move.to);
  if (!job_.spend(1 + (moves.size() / 8))) return false;
  const auto cheapest = static_cast<int>(cheapest_.find(keyOf(state_))) - 1;
  if (cheapest != MoveTree::kRoot && spent_[cheapest] < state_.spent()) return true;
  if (movesNeeded_ && !std::exchange(open.refined, true)) {
    if (const Score bound = bound_.of(state_, movesNeeded_(moves)); bound > open.bound) {
      open.bound = bound;
      if (best_.isBeatenBy(bound)) open_.push(open);
      return true;
    }
  }
  // Lifting the container that was just set down is never better than having carried it there at once. The test is
  // on the crane's place, so that it depends on the state alone.
  const bool skips = !moves.empty() && task_.puzzle.countsTime() && state_.crane().row != 0;
  for (int from = 0; from < task_.stacks; ++from) {
    if (!state_.mayLift(from) || (skips && from == moves.back().to)) continue;
    const int first = task_.across ? 0 : task_.places[from].bay * task_.rows;
    for (int to = first; to < (task_.across ? task_.stacks : first + task_.rows); ++to) {
      if (!state_.allows({.from = from, .to = to})) continue;
      visit(open, from, to);
      if (!job_.spend(bound_.nodes())) return false;
    }
  }
  return true;
}

void AStar::visit(const Open& parent, int from, int to) {
  child_ = state_;
  child_.move(from, to);
  if (best_.isBeatenBy(child_.score()) && (task_.limit || child_.isGoal())) {
    Moves moves = tree_.movesTo(parent.node);
    moves.push_back({.from = from, .to = to});
    best_.offer(moves, "a-star");
  }
  const Score bound = std::max(bound_.of(child_), parent.bound);
  if (!best_.isBeatenBy(bound)) return;
  const Fingerprint key = keyOf(child_);
  if (const auto known = cheapest_.find(key); known != 0 && spent_[known - 1] <= child_.spent()) return;
  const int node = tree_.add(parent.node, from, to);
  spent_.push_back(child_.spent());
  cheapest_.store(key, node + 1);
  open_.push({.bound = bound, .node = node});
}

}  // namespace stackyard::bay::block
