#include "puzzles/bay/search/premarshal/delivery.hpp"

#include <algorithm>
#include <limits>
#include <vector>

namespace stackyard::bay::marshal {
namespace {

constexpr int kNone = -1;

class Delivery {
 public:
  Delivery(State& state, Slot slot, int target, Relocations& relocations)
      : state_(state),
        task_(state.task()),
        slot_(slot),
        target_(target),
        shifts_(relocations),
        mostUrgent_(task_.stacks) {
    for (int stack = 0; stack < task_.stacks; ++stack) updateMostUrgent(stack);
  }

  void run() {
    if (slot_.stack == target_ && slot_.tier == state_.fixed(target_)) {
      state_.fix(target_);
      return;
    }
    if (slot_.stack == target_) leaveTarget();
    if (needsInterimStack(state_, slot_, target_)) moveToInterimStack();
    while (covered() || state_.unfixed(target_) > 0) {
      // Move the less urgent of the two top containers first, so that it ends up below the other.
      const bool digs = covered() && (state_.unfixed(target_) == 0 || urgency(slot_.stack) < urgency(target_));
      const int from = digs ? slot_.stack : target_;
      carry(from, bestDestination(from, slot_.stack, target_));
    }
    carry(slot_.stack, target_);
    state_.fix(target_);
  }

 private:
  [[nodiscard]] bool covered() const { return state_.height(slot_.stack) > slot_.tier + 1; }
  [[nodiscard]] float urgency(int stack) const { return task_.urgency[state_.top(stack)]; }
  /// The free slots to spare once the target is cleared; an interim stack may leave this many unused.
  [[nodiscard]] int spareSlots() const { return task_.freeSlots - state_.room(target_); }

  /// The stack of least cost among those that `cost` doesn't rule out with infinity.
  template <class Cost>
  [[nodiscard]] int cheapest(const Cost& cost) const {
    int best = kNone;
    float least = kNever;
    for (int stack = 0; stack < task_.stacks; ++stack) {
      const float price = cost(stack);
      if (price < least) {
        least = price;
        best = stack;
      }
    }
    return best;
  }

  /// Prefers a stack where the container is well placed, then one where it blocks nothing more urgent.
  [[nodiscard]] float destinationCost(int from, int to) const {
    const float own = urgency(from);
    if (state_.unfixed(to) > 0) return mostUrgent_[to] <= own ? own - mostUrgent_[to] : 1 + mostUrgent_[to] - own;
    if (task_.exact()) {
      if (state_.wouldBeWellPlaced(from, to)) return -1;
      return state_.fixed(to) == static_cast<int>(task_.goal[to].size()) ? own : 1.5F;
    }
    const float cap = task_.urgency[state_.cap(to)];
    return state_.wouldBeWellPlaced(from, to) ? (4 * (cap - own)) - 0.5F : 0.5F + (2 * cap);
  }

  [[nodiscard]] int bestDestination(int from, int avoided, int alsoAvoided) const {
    return cheapest([&](int to) {
      return to == from || to == avoided || to == alsoAvoided || state_.freeSlotsIn(to) == 0
                 ? kNever
                 : destinationCost(from, to);
    });
  }

  /// Uncovers the container, using the two stacks only when all others are full.
  void uncover(int spared, int alsoSpared) {
    while (covered()) {
      int to = bestDestination(slot_.stack, spared, alsoSpared);
      if (to == kNone) to = bestDestination(slot_.stack, spared, kNone);
      carry(slot_.stack, to == kNone ? spared : to);
    }
  }

  /// The stack with room, other than the container's and the target, that is nearest to having one free slot.
  [[nodiscard]] int chooseInterimStack() const {
    return cheapest([&](int stack) {
      if (stack == slot_.stack || stack == target_ || state_.room(stack) == 0) return kNever;
      return state_.freeSlotsIn(stack) == 0 ? 1.5F : static_cast<float>(state_.freeSlotsIn(stack));
    });
  }

  void leaveTarget() {
    uncover(chooseInterimStack(), kNone);
    hop(cheapest([&](int to) {
      return to == target_ || state_.freeSlotsIn(to) == 0 ? kNever : static_cast<float>(state_.freeSlotsIn(to));
    }));
  }

  /// Sets the container on top of a third stack that is full enough for the target to be cleared around it.
  void moveToInterimStack() {
    const int interim = chooseInterimStack();
    if (interim == kNone) return;
    while (covered() && state_.freeSlotsIn(interim) - 1 > spareSlots()) carry(slot_.stack, interim);
    uncover(interim, target_);
    if (state_.freeSlotsIn(interim) == 0) carry(interim, bestDestination(interim, slot_.stack, kNone));
    while (state_.unfixed(target_) > 0 && state_.freeSlotsIn(interim) - 1 > spareSlots()) carry(target_, interim);
    if (state_.unfixed(target_) > 0) hop(interim);
  }

  void hop(int to) {
    carry(slot_.stack, to);
    slot_ = {.stack = to, .tier = state_.height(to) - 1};
  }

  void carry(int from, int to) {
    const float carried = urgency(from);
    state_.move(from, to);
    shifts_.emplace_back(from, to);
    mostUrgent_[to] = std::max(mostUrgent_[to], carried);
    if (carried == mostUrgent_[from]) updateMostUrgent(from);
  }

  void updateMostUrgent(int stack) {
    mostUrgent_[stack] = 0;
    for (int tier = state_.fixed(stack); tier < state_.height(stack); ++tier) {
      mostUrgent_[stack] = std::max(mostUrgent_[stack], task_.urgency[state_.at(stack, tier)]);
    }
  }

  static constexpr float kNever = std::numeric_limits<float>::infinity();

  State& state_;
  const Task& task_;
  Slot slot_;
  int target_;
  Relocations& shifts_;
  /// Among each stack's unfixed containers.
  std::vector<float> mostUrgent_;
};

}  // namespace

void deliver(State& state, Slot slot, int target, Relocations& relocations) {
  Delivery(state, slot, target, relocations).run();
}

}  // namespace stackyard::bay::marshal
