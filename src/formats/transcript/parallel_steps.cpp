#include "formats/transcript/parallel_steps.hpp"

#include <algorithm>
#include <utility>

#include "formats/transcript/lexicon.hpp"

namespace stackyard::transcript {
namespace {

/// How firmly the text parts a row from the one before: by lines, and then by closing brackets.
std::pair<int, int> partingOf(const Scan& scan, const Row& previous, const Row& row) {
  const std::size_t begin = scan[previous.last()].end;
  const std::string_view text = scan.text().substr(begin, scan[row.first()].begin - begin);
  const auto breaks = std::ranges::count(text, '\n');
  const std::size_t firstBreak = text.find('\n');
  const bool heading =
      breaks > 1 && hasCue(lastOf(text.substr(firstBreak, text.rfind('\n') - firstBreak), 200), Cue::step);
  const auto closers = std::ranges::count_if(text, [](char byte) { return byte == ']' || byte == ')' || byte == '}'; });
  return {heading ? 2 : std::min<int>(static_cast<int>(breaks), 1), static_cast<int>(closers)};
}

}  // namespace

std::vector<bool> findParallelMoves(const Scan& scan, std::span<const Row> rows) {
  std::vector<bool> joined(rows.size());
  if (rows.size() < 2) return joined;
  if (!std::ranges::contains(rows, kUnstated, &Row::step)) {
    for (std::size_t i = 1; i < rows.size(); ++i) joined[i] = scan[rows[i].step].label == scan[rows[i - 1].step].label;
    if (std::ranges::contains(joined, true)) return joined;
  }
  std::vector<std::pair<int, int>> partings;
  for (std::size_t i = 1; i < rows.size(); ++i) partings.push_back(partingOf(scan, rows[i - 1], rows[i]));
  const auto [weakest, firmest] = std::ranges::minmax(partings);
  if (weakest.first < firmest.first) {
    for (std::size_t i = 1; i < rows.size(); ++i) joined[i] = partings[i - 1].first == weakest.first;
  } else if (weakest != firmest) {
    for (std::size_t i = 1; i < rows.size(); ++i) joined[i] = partings[i - 1] == weakest;
  }
  return joined;
}

}  // namespace stackyard::transcript
