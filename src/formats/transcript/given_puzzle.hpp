#pragma once

#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "core/puzzle.hpp"
#include "formats/move_list.hpp"

namespace stackyard::transcript {

/// Stands for a name or number that is none of the puzzle's stacks.
inline constexpr int kNoSuchStack = 9999;

/// With each item replaced by the number that names it.
Position numberedStart(const Puzzle& puzzle);

/// The puzzle as the user gave it. If that was without a size, each list gets the tower that fits it.
class GivenPuzzle {
 public:
  explicit GivenPuzzle(const Settings& settings);

  /// Its size is arbitrary if that is to be inferred.
  [[nodiscard]] const Puzzle& puzzle() const { return *given_; }
  [[nodiscard]] const Position& start() const { return start_; }
  [[nodiscard]] int stacks() const { return static_cast<int>(start_.size()); }
  [[nodiscard]] bool hasDiscs() const { return hasDiscs_; }
  [[nodiscard]] bool infersSize() const { return infersSize_; }
  /// How many the user gave; 0 for any other puzzle.
  [[nodiscard]] int discs() const { return hasDiscs_ && !infersSize_ ? itemsIn(start_) : 0; }

  /// The text itself gives the size.
  void assume(int discs) { assumed_ = discs; }
  const Puzzle& withDiscs(int discs);
  const Puzzle& puzzleFor(const MoveList& list);

 private:
  Settings settings_;
  std::shared_ptr<const Puzzle> given_;
  Position start_ = numberedStart(*given_);
  bool hasDiscs_;
  bool infersSize_;
  std::optional<int> assumed_;
  std::map<int, std::shared_ptr<const Puzzle>> towers_;
};

/// The most items that the moves ever take from one stack, beyond those that they bring; or else the highest item.
int discsDrawn(const MoveList& list);

/// The pegs of the start and of the goal, if the task is to move a whole tower.
std::optional<std::pair<int, int>> towerPegs(const Puzzle& puzzle);

/// The whole number that is the name, or kUnstated.
int numberOf(std::string_view name);

/// Moves the top item whatever the rules say, as the program that printed the move did. Gives it, or else kUnstated.
Item carry(Position& position, int from, int to);

}  // namespace stackyard::transcript
