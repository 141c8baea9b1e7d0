#include "formats/transcript/parallel_steps.hpp"

#include <algorithm>
#include <utility>

#include "core/characters.hpp"
#include "core/ranges.hpp"
#include "formats/transcript/lexicon.hpp"

namespace stackyard::transcript {
namespace {

/// What stands between two moves, from the least to the most.
enum class Break : std::uint8_t { none, line, wholeLines, heading };

/// How strongly a row is separated from the one before: first by lines, then by closing brackets.
using Parting = std::pair<Break, int>;

Parting partingOf(const Scan& scan, const Row& previous, const Row& row) {
  const std::size_t begin = scan[previous.last()].end;
  const std::string_view text = scan.text().substr(begin, scan[row.first()].begin - begin);
  const auto closers = static_cast<int>(
      std::ranges::count_if(text, [](char byte) { return byte == ']' || byte == ')' || byte == '}'; }));
  const std::size_t first = text.find('\n');
  const std::size_t last = text.rfind('\n');
  if (first == last) return {first == std::string_view::npos ? Break::none : Break::line, closers};
  return {hasCue(lastOf(text.substr(first, last - first), 200), Cue::step) ? Break::heading : Break::wholeLines,
          closers};
}

/// Blank lines, or headings in unknown words, part steps only if they come often.
std::vector<Parting> partingsOf(const Scan& scan, std::span<const Row> rows) {
  std::vector<Parting> partings;
  partings.reserve(rows.size());
  for (std::size_t i = 1; i < rows.size(); ++i) partings.push_back(partingOf(scan, rows[i - 1], rows[i]));
  const auto wholeLines = std::ranges::count(partings, Break::wholeLines, &Parting::first);
  if (wholeLines > 1 && wholeLines * 5 >= std::ssize(partings)) return partings;
  for (auto& [kind, closers] : partings) kind = kind == Break::wholeLines ? Break::line : kind;
  return partings;
}

}  // namespace

std::vector<bool> findParallelMoves(const Scan& scan, std::span<const Row> rows) {
  std::vector<bool> joined(rows.size());
  if (rows.size() < 2) return joined;
  if (!contains(rows, kUnstated, &Row::step)) {
    for (std::size_t i = 1; i < rows.size(); ++i) joined[i] = scan[rows[i].step].label == scan[rows[i - 1].step].label;
    if (contains(joined, true)) return joined;
  }
  const std::vector<Parting> partings = partingsOf(scan, rows);
  const auto [weakest, firmest] = std::ranges::minmax(partings);
  if (weakest.first < firmest.first) {
    for (std::size_t i = 1; i < rows.size(); ++i) joined[i] = partings[i - 1].first == weakest.first;
  } else if (weakest != firmest) {
    for (std::size_t i = 1; i < rows.size(); ++i) joined[i] = partings[i - 1] == weakest;
  }
  return joined;
}

}  // namespace stackyard::transcript
