#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "core/count.hpp"
#include "core/crane_state.hpp"
#include "core/position.hpp"
#include "core/text.hpp"

namespace stackyard {

/// Consecutive steps, their moves laid end to end.
struct StepBlock {
  std::span<const Move> moves;
  /// Where each step ends in `moves`; empty if every step is one move.
  std::span<const std::uint32_t> ends;

  [[nodiscard]] std::size_t size() const { return ends.empty() ? moves.size() : ends.size(); }
  [[nodiscard]] std::span<const Move> operator[](std::size_t index) const {
    if (ends.empty()) return moves.subspan(index, 1);
    const std::uint32_t first = index == 0 ? 0 : ends[index - 1];
    return moves.subspan(first, ends[index] - first);
  }
};

using StepSink = std::function<void(const StepBlock&)>;

/// A sequence of steps that can be read at any index. Its moves leave nothing unstated that their puzzle uses.
class Plan {
 public:
  virtual ~Plan() = default;

  [[nodiscard]] virtual Count length() const = 0;
  /// More than the length where moves are made in parallel.
  [[nodiscard]] virtual Count moveCount() const { return length(); }

  /// `index` runs from 0 to the length − 1.
  [[nodiscard]] virtual Step step(const Count& index) const = 0;
  /// `steps` runs from 0 to the length.
  [[nodiscard]] virtual Position positionAfter(const Count& steps) const = 0;
  /// The name of the stretch that a step belongs to, or nothing.
  [[nodiscard]] virtual Text phase(const Count& /*index*/) const { return {}; }
  /// Where the puzzle has a crane. Its time includes whatever the crane did before the first step.
  [[nodiscard]] virtual CraneState craneAfter(const Count& /*steps*/) const { return {}; }
  /// Its cost, where the puzzle counts time rather than steps.
  [[nodiscard]] virtual std::optional<Cost> timedCost() const { return std::nullopt; }

  /// Hands over `count` steps from index `first` on, in constant memory. All of them must exist.
  virtual void list(const Count& first, std::uint64_t count, const StepSink& sink) const;

  /// Whether the puzzle's settings alone rebuild this plan, so that a link needn't carry it.
  [[nodiscard]] virtual bool isFormula() const { return true; }
};

inline Nanoseconds craneTimeOf(const Plan& plan) { return plan.craneAfter(plan.length()).elapsed; }

}  // namespace stackyard
