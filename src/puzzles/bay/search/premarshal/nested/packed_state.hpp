#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "puzzles/bay/search/premarshal/nested/byte_vector.hpp"
#include "search/transposition_table.hpp"

namespace stackyard::bay::marshal {

/// Here a container goes by its *level*: the number of containers whose rank is at most its own.
inline constexpr int kMostLevels = 64;

/// A bit for each level from 1 up to this one.
inline std::uint64_t levelsUpTo(int level) { return level == 0 ? 0 : ~std::uint64_t{0} >> (kMostLevels - level); }

/// A small bay whose fixed containers never move, with a lane for each stack. The others are in the stacks' `Piles` or
/// in the buffer of the relaxed rules. State has the terms.
struct PackedState {
  /// From level 1.
  std::array<ByteVector, kMostLevels / kByteLanes> surpluses{};
  /// 0 without room.
  ByteVector caps{};
  ByteVector rooms{};
  /// The heights of the piles.
  ByteVector counts{};
  /// A bit for each container. Equal ones share the bits up to their level.
  std::uint64_t buffer = 0;
  /// The same for any order of the stacks.
  Fingerprint key;
  /// The sum of `counts`.
  int piled = 0;

  static Fingerprint keyOfBase(int cap, int room) { return Fingerprint::of((cap << 16U) + (room << 8U) + 1); }
  static Fingerprint keyInBuffer(int level) { return Fingerprint::of((level << 8U) + 2); }

  [[nodiscard]] int cap(int stack) const { return caps[stack]; }
  [[nodiscard]] int room(int stack) const { return rooms[stack]; }
  [[nodiscard]] int count(int stack) const { return counts[stack]; }
  [[nodiscard]] unsigned closedStacks() const { return byteMask(counts > 0); }
  /// Those that could take something for good.
  [[nodiscard]] unsigned openStacks() const { return byteMask((counts == 0) & (caps > 0)); }
  [[nodiscard]] int freeSlotsIn(int stack) const { return rooms[stack] - counts[stack]; }

  /// Adds to the surpluses of the levels above `above` and up to `upTo`. False if any surplus is negative then.
  bool addSurplus(int above, int upTo, int amount) {
    ByteVector levels = kByteIndices;
    ByteVector signs{};
    for (ByteVector& part : surpluses) {
      part += (levels >= bytesOf(above)) & (levels < bytesOf(upTo)) & bytesOf(amount);
      signs |= part;
      levels += bytesOf(kByteLanes);
    }
    return byteMask(signs) == 0;
  }

  /// Fixes a lifted container on an open stack. False if that leaves a higher one without a slot.
  bool fix(int stack, int level) {
    const int oldCap = cap(stack);
    const int oldRoom = room(stack);
    const int newCap = oldRoom > 1 ? level : 0;
    const ByteVector lane = onlyLane(stack);
    caps = (caps & ~lane) | (bytesOf(newCap) & lane);
    rooms += lane;
    key = key - keyOfBase(oldCap, oldRoom) + keyOfBase(newCap, oldRoom - 1);
    return addSurplus(level, oldCap, -oldRoom);
  }

  void addToBuffer(int level) {
    buffer |= std::bit_floor(~buffer & levelsUpTo(level));
    key = key + keyInBuffer(level);
  }
  void takeFromBuffer(std::uint64_t bit, int level) {
    buffer ^= bit;
    key = key - keyInBuffer(level);
  }
};

/// The unfixed containers on each stack. A PackedState has only the piles' heights, so all the states that arise from
/// one by lifting can share this.
class Piles {
 public:
  /// What a stack's pile is like up to some height.
  struct Prefix {
    /// Of the stack, with its cap and room.
    Fingerprint key;
    std::uint64_t levels = 0;
  };

  /// What `push` overwrote.
  struct Undo {
    int stack;
    int height;
    ByteVector tier;
    Prefix base;
    Prefix top;
  };

  [[nodiscard]] ByteVector tier(int index) const { return tiers_[index]; }
  [[nodiscard]] int at(int stack, int index) const { return tiers_[index][stack]; }
  [[nodiscard]] int top(const PackedState& state, int stack) const { return at(stack, state.count(stack) - 1); }

  /// A bit for each level that occurs in the piles.
  [[nodiscard]] std::uint64_t levelsIn(const PackedState& state) const {
    std::uint64_t levels = 0;
    for (const int stack : Lanes(state.closedStacks())) levels |= prefixes_[state.count(stack)][stack].levels;
    return levels;
  }

  /// Returns the container's level.
  int lift(PackedState& state, int stack) const {
    const int height = state.count(stack);
    state.key = state.key - prefixes_[height][stack].key + prefixes_[height - 1][stack].key;
    state.counts += onlyLane(stack);
    --state.piled;
    return at(stack, height - 1);
  }

  Undo push(PackedState& state, int stack, int level) {
    const int height = state.count(stack);
    Prefix& base = prefixes_[height][stack];
    Prefix& top = prefixes_[height + 1][stack];
    const Undo undo{.stack = stack, .height = height, .tier = tiers_[height], .base = base, .top = top};
    if (height == 0) base.key = PackedState::keyOfBase(state.cap(stack), state.room(stack));
    top = {.key = Fingerprint::of(base.key.hash + level), .levels = base.levels | (std::uint64_t{1} << (level - 1))};
    tiers_[height][stack] = static_cast<std::int8_t>(level);
    state.key = state.key - base.key + top.key;
    state.counts -= onlyLane(stack);
    ++state.piled;
    return undo;
  }

  void restore(const Undo& undo) {
    tiers_[undo.height] = undo.tier;
    prefixes_[undo.height][undo.stack] = undo.base;
    prefixes_[undo.height + 1][undo.stack] = undo.top;
  }

  static constexpr int kMostTiers = 16;

 private:
  std::array<ByteVector, kMostTiers> tiers_{};
  std::array<std::array<Prefix, kByteLanes>, kMostTiers + 1> prefixes_{};
};

}  // namespace stackyard::bay::marshal
