#include <algorithm>
#include <utility>

#include "core/characters.hpp"
#include "core/ranges.hpp"
#include "formats/transcript/moves/moves.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

/// What stands between two moves, from the least to the most.
enum class Break : std::uint8_t { none, line, wholeLines, heading };

/// How strongly a row is separated from the one before: first by lines, then by closing brackets.
using Parting = std::pair<Break, int>;

Parting partingOf(std::string_view text) {
  const auto closers = static_cast<int>(
      std::ranges::count_if(text, [](char byte) { return byte == ']' || byte == ')' || byte == '}'; }));
  const std::size_t first = text.find('\n');
  const std::size_t last = text.rfind('\n');
  if (first == last) return {first == std::string_view::npos ? Break::none : Break::line, closers};
  const Tokens between(lastOf(text.substr(first, last - first), 200));
  return {between.cuesIn(0, between.size()).has(Cue::step) ? Break::heading : Break::wholeLines, closers};
}

/// Blank lines, or headings in unknown words, part steps only if they come often.
std::vector<Parting> partingsOf(std::string_view text, std::span<const Match> rows) {
  std::vector<Parting> partings;
  partings.reserve(rows.size());
  for (std::size_t i = 1; i < rows.size(); ++i)
    partings.push_back(partingOf(text.substr(rows[i - 1].end, rows[i].begin - rows[i - 1].end)));
  const auto wholeLines = std::ranges::count(partings, Break::wholeLines, &Parting::first);
  if (wholeLines > 1 && wholeLines * 5 >= std::ssize(partings)) return partings;
  for (auto& [kind, closers] : partings) kind = kind == Break::wholeLines ? Break::line : kind;
  return partings;
}

/// In a table, a row without a number belongs to the step above.
std::vector<bool> findParallelMoves(std::string_view text, std::span<const Match> rows) {
  std::vector<bool> joined(rows.size());
  if (rows.size() < 2) return joined;
  if (rows.front().step != kUnstated) {
    int step = rows.front().step;
    for (std::size_t i = 1; i < rows.size(); ++i)
      joined[i] = rows[i].step == kUnstated || std::exchange(step, rows[i].step) == rows[i].step;
    if (contains(joined, true)) return joined;
  }
  const std::vector<Parting> partings = partingsOf(text, rows);
  const auto [weakest, firmest] = std::ranges::minmax(partings);
  if (weakest.first < firmest.first) {
    for (std::size_t i = 1; i < rows.size(); ++i) joined[i] = partings[i - 1].first == weakest.first;
  } else if (weakest != firmest) {
    for (std::size_t i = 1; i < rows.size(); ++i) joined[i] = partings[i - 1] == weakest;
  }
  return joined;
}

}  // namespace

void joinParallelMoves(std::string_view text, std::span<const Match> matches, const Puzzle& puzzle, MoveList& list) {
  const std::vector<bool> joined = findParallelMoves(text, matches);
  // If all moves are equally separated, each is a step of its own, unless they form one legal step on one line.
  if (!contains(joined, true) && matches.front().line == matches.back().line) {
    for (ListedMove& move : std::span(list.moves).subspan(1)) move.joined = true;
    if (!replay(puzzle, list).illegal) return;
  }
  for (std::size_t index = 0; index < joined.size(); ++index) list.moves[index].joined = joined[index];
}

}  // namespace stackyard::transcript
