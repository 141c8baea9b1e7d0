#pragma once

#include <optional>
#include <span>
#include <vector>

#include "formats/transcript/given_puzzle.hpp"
#include "formats/transcript/read/matches.hpp"

namespace stackyard::transcript {

/// What a list calls a peg.
struct PegName {
  std::string spelling;
  int uses = 0;
  int peg = kNoSuchStack;
};

struct Naming {
  /// In the order in which the list first uses them.
  std::vector<PegName> names;
  /// "1, 2, 3"
  Text words;
  /// As `Reading::pegs` would ask for it; empty where the names leave no choice.
  std::vector<std::string> request;
};

/// Turns one list's matches into moves.
class MoveReader {
 public:
  /// Unless `numbering` says otherwise, discs count from 0 if one is called so, and not just by a slip.
  MoveReader(std::span<const Match> matches, const NameTable& labels, GivenPuzzle& given,
             std::optional<Numbering> numbering);

  [[nodiscard]] Numbering numbering() const { return numbering_; }
  /// The namings that the text allows, the likeliest first; there are two only if nothing settles whether numbers begin
  /// at 0 or 1. Names that have an order keep it, and others are placed as is best for the list.
  /// `requested`, if not empty, is the user's own `Reading::pegs`.
  [[nodiscard]] std::vector<Naming> namings(const std::vector<std::string>& requested) const;
  /// Of at most `most` moves.
  [[nodiscard]] MoveList list(std::span<const PegName> names, std::size_t most = SIZE_MAX) const;

 private:
  /// Whether a planner's action names a disc there, rather than a peg.
  [[nodiscard]] bool isSupport(const Match& match, int label) const;
  void rankSizes();
  void numberItems(std::optional<Numbering> numbering);
  void follow(MoveList& list) const;
  [[nodiscard]] std::vector<Naming> nameNumbers() const;
  bool favour(std::vector<PegName>& names) const;

  std::span<const Match> matches_;
  const NameTable& labels_;
  GivenPuzzle& given_;
  Numbering numbering_ = Numbering::fromOne;
  std::vector<PegName> names_;
  /// By label: the number that it gives an item, and its index in `names_`. Either may be kUnstated.
  std::vector<int> numbers_;
  std::vector<int> nameOf_;
};

/// The peg of each name as far as the names themselves tell: kUnstated where they don't, kNoSuchStack beyond the last.
std::vector<int> naturalPegs(std::vector<std::string> names, const Puzzle& puzzle);

/// Marks the moves that belong to the same parallel step as the one before.
void joinParallelMoves(std::string_view text, std::span<const Match> matches, const Puzzle& puzzle, MoveList& list);

}  // namespace stackyard::transcript
