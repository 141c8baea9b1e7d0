#pragma once

#include <array>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "formats/transcript/given_puzzle.hpp"
#include "formats/transcript/infer/evidence.hpp"
#include "formats/transcript/read/matches.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {

/// The text's tokens, cut as suits it: with the pegs' own names as one token each, "13" as two where that is a move,
/// and a table's cells marked with their heads. `names` are those that the user gave.
Tokens tokensOfSample(std::string_view text, int stacks, std::span<const std::string> names);

/// Two places in a text, and a hash of what makes them like other pairs.
struct Pair {
  std::uint64_t key = 0;
  int first = 0;
  /// How much later the second comes.
  int span = 0;
  /// No word or arrow stands between them.
  bool bare = false;
  /// The values of their kind that the same signs join to them, as in a table's row.
  int before = 0;
  int after = 0;
};

/// Sorts them into runs with one key, each in its former order.
std::vector<std::span<Pair>> groupsOf(std::vector<Pair>& pairs);
std::vector<int> firstsOf(std::span<const Pair> group);

/// Two values with the same text between them wherever they occur, which might be a move.
struct Candidate : Pair {
  /// The first value's token in each use.
  std::vector<int> uses;
  Role firstRole = Role::from;
  Role secondRole = Role::to;
  /// A word, a head or an arrow says which is the source.
  bool oriented = false;
  /// It names no source, but a direction that is now one and now the other.
  bool turnsBothWays = false;
  Tally tally{};

  /// Its values are on different lines or never change, and nothing says that they belong together.
  [[nodiscard]] bool isLoose() const { return (tally.has("lineEnds") || tally.has("constant", 2)) && !oriented; }
  [[nodiscard]] bool hasSource() const { return firstRole == Role::from || firstRole == Role::to; }
};

/// Pairs of pegs, and discs with where they go.
std::vector<Candidate> findCandidates(const Tokens& tokens);
/// Fills in the roles and the tally, and drops uses that overlap.
void weigh(Candidate& candidate, const Tokens& tokens, int stacks);

/// The ids of the tokens at one offset from the first uses.
class Column {
 public:
  static constexpr std::size_t kMostUses = 128;

  Column(const Tokens& tokens, std::span<const int> uses, int offset);

  [[nodiscard]] std::span<const int> values() const { return {values_.data(), size_}; }
  [[nodiscard]] bool varies() const;
  /// The share of its values that are 1 more than the one before.
  [[nodiscard]] double ascent() const;
  /// From 0 to 1: how clearly the least number comes in every other place, as the smallest disc does.
  [[nodiscard]] double rhythm() const;

 private:
  std::array<int, kMostUses> values_;
  std::size_t size_;
};

/// Whether its table's head, or the word just before it, has the cue.
bool isLabelled(const Tokens& tokens, int token, Cue cue);

/// A candidate with the values around it that belong to the move.
struct Template : Candidate {
  /// By their offset from a use.
  std::map<int, Role> fields;
  /// One of its numbers runs as a recursion's calls or returns do.
  bool traces = false;

  [[nodiscard]] int begin(int use) const { return use + fields.begin()->first; }
  [[nodiscard]] int last(int use) const { return use + fields.rbegin()->first; }
};

/// Finds the disc and the counter, among the tokens that aren't `taken`, and keeps the uses that have them. `start` has
/// the items' numbers, and `wanted` is how many fields the user says there are, or 0.
Template templateOf(const Candidate& candidate, const Tokens& tokens, std::span<const std::uint8_t> taken,
                    const Position& start, std::size_t wanted);
/// A planner's actions, such as `(move d1 d2 peg3)`, in which a disc leaves one disc or peg for another; often none.
Template findActions(const Tokens& tokens);
/// With the text that all its uses share.
Wording wordingOf(const Template& found, const Tokens& tokens);

struct Inference {
  Pattern pattern;
  std::vector<Weighed> weighed;
  /// What `findMatches` gives for the pattern.
  Matches matches;
};

/// The pattern of the text's moves; empty if it has none. A long text is judged by its ends, and then by whatever
/// lines in between the pattern leaves over.
Inference inferPattern(std::string_view text, const GivenPuzzle& given, const Reading& request);

}  // namespace stackyard::transcript
