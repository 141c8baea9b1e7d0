#include "puzzles/hanoi/plans/formula_plan.hpp"

#include <utility>

namespace stackyard::hanoi {
namespace {

class Rest final : public Plan {
 public:
  Rest(PlanPointer whole, Count taken) : whole_(std::move(whole)), taken_(std::move(taken)) {}

  [[nodiscard]] Count length() const override { return whole_->length() - taken_; }
  [[nodiscard]] Count moveCount() const override { return whole_->moveCount() - whole_->movesIn(taken_); }
  [[nodiscard]] Step step(const Count& index) const override { return whole_->step(taken_ + index); }
  [[nodiscard]] Position positionAfter(const Count& steps) const override {
    return whole_->positionAfter(taken_ + steps);
  }
  [[nodiscard]] Text phase(const Count& index) const override { return whole_->phase(taken_ + index); }
  void list(const Count& first, std::uint64_t count, const StepSink& sink) const override {
    whole_->list(taken_ + first, count, sink);
  }

 private:
  PlanPointer whole_;
  Count taken_;
};

}  // namespace

Step FormulaPlan::step(const Count& index) const {
  Step found;
  list(index, 1, [&found](const StepBlock& block) { found.assign(block.moves.begin(), block.moves.end()); });
  return found;
}

std::optional<Count> FormulaPlan::locate(const Position& position) const {
  Count steps = candidateIndex(position);
  if (steps < 0 || steps > length() || positionAfter(steps) != position) return std::nullopt;
  return steps;
}

std::shared_ptr<const Plan> restOf(PlanPointer plan, Count taken) {
  return std::make_shared<Rest>(std::move(plan), std::move(taken));
}

}  // namespace stackyard::hanoi
