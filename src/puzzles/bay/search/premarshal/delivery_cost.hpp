#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "puzzles/bay/search/premarshal/state.hpp"
#include "puzzles/bay/search/premarshal/weights.hpp"

namespace stackyard::bay::marshal {

/// The part of an estimate that rewards progress towards fixing the next container.
///
/// A *delivery* is an unfixed container with a stack that it could be fixed on. Its *nearness* shrinks by a constant
/// factor for each container in the way, on either stack. The cost is −log2 of the total nearness, so it falls steadily
/// while the nearest delivery is uncovered.
class DeliveryCost {
 public:
  DeliveryCost(const Task& task, const Weights& weights)
      : task_(task),
        weights_(weights),
        exposure_(exposures(weights.deliveryBurial, (2 * task.tiers) + 1)),
        sources_(task.ranks + 1),
        shares_(task.stacks) {}

  /// Forgets all deliveries, and finds each rank's shallowest unfixed container.
  void reset(const State& state) {
    total_ = 0;
    std::ranges::fill(shares_, Share{});
    std::ranges::fill(sources_, Source{.depth = static_cast<std::int16_t>(task_.tiers)});
    for (int stack = 0; stack < task_.stacks; ++stack) {
      for (int tier = state.fixed(stack); tier < state.height(stack); ++tier) {
        Source& source = sources_[state.at(stack, tier)];
        const int depth = state.height(stack) - 1 - tier;
        if (depth < source.depth)
          source = {.stack = static_cast<std::int16_t>(stack), .depth = static_cast<std::int16_t>(depth)};
      }
    }
  }

  [[nodiscard]] float nearness(int rank, int target, int unfixedOnTarget) const {
    const Source source = sources_[rank];
    return exposure_[unfixedOnTarget + (source.stack == target ? 2 : source.depth)];
  }

  void add(int rank, int target, int unfixedOnTarget, float worth) {
    const Source source = sources_[rank];
    const float share = worth * nearness(rank, target, unfixedOnTarget);
    total_ += share;
    shares_[target].inbound += share;
    if (source.stack != target)
      (source.depth == 0 ? shares_[source.stack].onTop : shares_[source.stack].buried) += share;
  }

  [[nodiscard]] float total() const { return total_; }
  [[nodiscard]] float inbound(int stack) const { return shares_[stack].inbound; }

  // What a move does to the total, ignoring that one delivery may involve both of its stacks.

  [[nodiscard]] float gainByLifting(int stack) const {
    return (shares_[stack].inbound + shares_[stack].buried) * weights_.deliveryBurial;
  }
  [[nodiscard]] float lossByCovering(int stack) const {
    return (shares_[stack].inbound + shares_[stack].buried + shares_[stack].onTop) * (1 - exposure_[1]);
  }
  [[nodiscard]] float ofTop(int stack) const { return shares_[stack].onTop; }

  [[nodiscard]] float worth(int unfixedCount) const {
    const auto demand = static_cast<float>(unfixedCount);
    return weights_.delivery * demand / (demand + (weights_.deliveryScale * static_cast<float>(task_.tiers)));
  }
  /// Approximates −log2 of the total, by reading the float's bits as an integer.
  [[nodiscard]] float negativeLog2(float total) const {
    const auto bits = std::bit_cast<std::int32_t>(std::max(total, 0.0F) + weights_.leastDelivery);
    return static_cast<float>(std::bit_cast<std::int32_t>(1.0F) - bits) * 0x1p-23F;
  }

 private:
  struct Source {
    std::int16_t stack = 0;
    std::int16_t depth = 0;
  };

  /// Summed nearness of the deliveries to a stack, of its top container, and of its buried containers.
  struct Share {
    float inbound = 0;
    float onTop = 0;
    float buried = 0;
  };

  const Task& task_;
  Weights weights_;
  std::vector<float> exposure_;
  std::vector<Source> sources_;
  std::vector<Share> shares_;
  float total_ = 0;
};

}  // namespace stackyard::bay::marshal
