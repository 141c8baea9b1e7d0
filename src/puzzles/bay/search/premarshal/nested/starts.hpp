#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzles/bay/search/premarshal/nested/opening_bound.hpp"
#include "puzzles/bay/search/premarshal/task.hpp"

namespace stackyard::bay::marshal {

/// The choices of what each stack keeps unmoved, each of which is the start of a search of its own.
class Starts {
 public:
  /// Whether the task fits a PackedState, is wide enough to gain, and has few enough choices to list them.
  static bool suit(const Task& task);

  explicit Starts(const Task& task);

  /// Lists those that the bounds allow for a plan of that many moves, the ones that keep most first.
  void list(int moves);
  [[nodiscard]] int size() const { return static_cast<int>(choices_.size()); }
  PackedState load(int index, Piles& piles) const { return stateFor(choices_[index].kept, piles); }

  /// The level of the container that has this bit of the buffer, counted from 1.
  [[nodiscard]] int levelOfBit(int bit) const { return levelOfBit_[bit]; }

 private:
  struct Choice {
    ByteVector kept{};
    /// The containers that aren't kept.
    int leaving = 0;
  };

  [[nodiscard]] int capOf(int stack, int kept) const;
  PackedState stateFor(ByteVector kept, Piles& piles) const;
  void choose(int stack, Choice choice, PackedState state);

  const Task& task_;
  std::vector<int> levelOfRank_;
  std::array<std::int8_t, kMostLevels + 1> levelOfBit_{};
  std::vector<int> wellPlaced_;
  /// For each stack, the badly placed containers in it and in the later ones.
  std::vector<int> badFrom_;
  /// The start with nothing kept, which has the greatest surpluses.
  PackedState unkept_;

  int moves_ = -1;
  std::vector<Choice> choices_;
  Piles piles_;
  OpeningBound bound_;
};

}  // namespace stackyard::bay::marshal
