#pragma once

#include <memory>
#include <optional>

#include "core/plan.hpp"

namespace stackyard::hanoi {

/// A lazy plan that can also find the step at which it reaches a given position.
class FormulaPlan : public Plan {
 public:
  /// By default, a listing of one step.
  [[nodiscard]] Step step(const Count& index) const override;
  void list(const Count& first, std::uint64_t count, const StepSink& sink) const override = 0;

  /// After how many steps the plan stands at `position`, if it does.
  [[nodiscard]] std::optional<Count> locate(const Position& position) const;
  /// The moves in the first `steps` steps.
  [[nodiscard]] virtual Count movesIn(const Count& steps) const { return steps; }

 private:
  /// The answer of `locate` if the plan reaches the position, and otherwise any number; `locate` verifies it.
  [[nodiscard]] virtual Count candidateIndex(const Position& position) const = 0;
};

using PlanPointer = std::shared_ptr<const FormulaPlan>;

/// What is left of a plan after its first `taken` steps.
std::shared_ptr<const Plan> restOf(PlanPointer plan, Count taken);

}  // namespace stackyard::hanoi
