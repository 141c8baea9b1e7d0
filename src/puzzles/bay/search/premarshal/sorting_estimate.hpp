#pragma once

#include <optional>
#include <vector>

#include "puzzles/bay/search/premarshal/blocking_cost.hpp"
#include "puzzles/bay/search/premarshal/delivery_cost.hpp"
#include "puzzles/bay/search/shortlist.hpp"

namespace stackyard::bay::marshal {

/// Estimates the remaining moves to sort the bay: one for each unfixed container, plus penalties for blocking, for
/// ranks that are short of slots, and for room that is covered. It is no bound, and is updated in a few operations for
/// a move.
class SortingEstimate {
 public:
  SortingEstimate(const Task& task, const Weights& weights);

  float evaluate(const State& state);
  /// Offers every move from the state, which is number `index` of the beam. It is left as it was.
  void propose(State& state, int index, Shortlist& shortlist);

 private:
  /// A number for each quarter of the range of urgency.
  using Bands = float __attribute__((vector_size(16)));

  /// The estimate's terms after a container is lifted and before it is set down.
  struct Lifted {
    float cost;
    Bands access;
    Bands demand;
    float nearness;
  };

  [[nodiscard]] Bands accessOf(int cap, int room, int unfixed) const;
  [[nodiscard]] Bands worthOfAccess(Bands demand) const;
  [[nodiscard]] float roomCost(int cap, int room) const;
  [[nodiscard]] std::optional<float> fixingCost(const State& state, int stack, int rank) const;
  template <class Visit>
  void forEachSuited(const State& state, int stack, int highest, int room, const Visit& visit) const;
  void proposeLandings(const State& state, int index, int from, const Lifted& lifted, Shortlist& shortlist) const;

  const Task& task_;
  Weights weights_;
  BlockingCost blocking_;
  DeliveryCost deliveries_;
  // Lookup tables. Their indices, in order: surplus, a stack's unfixed count, room, room, rank, cap.
  std::vector<float> scarcity_;
  std::vector<float> exposure_;
  std::vector<float> roominess_;
  std::vector<float> keptBySkipping_;
  std::vector<Bands> bandOf_;
  std::vector<Bands> bandsUnder_;

  // What the last `evaluate` found.
  Lifted whole_{};
  std::vector<Bands> stackAccess_;
  /// By rank, the next higher one that has an unfixed container.
  std::vector<Rank> nextUnfixed_;
  /// By rank, the highest one up to it that has an unfixed container.
  std::vector<Rank> highestUnfixed_;
};

}  // namespace stackyard::bay::marshal
