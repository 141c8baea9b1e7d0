#include "puzzles/bay/search/retrieve/greedy.hpp"

#include <climits>
#include <optional>

namespace stackyard::bay::retrieval {
namespace {

class Greedy {
 public:
  Greedy(StackStore& store, BayView bay, Relocations& plan) : store_(store), bay_(bay), plan_(plan) {}

  void run() {
    for (Top due = bay_.due(); earliest(due) != kNever; due = bay_.due()) {
      if (store_.hasTies()) due = easiestDue(earliest(due));
      // Staying with one stack until its due container has left guarantees termination.
      const int from = store_[due].stack;
      const int depth = store_[store_[due].belowEarliest].height;
      while (store_[bay_[from]].height > depth) relocateBlocker(from);
    }
  }

 private:
  /// The due stack with the fewest blockers, among those whose blockers the others have room for.
  [[nodiscard]] Top easiestDue(int rank) const {
    int freeSlots = 0;
    for (const Top top : bay_) freeSlots += store_.room(top);
    Top easiest = 0;
    int fewest = INT_MAX;
    for (const Top top : bay_) {
      if (earliest(top) != rank) continue;
      const int blockers = store_[top].height - store_[store_[top].belowEarliest].height - 1;
      if (blockers < fewest && blockers <= freeSlots - store_.room(top)) {
        fewest = blockers;
        easiest = top;
      }
    }
    return easiest;
  }

  void relocateBlocker(int from) {
    const int rank = store_[bay_[from]].rank;
    int to = bay_.bestTarget(rank, from);
    if (const auto elsewhere = giveWay(from, to)) {
      to = *elsewhere;
    } else if (!store_.restricted()) {
      if (earliest(bay_[to]) < rank) to = vacate(from, rank).value_or(to);
      if (earliest(bay_[to]) >= rank) fillGap(from, to, rank);
    }
    relocate(from, to);
  }

  /// Where to put the top of `from` instead, if `to` alone accepts it and the blockers below it need `to` more.
  [[nodiscard]] std::optional<int> giveWay(int from, int to) const {
    const StackCell& lifted = store_[bay_[from]];
    const int limit = earliest(bay_[to]);
    if (limit < lifted.rank) return std::nullopt;
    int shutOut = 0;
    int stillAccepted = 0;
    for (const StackCell* cell = &store_[lifted.below]; cell->blocks(); cell = &store_[cell->below]) {
      shutOut += cell->rank > lifted.rank && cell->rank <= limit ? 1 : 0;
      stillAccepted += cell->rank <= lifted.rank ? 1 : 0;
    }
    if (shutOut == 0 || shutOut < stillAccepted) return std::nullopt;
    const int other = bay_.bestTarget(lifted.rank, from, to);
    if (other < 0 || earliest(bay_[other]) >= lifted.rank) return std::nullopt;
    return other;
  }

  /// Makes a stack accept `rank` by moving its top container to where it blocks nothing, and returns that stack.
  std::optional<int> vacate(int from, int rank) {
    const int latestAccepted = bay_.latestAccepted();
    int best = -1;
    int bestTo = -1;
    int latest = -1;
    for (const Top top : bay_) {
      const StackCell& cell = store_[top];
      if (cell.stack == from || earliest(cell.below) < rank || cell.rank > latestAccepted || cell.rank <= latest)
        continue;
      const int to = bay_.bestTarget(cell.rank, cell.stack);
      if (to < 0 || earliest(bay_[to]) < cell.rank) continue;
      best = cell.stack;
      bestTo = to;
      latest = cell.rank;
    }
    if (best < 0) return std::nullopt;
    relocate(best, bestTo);
    return best;
  }

  /// Before `rank` lands on `to`, puts there the blockers of other stacks that fit in between.
  void fillGap(int from, int to, int rank) {
    while (store_.room(bay_[to]) > 1) {
      int best = -1;
      int latest = rank;
      for (const Top top : bay_) {
        const StackCell& cell = store_[top];
        if (cell.rank <= latest || cell.rank > earliest(bay_[to]) || !cell.blocks() || cell.stack == from) continue;
        best = cell.stack;
        latest = cell.rank;
      }
      if (best < 0) return;
      relocate(best, to);
    }
  }

  void relocate(int from, int to) {
    plan_.emplace_back(from, to);
    store_.relocate(bay_, {from, to});
  }

  StackStore& store_;
  BayView bay_;
  Relocations& plan_;
};

}  // namespace

void emptyGreedily(StackStore& store, BayView bay, Relocations& plan) { Greedy(store, bay, plan).run(); }

}  // namespace stackyard::bay::retrieval
