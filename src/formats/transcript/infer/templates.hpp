#pragma once

#include <map>
#include <vector>

#include "core/position.hpp"
#include "formats/transcript/infer/candidates.hpp"
#include "formats/transcript/read/pattern.hpp"

namespace stackyard::transcript {

/// A candidate's uses with the values around them that belong to the move.
struct Template {
  Candidate candidate;
  /// By their offset from a use.
  std::map<int, Role> fields;
  /// One of its numbers runs as a recursion's calls or returns do.
  bool traces = false;

  [[nodiscard]] int first(int use) const { return use + fields.begin()->first; }
  [[nodiscard]] int last(int use) const { return use + fields.rbegin()->first; }
};

/// Finds the disc and the counter, among the tokens that aren't `taken`, and keeps the uses that have them. `start` has
/// the items' numbers, and `wanted` is how many fields the user says there are, or 0.
Template templateOf(Candidate candidate, const Tokens& tokens, std::span<const std::uint8_t> taken,
                    const Position& start, std::size_t wanted);

/// A planner's actions, such as `(move d1 d2 peg3)`, in which a disc leaves one disc or peg for another; often none.
Template findActions(const Tokens& tokens);

/// With the text that all its uses share. `strict` ties it to the line's ends even where its words would do.
Wording wordingOf(const Template& found, const Tokens& tokens, bool strict);

}  // namespace stackyard::transcript
