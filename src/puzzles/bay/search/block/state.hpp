#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "puzzles/bay/search/block/task.hpp"
#include "search/transposition_table.hpp"

namespace stackyard::bay::block {

/// The ranks in each stack, with the crane and what it has spent. Tiers count from 1.
class State {
 public:
  /// The task's start.
  explicit State(const Task& task);

  [[nodiscard]] const Task& task() const { return *task_; }
  [[nodiscard]] int height(int stack) const { return numbers_[stacks_ + stack]; }
  [[nodiscard]] int at(int stack, int tier) const { return numbers_[cell(stack, tier)]; }
  /// The least rank up to a tier; the number of ranks for tier 0.
  [[nodiscard]] int earliestUpTo(int stack, int tier) const { return numbers_[cell(stack, tier) + 1]; }
  [[nodiscard]] int top(int stack) const { return at(stack, height(stack)); }
  [[nodiscard]] int earliest(int stack) const { return numbers_[stack]; }
  [[nodiscard]] bool blocks(int stack, int tier) const { return at(stack, tier) > earliestUpTo(stack, tier); }
  /// Of the stack's containers, if it has any.
  [[nodiscard]] int size(int stack) const { return numbers_[(2 * stacks_) + stack]; }
  [[nodiscard]] int containers() const { return containers_; }
  [[nodiscard]] int blockers() const { return blockers_; }
  /// In retrieval: the first stack that holds a due container.
  [[nodiscard]] int firstDue() const { return firstDue_; }
  [[nodiscard]] Place crane() const { return crane_; }
  [[nodiscard]] Amount spent() const { return spent_; }
  [[nodiscard]] Score score() const { return {.blockersLeft = task_->limit ? blockers_ : 0, .amount = spent_}; }

  /// In pre-marshalling: how many of the stack's containers could stay.
  [[nodiscard]] int wellPlacedHeight(int stack) const;
  [[nodiscard]] bool isGoal() const;
  [[nodiscard]] bool mayLift(int from) const {
    return height(from) > 0 && (!task_->restricted || earliest(from) == earliest(firstDue_));
  }
  /// The stacks must be in bays between which containers may move.
  [[nodiscard]] bool mayLand(int from, int to) const {
    return to != from && height(to) < task_->tiers && (size(to) == size(from) || height(to) == 0);
  }
  [[nodiscard]] Amount costOf(int from, int to) const {
    const Task& task = *task_;
    return task.emptyTrip(crane_, task.places[from]) + task.pickUp[height(from)] +
           task.loadedTrip(task.places[from], task.places[to]) + task.setDown[height(to) + 1];
  }
  /// By every rule.
  [[nodiscard]] bool allows(Move move) const;

  /// Due containers then leave, and `lifts` gets each as a move without a target, after this move.
  void move(int from, int to, Moves* lifts = nullptr) {
    spent_ += costOf(from, to);
    crane_ = task_->places[to];
    numbers_[(2 * stacks_) + to] = static_cast<std::int16_t>(size(from));
    push(to, pop(from));
    if (lifts != nullptr) lifts->push_back({.from = from, .to = to});
    if (task_->retrieves() && (task_->hasTies || top(from) == earliest(firstDue_))) retrieveDue(lifts);
  }

  /// Of the stacks in their order, without the crane.
  [[nodiscard]] Fingerprint fingerprint() const;
  /// The same in WebAssembly as natively.
  [[nodiscard]] std::size_t bytes() const { return 96 + (numbers_.size() * sizeof(std::int16_t)); }

 private:
  // `numbers_` is one block, so that a copy is quick:
  //   earliest ranks | heights | sizes | for each stack and each tier from 0, its rank and the earliest up to it
  [[nodiscard]] int cell(int stack, int tier) const { return (3 * stacks_) + (stack * stride_) + (2 * tier); }

  void push(int stack, int rank) {
    const int tier = ++numbers_[stacks_ + stack];
    blockers_ += rank > earliest(stack) ? 1 : 0;
    numbers_[cell(stack, tier)] = static_cast<std::int16_t>(rank);
    numbers_[cell(stack, tier) + 1] = numbers_[stack] = static_cast<std::int16_t>(std::min(rank, earliest(stack)));
  }
  int pop(int stack) {
    const int rank = top(stack);
    blockers_ -= rank > earliest(stack) ? 1 : 0;
    numbers_[stack] = static_cast<std::int16_t>(earliestUpTo(stack, --numbers_[stacks_ + stack]));
    return rank;
  }
  void retrieveDue(Moves* lifts);

  const Task* task_;
  int stacks_;
  int stride_;
  int containers_;
  int blockers_ = 0;
  int firstDue_ = 0;
  Place crane_;
  Amount spent_ = 0;
  std::vector<std::int16_t> numbers_;
};

/// The cost of a plan; nothing if it is illegal or incomplete.
std::optional<Score> scoreOf(const Task& task, std::span<const Move> moves, Moves* lifts = nullptr);

/// Moves that share their beginnings, each known by the index of its last.
class MoveTree {
 public:
  static constexpr int kRoot = -1;

  int add(int parent, int from, int to) {
    nodes_.push_back({.parent = parent, .from = static_cast<std::int16_t>(from), .to = static_cast<std::int16_t>(to)});
    return static_cast<int>(nodes_.size()) - 1;
  }
  [[nodiscard]] Moves movesTo(int node) const;

 private:
  struct Node {
    int parent;
    std::int16_t from;
    std::int16_t to;
  };
  std::vector<Node> nodes_;
};

}  // namespace stackyard::bay::block
