#include "core/stored_plan.hpp"

#include "core/simulator.hpp"

namespace stackyard {

StoredPlan::StoredPlan(const Puzzle& puzzle)
    : puzzle_(puzzle.shared_from_this()), last_(puzzle.start()), checkpoints_{last_} {
  spacing_ += itemsIn(last_) / 4;
  if (const auto crane = puzzle.craneAtStart()) cranes_.push_back(*crane);
}

std::optional<Refusal> StoredPlan::append(std::span<const Move> step) {
  const std::size_t first = moves_.size();
  moves_.insert(moves_.end(), step.begin(), step.end());
  const bool timed = !cranes_.empty();
  CraneState crane = timed ? cranes_.back() : CraneState();
  if (auto refusal = takeStep(*puzzle_, last_, std::span(moves_).subspan(first), timed ? &crane : nullptr)) {
    moves_.resize(first);
    return refusal;
  }
  if (timed) cranes_.push_back(crane);
  ends_.push_back(static_cast<std::uint32_t>(moves_.size()));
  if (size() % spacing_ == 0) checkpoints_.push_back(last_);
  return std::nullopt;
}

void StoredPlan::truncate(std::size_t steps) {
  if (steps >= size()) return;
  last_ = positionAfter(steps);
  ends_.resize(steps);
  if (!cranes_.empty()) cranes_.resize(steps + 1);
  moves_.resize(steps == 0 ? 0 : ends_.back());
  checkpoints_.resize(steps / spacing_ + 1);
}

Step StoredPlan::step(const Count& index) const {
  const auto moves = steps()[static_cast<std::size_t>(index.toUint64())];
  return {moves.begin(), moves.end()};
}

Position StoredPlan::positionAfter(const Count& steps) const {
  const auto target = static_cast<std::size_t>(steps.toUint64());
  Position position = checkpoints_[target / spacing_];
  for (std::size_t index = target - target % spacing_; index < target; ++index) {
    Step moves = step(index);
    takeStep(*puzzle_, position, moves);
  }
  return position;
}

CraneState StoredPlan::craneAfter(const Count& steps) const {
  return cranes_.empty() ? CraneState() : cranes_[static_cast<std::size_t>(steps.toUint64())];
}

std::optional<Cost> StoredPlan::timedCost() const {
  if (!puzzle_->countsTime()) return std::nullopt;
  return Cost{puzzle_->leftUndone(last_), toMilliseconds(cranes_.back().elapsed)};
}

}  // namespace stackyard
