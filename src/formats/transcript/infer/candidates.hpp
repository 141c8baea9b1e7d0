#pragma once

#include <span>
#include <vector>

#include "formats/transcript/infer/evidence.hpp"
#include "formats/transcript/reading.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {

/// Two values with the same text between them wherever they occur, which might be a move.
struct Candidate {
  /// The first value's token in each use.
  std::vector<int> uses;
  /// How many tokens later the second one comes.
  int span = 0;
  /// No word or arrow stands between them.
  bool bare = false;
  /// The values of their kind that the same signs join to them, as in a table's row.
  int before = 0;
  int after = 0;

  Role firstRole = Role::from;
  Role secondRole = Role::to;
  /// A word, a head or an arrow says which is the source.
  bool oriented = false;
  /// It names no source, but a direction that is now one and now the other.
  bool turnsBothWays = false;
  Tally tally;

  /// Its values are on different lines, and nothing says that they belong together.
  [[nodiscard]] bool isLoose() const { return tally.has(Evidence::lineEnds) && !oriented; }
  [[nodiscard]] bool hasSource() const { return firstRole == Role::from || firstRole == Role::to; }
};

/// Pairs of pegs, or else discs with where they go.
std::vector<Candidate> findCandidates(const Tokens& tokens, bool withSource);
/// Fills in the roles and the tally, and drops uses that overlap.
void weigh(Candidate& candidate, const Tokens& tokens, int stacks);

/// The numbers, or else the ids, of the token at `offset` from each use.
std::vector<int> columnAt(const Tokens& tokens, std::span<const int> uses, int offset);
/// From 0 to 1: how clearly the least number comes in every other place, as the smallest disc does.
double rhythmOf(std::span<const int> column);
/// Whether its table's head, or the word just before it, has the cue.
bool isLabelled(const Tokens& tokens, int token, Cue cue);
/// A token's kind if it is a value, and otherwise its id.
inline std::uint64_t shapeOf(const Token& token) {
  return token.isValue() ? std::to_underlying(token.kind) : token.id + 8;
}

}  // namespace stackyard::transcript
