#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/plan.hpp"
#include "core/puzzle.hpp"

namespace stackyard {

/// A list of steps from a search or a person. Each passes the simulator on its way in, so all are legal.
class StoredPlan final : public Plan {
 public:
  explicit StoredPlan(const Puzzle& puzzle);

  /// Adds the step, or refuses it and stays as it was.
  std::optional<Refusal> append(std::span<const Move> step);
  /// Keeps the first `steps` steps.
  void truncate(std::size_t steps);

  [[nodiscard]] std::size_t size() const { return ends_.size(); }
  [[nodiscard]] StepBlock steps() const { return {.moves = moves_, .ends = ends_}; }
  [[nodiscard]] const Position& lastPosition() const { return last_; }
  /// Where the time is limited, every plan does.
  [[nodiscard]] bool reachesGoal() const { return puzzle_->leftUndone(last_) || puzzle_->isGoal(last_); }

  [[nodiscard]] Count length() const override { return size(); }
  [[nodiscard]] Count moveCount() const override { return moves_.size(); }
  [[nodiscard]] Step step(const Count& index) const override;
  [[nodiscard]] Position positionAfter(const Count& steps) const override;
  [[nodiscard]] CraneState craneAfter(const Count& steps) const override;
  [[nodiscard]] std::optional<Cost> timedCost() const override;
  [[nodiscard]] bool isFormula() const override { return false; }

 private:
  std::shared_ptr<const Puzzle> puzzle_;
  std::vector<Move> moves_;
  std::vector<std::uint32_t> ends_;
  Position last_;
  /// At the start and after each step; empty without a crane.
  std::vector<CraneState> cranes_;
  /// The position after every `spacing_` steps. Larger positions are kept more rarely, so memory follows the length.
  std::vector<Position> checkpoints_;
  std::size_t spacing_ = 64;
};

}  // namespace stackyard
