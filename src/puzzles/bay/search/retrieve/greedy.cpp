#include "puzzles/bay/search/retrieve/greedy.hpp"

#include <climits>
#include <optional>

namespace stackyard::bay::retrieval {
namespace {

class Greedy {
 public:
  Greedy(Yard& yard, Bay bay, Shifts& plan) : yard_(yard), bay_(bay), plan_(plan) {}

  void run() {
    for (Top due = bay_.due(); earliest(due) != kNever; due = bay_.due()) {
      if (yard_.hasTies()) due = easiestDue(earliest(due));
      // Keeping to one stack until its due container has left is what makes this end.
      const int from = yard_[due].stack;
      const int depth = yard_[yard_[due].belowEarliest].height;
      while (yard_[bay_[from]].height > depth) relocateBlocker(from);
    }
  }

 private:
  /// The due stack with the fewest blockers, among those whose blockers the others have room for.
  [[nodiscard]] Top easiestDue(int rank) const {
    int freeSlots = 0;
    for (const Top top : bay_) freeSlots += yard_.room(top);
    Top easiest = 0;
    int fewest = INT_MAX;
    for (const Top top : bay_) {
      if (earliest(top) != rank) continue;
      const int blockers = yard_[top].height - yard_[yard_[top].belowEarliest].height - 1;
      if (blockers < fewest && blockers <= freeSlots - yard_.room(top)) {
        fewest = blockers;
        easiest = top;
      }
    }
    return easiest;
  }

  void relocateBlocker(int from) {
    const int rank = yard_[bay_[from]].rank;
    int to = bay_.bestTarget(rank, from);
    if (const auto elsewhere = giveWay(from, to)) {
      to = *elsewhere;
    } else if (!yard_.restricted()) {
      if (earliest(bay_[to]) < rank) to = vacate(from, rank).value_or(to);
      if (earliest(bay_[to]) >= rank) fillGap(from, to, rank);
    }
    relocate(from, to);
  }

  /// Where to put the top of `from` instead, if `to` alone welcomes it and the blockers below it need `to` more.
  [[nodiscard]] std::optional<int> giveWay(int from, int to) const {
    const Slot& lifted = yard_[bay_[from]];
    const int limit = earliest(bay_[to]);
    if (limit < lifted.rank) return std::nullopt;
    int shutOut = 0;
    int stillWelcome = 0;
    for (const Slot* slot = &yard_[lifted.below]; slot->blocks(); slot = &yard_[slot->below]) {
      shutOut += slot->rank > lifted.rank && slot->rank <= limit ? 1 : 0;
      stillWelcome += slot->rank <= lifted.rank ? 1 : 0;
    }
    if (shutOut == 0 || shutOut < stillWelcome) return std::nullopt;
    const int other = bay_.bestTarget(lifted.rank, from, to);
    if (other < 0 || earliest(bay_[other]) >= lifted.rank) return std::nullopt;
    return other;
  }

  /// Makes a stack welcome `rank` by moving its top container to where it blocks nothing, and returns that stack.
  std::optional<int> vacate(int from, int rank) {
    const int refuge = bay_.refuge();
    int best = -1;
    int bestTo = -1;
    int latest = -1;
    for (const Top top : bay_) {
      const Slot& slot = yard_[top];
      if (slot.stack == from || earliest(slot.below) < rank || slot.rank > refuge || slot.rank <= latest) continue;
      const int to = bay_.bestTarget(slot.rank, slot.stack);
      if (to < 0 || earliest(bay_[to]) < slot.rank) continue;
      best = slot.stack;
      bestTo = to;
      latest = slot.rank;
    }
    if (best < 0) return std::nullopt;
    relocate(best, bestTo);
    return best;
  }

  /// Before `rank` lands on `to`, puts there the blockers of other stacks that fit in between.
  void fillGap(int from, int to, int rank) {
    while (yard_.room(bay_[to]) > 1) {
      int best = -1;
      int latest = rank;
      for (const Top top : bay_) {
        const Slot& slot = yard_[top];
        if (slot.rank <= latest || slot.rank > earliest(bay_[to]) || !slot.blocks() || slot.stack == from) continue;
        best = slot.stack;
        latest = slot.rank;
      }
      if (best < 0) return;
      relocate(best, to);
    }
  }

  void relocate(int from, int to) {
    plan_.emplace_back(from, to);
    yard_.relocate(bay_, {from, to});
  }

  Yard& yard_;
  Bay bay_;
  Shifts& plan_;
};

}  // namespace

void emptyGreedily(Yard& yard, Bay bay, Shifts& plan) { Greedy(yard, bay, plan).run(); }

}  // namespace stackyard::bay::retrieval
