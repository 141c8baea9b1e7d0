#pragma once

#include <array>

#include "puzzles/bay/search/premarshal/nested/packed_state.hpp"

namespace stackyard::bay::marshal {

/// SortingBound's search for an order of opening, for a PackedState: with nothing left to choose about what is kept,
/// and with all the stacks in one register.
class OpeningBound {
 public:
  /// Serves the state, and all that arise from it by lifting, until the next call.
  void read(const Piles& piles, const PackedState& state);

  /// False only if more than `slack` of the piled containers must move twice.
  bool allows(const PackedState& state, int slack);
  /// The steps that the last call took.
  [[nodiscard]] int steps() const { return steps_; }

 private:
  /// Chains are followed onto this many stacks; further open stacks are taken to accept any order.
  static constexpr int kChains = 3;
  /// Chains are followed through the lowest tiers of a pile, a bit for each.
  static constexpr int kWindow = 8;

  struct Opened {
    /// The containers that fit under the highest cap of an open stack, under the second highest, and so on.
    std::array<ByteBits, kChains + 1> fitting{};
    int count = 0;
    unsigned closed = 0;
  };

  void open(Opened& opened, int cap) const;
  template <int kRows>
  [[nodiscard]] ByteVector countStrays(const Opened& opened) const;
  bool order(const PackedState& state, Opened opened, int slack);

  int tiers_ = 0;
  std::array<ByteVector, kWindow> levels_{};
  /// Within its pile each container has a bit, the lowest going to the highest level.
  std::array<ByteBits, kWindow> bits_{};
  /// The same for the state in hand, whose piles may be lower.
  std::array<ByteBits, kWindow> present_{};
  ByteBits leaving_{};
  int steps_ = 0;
};

}  // namespace stackyard::bay::marshal
