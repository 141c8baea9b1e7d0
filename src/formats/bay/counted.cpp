#include <algorithm>
#include <span>
#include <utility>

#include "core/error.hpp"
#include "formats/bay/draft.hpp"
#include "formats/bay/readers.hpp"
#include "formats/bay/sheet.hpp"
#include "formats/lines.hpp"
#include "puzzles/bay/bay_settings.hpp"

namespace stackyard::bay {
namespace {

struct NumberLine {
  int line = 0;
  std::vector<std::string_view> words;
  /// Its words are a spreadsheet's cells.
  bool cells = false;

  [[nodiscard]] bool countsItself() const { return wholeNumber(words.front()) == std::ssize(words) - 1; }
};

/// The lines from the first that is all numbers, without prose at the end, up to one more than a bay can have.
std::vector<NumberLine> numberLines(std::string_view text) {
  std::vector<NumberLine> found;
  for (Lines lines(text); lines.next() && std::ssize(found) <= kMostStacks + 1;) {
    auto words = wordsOf(lines.text());
    if (words.empty() || (found.empty() && !std::ranges::all_of(words, isWholeNumber))) continue;
    const std::string_view content = lines.text().substr(0, lines.text().find('#'));
    const bool cells = content.find_first_of("\t,;") != std::string_view::npos;
    found.push_back({.line = lines.number(), .words = std::move(words), .cells = cells});
  }
  while (!found.empty() && std::ranges::none_of(found.back().words, isWholeNumber)) found.pop_back();
  return found;
}

/// Blanks between the numbers mean this format. Cells may as well be a grid, so their counts must speak for it.
bool looksCounted(const NumberLine& header, std::span<const NumberLine> stacks) {
  if (header.words.size() != 2 && header.words.size() != 3) return false;
  if (!header.cells && std::ranges::none_of(stacks, &NumberLine::cells)) return true;

  std::int64_t containers = 0;
  for (const NumberLine& stack : stacks) containers += std::ssize(stack.words) - 1;
  const auto miscounted = std::ssize(stacks) - std::ranges::count_if(stacks, &NumberLine::countsItself);
  const auto faults = miscounted + (wholeNumber(header.words.front()) == std::ssize(stacks) ? 0 : 1) +
                      (wholeNumber(header.words.back()) == containers ? 0 : 1);
  const auto asWideAsHeader = [&header](const NumberLine& stack) { return stack.words.size() == header.words.size(); };
  if (!std::ranges::all_of(stacks, asWideAsHeader))
    return faults == 0 || (faults <= 2 && std::ssize(stacks) - miscounted > faults);
  if (faults > 0) return false;
  reject(
      "The file can be read two ways: line {line} may count stacks and containers, or be the top of a grid. Put blanks "
      "between the numbers for the first, or a row such as A,B,C above them for the second.",
      header.line);
}

std::vector<DraftContainer> readStack(const NumberLine& stack) {
  const std::int64_t height = requireNumber(stack.words.front(), phrase("the stack's height"), stack.line);
  std::vector<DraftContainer> containers;
  for (const std::string_view word : std::span(stack.words).subspan(1)) {
    containers.push_back({.priority = requireNumber(word, kAPriority, stack.line), .line = stack.line});
  }
  requireAtMost(std::ssize(containers), kMostTiers, kSoManyTiers, stack.line);
  if (!stack.countsItself()) {
    reject(
        "Line {line} begins by declaring {containers}, but lists {listed}. (A grid of priorities needs commas or tabs "
        "between its cells.)",
        stack.line, message(kSoManyContainers, height, {}), containers.size());
  }
  return containers;
}

}  // namespace

std::optional<PuzzleFile> readCountedFile(std::string_view text, const Settings& given) {
  const std::vector<NumberLine> lines = numberLines(text);
  if (lines.empty()) return std::nullopt;
  const NumberLine& header = lines.front();
  const auto stacks = std::span(lines).subspan(1);
  if (hasColumnHeads(text, header.line) || !looksCounted(header, stacks)) return std::nullopt;

  const auto stated = [&header](std::string_view word) { return Stated{*wholeNumber(word), header.line}; };
  Draft draft{.stackCount = stated(header.words.front()), .containerCount = stated(header.words.back())};
  if (header.words.size() == 3) draft.tiers = stated(header.words[1]);
  requireAtMost(draft.stackCount->value, kMostStacks, kSoManyStacks, header.line);
  requireAtMost(draft.containerCount->value, kMostContainers, kSoManyContainers, header.line);
  for (const NumberLine& stack : stacks) draft.stacks.push_back(readStack(stack));
  return finish(std::move(draft), given);
}

}  // namespace stackyard::bay
