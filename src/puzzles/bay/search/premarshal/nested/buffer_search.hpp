#pragma once

#include <cstdint>
#include <vector>

#include "puzzles/bay/search/memo.hpp"
#include "puzzles/bay/search/premarshal/nested/starts.hpp"

namespace stackyard::bay::marshal {

/// Solves the bay under relaxed rules, in which a container that isn't fixed when it is lifted waits in a *buffer*,
/// where it blocks nothing and is always within reach. Each move into the buffer takes one unit of *slack*.
class BufferSearch {
 public:
  BufferSearch(const Task& task, const Starts& starts, const Piles& piles, WorkSlice& slice, Memo& memo)
      : freeSlots_(task.freeSlots), starts_(starts), piles_(piles), slice_(slice), memo_(memo) {}

  /// Whether the slack is enough; false also if the slice ends first. `unmoved` has the heights of the piles without
  /// the containers that have been parked on them.
  bool sorts(const PackedState& state, ByteVector unmoved, int slack);

 private:
  static constexpr int kNoTarget = -1;

  /// Some containers of a pile go to the buffer, and the next one to the target.
  struct Dig {
    std::int16_t sortKey;
    std::int8_t from;
    std::int8_t buffered;
    std::int8_t to;
  };

  /// What stays the same while containers from the buffer are fixed ahead of a dig's last one.
  struct Landing {
    int to;
    int level;
    int slack;
    /// The most room that the target may have, as the other stacks must hold the rest of the bay.
    int mostRoom;
    /// Above this level, no container of the buffer is passed over for a lower one.
    int highestSkipped;
  };

  bool search(const PackedState& state, int slack);
  bool searchUnparked(const PackedState& state, int slack);
  bool tryDigs(const PackedState& state, int slack);
  void listDigs(const PackedState& state, int slack);
  bool land(PackedState& state, const Landing& landing);
  [[nodiscard]] unsigned crowdedStacks(const PackedState& state) const;

  int freeSlots_;
  const Starts& starts_;
  const Piles& piles_;
  WorkSlice& slice_;
  Memo& memo_;
  OpeningBound bound_;
  ByteVector unmoved_{};
  /// Those of all the states on the path.
  std::vector<Dig> digs_;
};

/// How ill a container suits an open stack: the room, for each piled level that it would shut out.
inline int misfit(const PackedState& state, std::uint64_t piledLevels, int stack, int level) {
  return std::popcount(piledLevels & levelsUpTo(state.cap(stack)) & ~levelsUpTo(level)) * state.room(stack) / 2;
}

}  // namespace stackyard::bay::marshal
