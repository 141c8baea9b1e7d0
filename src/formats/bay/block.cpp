// Lee and Lee's format for a block of bays. The header is a name, bays, rows, tiers, containers and priorities; each
// further line is a bay, a row, a height, and that many pairs of id and priority from the bottom up.
#include <algorithm>
#include <span>

#include "core/error.hpp"
#include "formats/bay/draft.hpp"
#include "formats/bay/readers.hpp"
#include "formats/lines.hpp"
#include "puzzles/bay/bay_settings.hpp"

namespace stackyard::bay {
namespace {

constexpr std::size_t kBlockCounts = 5;
constexpr std::size_t kBeforePairs = 3;

/// The words of the next line that has any.
std::vector<std::string_view> nextWords(Lines& lines) {
  while (lines.next()) {
    if (auto words = wordsOf(lines.text()); !words.empty()) return words;
  }
  return {};
}

bool listsPairs(std::span<const std::string_view> words) {
  return words.size() >= kBeforePairs && words.size() % 2 == 1 && std::ranges::all_of(words, isWholeNumber) &&
         wholeNumber(words[2]) == std::ssize(words.subspan(kBeforePairs)) / 2;
}

}  // namespace

std::optional<PuzzleFile> readBlockFile(std::string_view text, const Settings& given) {
  Lines lines(text);
  const auto header = nextWords(lines);
  const int headerLine = lines.number();
  if (header.size() <= kBlockCounts) return std::nullopt;
  const auto counts = std::span(header).last(kBlockCounts);
  auto words = nextWords(lines);
  if (isWholeNumber(header.front()) || !std::ranges::all_of(counts, isWholeNumber) || !listsPairs(words) ||
      wholeNumber(words[0]) > 1 || wholeNumber(words[1]) > 1) {
    return std::nullopt;
  }
  const auto stated = [&](std::size_t index) { return Stated{wholeNumber(counts[index]).value_or(0), headerLine}; };
  const std::int64_t bays = std::max<std::int64_t>(stated(0).value, 1);
  const std::int64_t rows = stated(1).value;
  if (bays > kMostBays)
    reject("The block has {bays}; the limit is {limit}.", message(kSoManyBays, bays, {}), kMostBays);

  Draft draft{.tiers = stated(2), .containerCount = stated(3), .bays = static_cast<int>(bays)};
  requireAtMost(rows, draft.mostStacks(), kSoManyStacks, headerLine);
  requireAtMost(rows * bays, draft.mostStacks(), kSoManyStacks, headerLine);
  draft.stackCount = Stated{rows * bays, headerLine};
  const std::int64_t firstBay = wholeNumber(words[0]).value_or(0);
  const std::int64_t firstRow = wholeNumber(words[1]).value_or(0);
  bool named = false;
  for (; !words.empty(); words = nextWords(lines)) {
    const int line = lines.number();
    if (!listsPairs(words)) {
      reject("Line {line} should give a bay, a row, a height, and that many pairs of id and priority.", line);
    }
    // Lines past the last bay are left for the count of stacks to refuse.
    const std::int64_t before = std::min(std::ssize(draft.stacks) / std::max<std::int64_t>(rows, 1), bays - 1);
    const std::int64_t bay = firstBay + before;
    const std::int64_t row = firstRow + std::ssize(draft.stacks) - before * rows;
    if (wholeNumber(words[0]) != bay || wholeNumber(words[1]) != row) {
      reject("Line {line} should be about row {row} of bay {bay}.", line, row, bay);
    }
    auto& stack = draft.stacks.emplace_back();
    requireAtMost(std::ssize(draft.stacks), draft.mostStacks(), kSoManyStacks, line);
    for (std::size_t id = kBeforePairs; id < words.size(); id += 2) {
      stack.push_back({requireNumber(words[id + 1], kAPriority, line), std::string(words[id]), line});
      named = named || words[id] != words[id + 1];
    }
  }
  // Ids that repeat the priorities tell nothing.
  for (auto& stack : draft.stacks) {
    for (DraftContainer& container : stack) container.id.resize(named ? container.id.size() : 0);
  }
  return finish(std::move(draft), given);
}

}  // namespace stackyard::bay
