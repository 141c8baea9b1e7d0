#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "core/error.hpp"
#include "formats/bay/draft.hpp"
#include "formats/bay/readers.hpp"
#include "formats/bay/sheets/sheet.hpp"
#include "formats/lines.hpp"
#include "puzzles/bay/bay_settings.hpp"

namespace stackyard::bay {
namespace {

using sheets::Choice;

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

[[noreturn]] void askCountedOrGrid(int line, const sheets::Layout& layout) {
  sheets::Sheet sheet;
  for (const bool counted : {true, false}) {
    const sheets::Layout answer = layout.with(Choice::counted, counted);
    sheet.answers.push_back({answer.text(), answer.beyond(layout)});
  }
  throw sheets::SheetError(
      tr("The file can be read two ways: line {line} may count stacks and containers, or be the top of a "
         "grid. Put blanks between the numbers for the first, or a row such as A,B,C above them for the second.",
         line),
      std::move(sheet));
}

/// The numbers may as well be a grid, so their counts must speak for this format; less so with blanks between them.
bool looksCounted(const NumberLine& header, std::span<const NumberLine> stacks, const sheets::Layout& layout) {
  if (header.words.size() != 2 && header.words.size() != 3) return false;
  if (const auto given = layout[Choice::counted]) return *given;
  const auto drawsGrid = [&layout](Choice choice) { return layout[choice].has_value(); };
  if (!layout.fields.empty() ||
      std::ranges::any_of(std::array{Choice::list, Choice::rows, Choice::groundFirst, Choice::zeroEmpty}, drawsGrid))
    return false;

  std::int64_t containers = 0;
  for (const NumberLine& stack : stacks) containers += std::ssize(stack.words) - 1;
  const auto counting = std::ranges::count_if(stacks, &NumberLine::countsItself);
  const auto miscounted = std::ssize(stacks) - counting;
  const int agreeing = (wholeNumber(header.words.front()) == std::ssize(stacks) ? 1 : 0) +
                       (wholeNumber(header.words.back()) == containers ? 1 : 0);
  const auto faults = miscounted + 2 - agreeing;
  const auto asWideAsHeader = [&header](const NumberLine& stack) { return stack.words.size() == header.words.size(); };
  const bool rectangular = std::ranges::all_of(stacks, asWideAsHeader);
  if (!header.cells && std::ranges::none_of(stacks, &NumberLine::cells)) {
    if (stacks.empty()) return true;
    return rectangular ? faults <= 1 : counting >= miscounted || agreeing > 0;
  }
  if (!rectangular) return faults == 0 || (faults <= 2 && counting > faults);
  if (faults == 0) askCountedOrGrid(header.line, layout);
  return false;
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
  if (hasColumnHeads(text, header.line) ||
      !looksCounted(header, stacks, sheets::Layout::parse(given.raw(sheets::kLayout.name))))
    return std::nullopt;

  const auto stated = [&header](std::string_view word) { return Stated{*wholeNumber(word), header.line}; };
  Draft draft{.stackCount = stated(header.words.front()), .containerCount = stated(header.words.back())};
  if (header.words.size() == 3) draft.tiers = stated(header.words[1]);
  requireAtMost(draft.stackCount->value, kMostStacks, kSoManyStacks, header.line);
  requireAtMost(draft.containerCount->value, kMostContainers, kSoManyContainers, header.line);
  for (const NumberLine& stack : stacks) draft.stacks.push_back(readStack(stack));
  return finish(std::move(draft), given);
}

}  // namespace stackyard::bay
