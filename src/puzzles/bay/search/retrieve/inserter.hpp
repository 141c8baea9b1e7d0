#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/random.hpp"

namespace stackyard::bay::retrieval {

/// A relocation or a departure, in a plan that stays legal when containers are taken out of the bay altogether.
struct Event {
  /// The `to` of a departure.
  static constexpr int kOut = 31;

  std::int16_t item = 0;
  /// For a departure, one more than the container's rank; otherwise 0.
  std::int16_t turn = 0;
  std::uint8_t from = 0;
  std::uint8_t to = 0;
};

/// Puts a container back into an unrestricted plan, by a random one of its shortest routes among the others' events.
///
/// One word holds a bit for each stack and each number of moves: whether that many can bring the container to the top
/// of that stack. So an event takes a few operations, and the more stacks there are, the shorter a route must be.
class Inserter {
 public:
  /// Routes of two moves still fit.
  static constexpr int kMostStacks = 21;

  /// A container to insert, and how many of those in the plan lie below it at the start.
  struct Missing {
    int item;
    int rank;
    int stack;
    int tier;
  };

  Inserter(int stacks, int tiers, Random& random);

  /// Returns its moves, or −1 if it needs more than `most`. `heights` are those of the start, without it.
  int insert(std::vector<Event>& events, const std::vector<int>& heights, Missing missing, int most);
  /// The events swept since the last call.
  std::uint64_t takeSteps();

 private:
  using Bits = std::uint64_t;

  /// Just before an event.
  struct Moment {
    Bits reached;
    Bits withRoom;
  };

  int sweep(const std::vector<Event>& events, const std::vector<int>& heights, Missing missing);
  [[nodiscard]] unsigned stacksReached(int time, int moves) const;
  int drawStack(unsigned stacks);
  int drawArrival(const std::vector<Event>& events, int time, int stack, int moves);

  int stacks_;
  int tiers_;
  Random& random_;
  /// For each stack, its bits.
  std::array<Bits, Event::kOut + 1> columns_{};
  /// For each bit, all the bits for more moves.
  std::array<Bits, 65> afterMoreMoves_{};
  std::vector<Moment> moments_;
  /// For each stack and tier, the bits that were reached when it was covered.
  std::vector<Bits> covered_;
  std::vector<int> arrivals_;
  std::uint64_t steps_ = 0;
};

}  // namespace stackyard::bay::retrieval
