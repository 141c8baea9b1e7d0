#pragma once

#include <algorithm>
#include <vector>

#include "puzzles/bay/search/premarshal/state.hpp"
#include "puzzles/bay/search/premarshal/weights.hpp"

namespace stackyard::bay::marshal {

/// The part of an estimate that charges for each unfixed container, by how it blocks those below it.
/// A stack's unfixed containers are its *pile*. A pile costs least when urgency rises in small steps towards its top.
class BlockingCost {
 public:
  BlockingCost(const Task& task, const Weights& weights) : task_(task), weights_(weights), piles_(task.stacks) {}

  /// Reads the state, and gives the cost of all its piles.
  float evaluate(const State& state) {
    float total = 0;
    for (int stack = 0; stack < task_.stacks; ++stack) {
      Pile pile{.start = weights_.startsPile * static_cast<float>(state.room(stack)) / static_cast<float>(task_.tiers)};
      for (int tier = state.fixed(stack); tier < state.height(stack); ++tier) {
        const float urgency = task_.urgency[state.at(stack, tier)];
        pile = {.top = urgency,
                .peak = std::max(pile.peak, urgency),
                .sum = pile.sum + urgency,
                .size = pile.size + 1,
                .rise = weights_.aboveTop,
                .topCost = costOn(pile, urgency)};
        total += pile.topCost;
      }
      piles_[stack] = pile;
    }
    return total;
  }

  /// 0 where there is no pile.
  [[nodiscard]] float costOfTop(int stack) const { return piles_[stack].topCost; }
  [[nodiscard]] float costOn(int stack, float urgency) const { return costOn(piles_[stack], urgency); }

 private:
  /// `top`, `peak` and `sum` are the top, greatest and total urgency. In an empty pile, all but `start` are 0.
  struct Pile {
    float top = 0;
    float peak = 0;
    float sum = 0;
    float size = 0;
    float rise = 0;
    float start = 0;
    float topCost = 0;
  };

  [[nodiscard]] float costOn(const Pile& pile, float urgency) const {
    const auto when = [](bool holds, float cost) { return static_cast<float>(holds) * cost; };
    const float underTop = std::max(pile.top - urgency, 0.0F);
    const float underPeak = std::max(pile.peak - urgency, 0.0F);
    return 1 + weights_.unfixed + (weights_.urgentUnfixed * urgency) + pile.start +
           when(underTop > 0, weights_.coversTop) + (weights_.belowTop * underTop) +
           when(underPeak > 0, weights_.coversPeak) + (weights_.belowPeak * underPeak) +
           (pile.rise * std::max(urgency - pile.top, 0.0F)) + (weights_.belowPile * (pile.sum - (pile.size * urgency)));
  }

  const Task& task_;
  Weights weights_;
  std::vector<Pile> piles_;
};

}  // namespace stackyard::bay::marshal
