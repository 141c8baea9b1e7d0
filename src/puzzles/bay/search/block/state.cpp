#include "puzzles/bay/search/block/state.hpp"

#include "puzzles/bay/premarshal.hpp"

namespace stackyard::bay::block {

State::State(const Task& task)
    : task_(&task),
      stacks_(task.stacks),
      stride_(2 * (task.tiers + 1)),
      containers_(task.containers),
      numbers_(cell(stacks_, 0), static_cast<std::int16_t>(task.ranks)) {
  const BayPuzzle& puzzle = task.puzzle;
  for (int stack = 0; stack < stacks_; ++stack) {
    const Stack& items = puzzle.start()[stack];
    numbers_[stacks_ + stack] = 0;
    numbers_[(2 * stacks_) + stack] = static_cast<std::int16_t>(items.empty() ? 0 : puzzle.size(items.front()));
    for (const Item item : items) push(stack, puzzle.rank(item));
  }
  if (task.retrieves()) retrieveDue(nullptr);
  if (!puzzle.countsTime()) return;
  const CraneState crane = *puzzle.craneAtStart();
  spent_ = crane.elapsed;
  if (crane.place != kUnstated) crane_ = {.bay = puzzle.bayOfPlace(crane.place), .row = puzzle.rowOfPlace(crane.place)};
}

void State::retrieveDue(Moves* lifts) {
  const Task& task = *task_;
  for (int before = -1; containers_ != before && containers_ > 0;) {
    before = containers_;
    std::int16_t due = numbers_[0];
    for (int stack = 1; stack < stacks_; ++stack) due = std::min(due, numbers_[stack]);
    for (firstDue_ = 0; earliest(firstDue_) != due;) ++firstDue_;
    for (int stack = firstDue_; stack < (task.hasTies ? stacks_ : firstDue_ + 1); ++stack) {
      for (; top(stack) == due; --containers_) {
        const Place source = task.places[stack];
        spent_ += task.emptyTrip(crane_, source) + task.pickUp[height(stack)] + task.loadedTrolley(source.row, 0) +
                  task.setDownInLane;
        crane_ = {.bay = source.bay, .row = 0};
        pop(stack);
        if (lifts != nullptr) lifts->push_back({.from = stack});
      }
    }
  }
}

int State::wellPlacedHeight(int stack) const {
  const Task& task = *task_;
  const std::vector<Zone>& zones = task.sorting->zones();
  int tier = 0;
  for (; tier < height(stack); ++tier) {
    const int rank = at(stack, tier + 1);
    const bool stays = task.goal.empty()
                           ? rank <= at(stack, tier) && (zones.empty() || zones[stack].holds(task.priorities[rank]))
                           : tier < std::ssize(task.goal[stack]) && rank == task.goal[stack][tier];
    if (!stays) break;
  }
  return tier;
}

bool State::isGoal() const {
  if (task_->retrieves()) return containers_ == 0;
  for (int stack = 0; stack < stacks_; ++stack) {
    if (wellPlacedHeight(stack) < height(stack)) return false;
  }
  return true;
}

bool State::allows(Move move) const {
  return mayLift(move.from) && mayLand(move.from, move.to) &&
         (task_->across || task_->places[move.from].bay == task_->places[move.to].bay) &&
         spent_ + costOf(move.from, move.to) <= task_->limit.value_or(kEndless);
}

Fingerprint State::fingerprint() const {
  Fingerprint sum;
  for (int stack = 0; stack < stacks_; ++stack) {
    if (height(stack) == 0) continue;
    Fingerprint part = Fingerprint::of((stack * 128U) + size(stack) + 1);
    for (int tier = 1; tier <= height(stack); ++tier) part = Fingerprint::of(part.hash + at(stack, tier));
    sum = sum + part;
  }
  return sum;
}

std::optional<Score> scoreOf(const Task& task, std::span<const Move> moves, Moves* lifts) {
  State state(task);
  for (const Move& move : moves) {
    if (!state.allows(move)) return std::nullopt;
    state.move(move.from, move.to, lifts);
  }
  return task.limit || state.isGoal() ? std::optional(state.score()) : std::nullopt;
}

Moves MoveTree::movesTo(int node) const {
  Moves moves;
  for (; node != kRoot; node = nodes_[node].parent) moves.push_back({.from = nodes_[node].from, .to = nodes_[node].to});
  std::ranges::reverse(moves);
  return moves;
}

}  // namespace stackyard::bay::block
