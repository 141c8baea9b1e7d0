#include "puzzles/bay/search/premarshal/state.hpp"

#include <bit>

#include "search/simd.hpp"

namespace stackyard::bay::marshal {

State::State(const Task& task)
    : task_(&task),
      stride_(paddedToVectors(task.stacks)),
      demandAt_((kCells + task.tiers) * stride_),
      surplusAt_(demandAt_ + paddedToVectors(task.ranks + 1)),
      unfixedCount_(task.containers),
      numbers_(surplusAt_ + paddedToVectors(task.ranks + 1)),
      contents_(task.stackKeys) {
  for (int stack = 0; stack < task.stacks; ++stack) {
    row(kCells - 1)[stack] = task.highest[stack];
    addSurplus(0, task.highest[stack], task.tiers);
    for (const Rank rank : task.start[stack]) {
      push(stack, rank);
      ++numbers_[demandAt_ + rank];
    }
  }
  for (int rank = 1; rank <= task.ranks; ++rank) addSurplus(0, rank, -unfixedOfRank(rank));
}

int State::scarcestRank() const {
  const std::int16_t* surpluses = &numbers_[surplusAt_];
  SimdVector lowest{};
  for (int first = 0; first <= task_->ranks; first += kLanes) {
    lowest = simd::min(lowest, loadVector(surpluses + first));
  }
  const int least = leastOf(lowest);
  if (least == 0) return 0;
  for (int first = task_->ranks & -kLanes;; first -= kLanes) {
    const unsigned found = laneMask(loadVector(surpluses + first) == broadcast(least));
    if (found != 0) return first + std::bit_width(found) - 1;
  }
}

std::size_t State::bytes() const {
  // The fixed part is a round figure, so that a beam is as wide in WebAssembly as natively.
  constexpr std::size_t kFixedPart = 128;
  return kFixedPart + (numbers_.size() * sizeof(std::int16_t)) + (contents_.size() * sizeof(std::uint64_t));
}

void State::fixWellPlaced() {
  for (int stack = 0; stack < task_->stacks; ++stack) {
    while (canFix(stack)) fix(stack);
  }
}

Fingerprint State::fingerprint() const {
  Fingerprint sum;
  for (int stack = 0; stack < task_->stacks; ++stack) sum = sum + Fingerprint::of(summary(stack));
  return sum;
}

}  // namespace stackyard::bay::marshal
