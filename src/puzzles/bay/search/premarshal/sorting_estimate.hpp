#pragma once

#include <optional>
#include <vector>

#include "puzzles/bay/search/premarshal/deliveries.hpp"
#include "puzzles/bay/search/premarshal/piles.hpp"
#include "puzzles/bay/search/premarshal/shortlist.hpp"

namespace stackyard::bay::marshal {

/// Guesses the moves that sorting will still take: one for each loose container, more for piles in a bad order, for
/// ranks that are short of slots, and for room that lies buried. A move changes each part in a few operations.
class SortingEstimate {
 public:
  SortingEstimate(const Task& task, const Weights& weights);

  float survey(const State& state);
  /// Offers every move from the state, which is number `index` of the beam. It is left as it was.
  void propose(State& state, int index, Shortlist& shortlist);

 private:
  /// A number for each quarter of the range of urgency.
  using Bands = float __attribute__((vector_size(16)));

  /// The bay with a container in the air.
  struct Lifted {
    float cost;
    Bands access;
    Bands demand;
    float nearness;
  };

  [[nodiscard]] Bands accessOf(int cap, int room, int loose) const;
  [[nodiscard]] Bands worthOfAccess(Bands demand) const;
  [[nodiscard]] float roomCost(int cap, int room) const;
  [[nodiscard]] std::optional<float> settlingCost(const State& state, int stack, int rank) const;
  template <class Visit>
  void forEachSuited(const State& state, int stack, int highest, int room, const Visit& visit) const;
  void proposeLandings(const State& state, int index, int from, const Lifted& lifted, Shortlist& shortlist) const;

  const Task& task_;
  Weights weights_;
  Piles piles_;
  Deliveries deliveries_;
  // Tables: by surplus; by the loose containers on a stack; two by room; by rank; by cap.
  std::vector<float> scarcity_;
  std::vector<float> exposure_;
  std::vector<float> roominess_;
  std::vector<float> keptBySkipping_;
  std::vector<Bands> bandOf_;
  std::vector<Bands> bandsUnder_;

  // What the last survey found.
  Lifted whole_{};
  std::vector<Bands> stackAccess_;
  /// By rank, the next higher one that has a loose container.
  std::vector<Rank> nextLoose_;
  /// By rank, the highest one up to it that has a loose container.
  std::vector<Rank> highestLoose_;
};

}  // namespace stackyard::bay::marshal
