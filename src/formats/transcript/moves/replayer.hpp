#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/puzzle.hpp"
#include "formats/move_list.hpp"

namespace stackyard::transcript {

/// Stands for a name or number that is none of the puzzle's stacks.
inline constexpr int kNoSuchStack = 9999;

/// A move under a tentative reading.
struct RawMove {
  int from = kUnstated;
  int to = kUnstated;
  /// The number that names the item.
  int item = kUnstated;

  bool operator==(const RawMove&) const = default;
};

std::vector<RawMove> rawMovesOf(const MoveList& list);

/// The result of replaying a list in which illegal moves are counted and then made anyway, as in the program that
/// printed it.
struct TrialReplay {
  int legal = 0;
  int illegal = 0;
  /// The legal moves before the first illegal one.
  int opening = 0;
  bool solves = false;
  /// The position after the opening.
  Position reached;
};

/// Replays candidate readings on the puzzle. If the user gave no size, each list gets the tower that fits it.
class Replayer {
 public:
  explicit Replayer(const Settings& settings);

  /// The puzzle as given; its size is arbitrary if that is to be inferred.
  [[nodiscard]] const Puzzle& puzzle() const { return *given_; }
  [[nodiscard]] int stacks() const { return static_cast<int>(given_->start().size()); }
  [[nodiscard]] bool infersSize() const { return infersSize_; }
  /// The height of the tower that the user gave; 0 for any other puzzle.
  [[nodiscard]] int givenDiscs() const;
  /// The start with items by their numbers; if the size is to be inferred, a tower that is tall enough for any list.
  [[nodiscard]] Position roomyStart() const;
  /// The text itself gives the size, or the whole puzzle.
  void assume(int discs) { assumed_ = discs; }
  void adopt(const Settings& settings) { *this = Replayer(settings); }
  const Puzzle& puzzleFor(std::span<const RawMove> moves);

  /// A move's item is used only if it has no `from`.
  TrialReplay tryMoves(std::span<const RawMove> moves);

 private:
  Settings settings_;
  std::shared_ptr<const Puzzle> given_;
  bool infersSize_;
  std::optional<int> assumed_;
  std::map<int, std::shared_ptr<const Puzzle>> towers_;
};

bool hasDiscs(const Puzzle& puzzle);

/// The most items that the moves ever take from one stack, beyond those that they bring; or else the highest item.
int discsDrawn(std::span<const RawMove> moves);

/// The pegs of the start and of the goal, if the task is to move a whole tower.
std::optional<std::pair<int, int>> towerPegs(const Puzzle& puzzle);

/// The puzzle's start with each item replaced by the number that names it.
Position numberedStart(const Puzzle& puzzle);

}  // namespace stackyard::transcript
