#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <vector>

#include "puzzles/bay/search/simd_vector.hpp"

namespace stackyard::bay {
class Retrieve;
}

namespace stackyard::bay::retrieval {

/// A Lagrangian bound for restricted retrieval with distinct priorities.
///
/// Containers are numbered in order of leaving, and *period* t ends when container t leaves. Each blocker has a price
/// for each period in which it could be lifted. A stack earns that price, less one relocation, for taking it, and pays
/// the later price if it gives it up again. Whatever the prices, no plan is shorter than those of the first lifts, less
/// the most that each stack could earn alone.
class Prices {
 public:
  /// One relocation.
  static constexpr int kUnit = 128;

  static bool suit(const Retrieve& puzzle);

  explicit Prices(const Retrieve& puzzle);

  /// The stacks at the start, bottom first.
  [[nodiscard]] const std::vector<std::vector<int>>& start() const { return start_; }
  /// Also the cap of an empty stack.
  [[nodiscard]] int containers() const { return containers_; }
  /// The best bound so far, in units.
  [[nodiscard]] int bound() const { return bound_; }
  [[nodiscard]] int iterations() const { return iterations_; }
  [[nodiscard]] std::uint64_t nodesPerIteration() const { return 1 + (earnings_.size() / 128) + (lifts_.size() / 64); }

  /// Takes one subgradient step.
  void iterate();
  /// Makes the functions below answer for the best prices so far, until the next step.
  void recallBest();

  // All the lifts that could happen are numbered in order of time.
  [[nodiscard]] int firstLiftIn(int period) const { return firstLiftIn_[period]; }
  /// The earliest that can come next while that blocker is on top of the due stack.
  [[nodiscard]] int nextLift(int blocker, int period) const {
    const int lift = liftOf(blocker, period);
    return lifts_[lift].isFirst ? lift : firstLiftIn_[period];
  }
  [[nodiscard]] int price(int blocker, int period) const { return prices_[liftOf(blocker, period)]; }
  /// The most that a stack with this room can earn from that lift on, until its earliest container, the cap, is due.
  [[nodiscard]] int earnings(int lift, int cap, int room) const {
    return room == 0 || lift >= firstLiftIn_[cap] ? 0 : earnings_[rowOf_[cap] + lift].at(room);
  }

 private:
  /// A number for each room from 1. In a bay with more tiers, the last stands for unlimited room.
  struct ByRoom {
    static constexpr int kRooms = 2 * kLanes;

    SimdVector low{};
    SimdVector high{};

    [[nodiscard]] int at(int room) const {
      std::int16_t number = 0;
      std::memcpy(&number, reinterpret_cast<const char*>(this) + ((std::min(room, kRooms) - 1) * sizeof number),
                  sizeof number);
      return number;
    }
    [[nodiscard]] ByRoom plus(SimdVector amount) const { return {low + amount, high + amount}; }
    [[nodiscard]] ByRoom plus(const ByRoom& other) const { return {low + other.low, high + other.high}; }
    [[nodiscard]] ByRoom orMore(const ByRoom& other) const {
      return {simd::max(low, other.low), simd::max(high, other.high)};
    }
    /// Each room gets the earnings of one slot fewer.
    [[nodiscard]] ByRoom withSlotTaken(SimdVector unlimited) const {
      return {__builtin_shufflevector(SimdVector{}, low, 7, 8, 9, 10, 11, 12, 13, 14),
              simd::max(__builtin_shufflevector(low, high, 7, 8, 9, 10, 11, 12, 13, 14), high & unlimited)};
    }
  };

  struct Lift {
    std::int16_t container;
    std::int16_t period;
    /// From its place at the start. These lifts come last in their period, in a known order.
    bool isFirst;
  };

  /// A time in which a stack of the start has one cap.
  struct Stretch {
    int firstLift;
    int cap;
    int room;
  };

  [[nodiscard]] int liftOf(int container, int period) const { return liftOf_[(period * containers_) + container]; }
  /// The first lift that can land on that one's container. Later lifts of a period come in no known order.
  [[nodiscard]] int liftAfter(int lift) const {
    return lifts_[lift].isFirst ? lift + 1 : firstLiftIn_[lifts_[lift].period];
  }

  std::vector<int> listLifts(int tiers);
  bool computeEarnings();
  void subtractLandings(Stretch stretch);

  int containers_ = 0;
  /// −1 in the lane of ByRoom::high that stands for unlimited room, if there is one.
  SimdVector unlimited_{};
  std::vector<std::vector<int>> start_;
  std::vector<Lift> lifts_;
  std::vector<int> firstLiftIn_;
  /// By period and container; −1 for none.
  std::vector<int> liftOf_;
  std::vector<Stretch> stretches_;

  std::vector<std::int16_t> prices_;
  std::vector<std::int16_t> bestPrices_;
  int bound_ = 0;
  /// A row for each cap, with an entry for each earlier lift.
  std::vector<ByRoom> earnings_;
  std::vector<int> rowOf_;
  /// For each lift, the most from taking its container well placed, until that leaves.
  std::vector<ByRoom> welcoming_;

  // For each lift: the price unrounded, the subgradient, and running means of that and of its square.
  std::vector<float> exactPrices_;
  std::vector<float> slopes_;
  std::vector<float> meanSlopes_;
  std::vector<float> meanSquares_;
  float firstStep_ = 0.05F * kUnit;
  int iterations_ = 0;
};

}  // namespace stackyard::bay::retrieval
