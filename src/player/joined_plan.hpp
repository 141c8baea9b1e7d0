#pragma once

#include <memory>
#include <utility>

#include "core/plan.hpp"

namespace stackyard {

/// One plan followed by the rest of another, which may be far too long to copy.
class JoinedPlan final : public Plan {
 public:
  /// `head` ends in the position that `tail` has after `skipped` steps.
  JoinedPlan(std::shared_ptr<const Plan> head, std::shared_ptr<const Plan> tail, const Count& skipped)
      : head_(std::move(head)), tail_(std::move(tail)), seam_(head_->length()), shift_(skipped - seam_) {}

  [[nodiscard]] Count length() const override { return tail_->length() - shift_; }
  [[nodiscard]] bool isFormula() const override { return false; }

  [[nodiscard]] Step step(const Count& index) const override {
    return index < seam_ ? head_->step(index) : tail_->step(index + shift_);
  }

  [[nodiscard]] Position positionAfter(const Count& steps) const override {
    return steps < seam_ ? head_->positionAfter(steps) : tail_->positionAfter(steps + shift_);
  }

  [[nodiscard]] CraneState craneAfter(const Count& steps) const override {
    return steps < seam_ ? head_->craneAfter(steps) : tail_->craneAfter(steps + shift_);
  }

 private:
  std::shared_ptr<const Plan> head_;
  std::shared_ptr<const Plan> tail_;
  Count seam_;
  Count shift_;
};

}  // namespace stackyard
