#pragma once

#include <optional>
#include <span>
#include <vector>

#include "formats/transcript/moves/naming.hpp"
#include "formats/transcript/read/matches.hpp"

namespace stackyard::transcript {

/// Turns one list's matches into moves.
class MoveReader {
 public:
  /// `pattern` is empty if the matches come from positions.
  MoveReader(std::span<const Match> matches, const NameTable& labels, const Pattern& pattern, Replayer& replayer);

  /// The likeliest first. `swapped` reads the source as the destination.
  [[nodiscard]] std::vector<Naming> namings(const std::vector<std::string>& requested, bool swapped = false) const;
  /// Discs count from 0 if one is called so, and not just by a slip.
  [[nodiscard]] Numbering numbering() const;
  [[nodiscard]] MoveList list(const PegLabels& pegs, Numbering numbering, bool swapped = false) const;

 private:
  using Objection = std::optional<std::pair<std::size_t, Text>>;

  [[nodiscard]] std::vector<RawMove> moves(std::span<const Match> matches, const PegLabels& pegs, Numbering numbering,
                                           bool swapped, Objection* objection) const;
  [[nodiscard]] bool is(const Match& match, Role role) const {
    return !pattern_.empty() && roles_[match.wording] == role;
  }
  /// Whether a planner's action names a disc there, rather than a peg.
  [[nodiscard]] bool isSupport(const Match& match, int label) const;
  void rankSizes();
  void follow(std::span<const Match> matches, std::vector<RawMove>& moves, int shift, Objection* objection) const;

  std::span<const Match> matches_;
  const NameTable& labels_;
  const Pattern& pattern_;
  Replayer& replayer_;
  /// By wording: `to`, `direction` or `onto`.
  std::vector<Role> roles_;
  /// By label: the number that it gives an item, and the first label that differs from it only in case.
  std::vector<int> numbers_;
  std::vector<int> alike_;
};

/// Marks the moves that belong to the same parallel step as the one before.
void joinParallelMoves(std::string_view text, std::span<const Match> matches, const Puzzle& puzzle, MoveList& list);

}  // namespace stackyard::transcript
