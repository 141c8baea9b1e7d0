#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "formats/bay/draft.hpp"
#include "formats/bay/readers.hpp"
#include "formats/lines.hpp"
#include "puzzles/bay/bay_settings.hpp"

namespace stackyard::bay {
namespace {

struct Entry {
  std::string_view key;
  std::string_view value;
};

std::optional<Entry> entryOf(std::string_view line) {
  constexpr std::size_t kLongestKey = 40;
  line = line.substr(0, line.find('#'));
  const std::size_t colon = line.substr(0, kLongestKey).find_first_of(":=");
  if (colon == std::string_view::npos) return std::nullopt;
  return Entry{.key = line.substr(0, colon), .value = line.substr(colon + 1)};
}

/// The number in a key such as "Stack 3".
std::optional<std::int64_t> stackNumber(std::string_view key) {
  constexpr std::string_view kWord = "stack";
  const std::string name = plainName(key);
  return name.starts_with(kWord) ? parseInteger(name.substr(kWord.size())) : std::nullopt;
}

bool hasStackLine(std::string_view text) {
  for (Lines lines(text); lines.next();) {
    if (const auto entry = entryOf(lines.text()); entry && stackNumber(entry->key)) return true;
  }
  return false;
}

struct StackLine {
  int line = 0;
  std::vector<DraftContainer> containers;
};

StackLine readStack(std::string_view priorities, int line) {
  StackLine stack{.line = line};
  for (const std::string_view word : wordsOf(priorities)) {
    stack.containers.push_back({.priority = requireNumber(word, kAPriority, line), .line = line});
  }
  return stack;
}

}  // namespace

std::optional<PuzzleFile> readKeyedFile(std::string_view text, const Settings& given) {
  if (!hasStackLine(text)) return std::nullopt;
  Draft draft;
  std::map<std::int64_t, StackLine> stacks;
  for (Lines lines(text); lines.next();) {
    const int line = lines.number();
    const auto entry = entryOf(lines.text());
    if (const auto number = entry ? stackNumber(entry->key) : std::nullopt) {
      const auto [stack, fresh] = stacks.emplace(*number, readStack(entry->value, line));
      if (!fresh)
        reject("Line {line} lists stack {stack} again, after line {other}.", line, *number, stack->second.line);
      requireAtMost(std::ssize(stacks), kMostStacks, kSoManyStacks, line);
    } else if (entry) {
      const auto words = wordsOf(entry->value);
      draft.state(entry->key, words.size() == 1 ? words.front() : entry->value, line);
    } else if (const auto words = wordsOf(lines.text()); !stacks.empty() && std::ranges::any_of(words, isWholeNumber)) {
      reject("Line {line} should read like \"Stack 1 : 3 1 2\", not {found}.", line, inQuotes(trim(lines.text())));
    }
  }

  std::int64_t expected = stacks.contains(0) ? 0 : 1;
  for (auto& [number, stack] : stacks) {
    if (number != expected)
      reject("Line {line} lists stack {stack}, but stack {missing} is missing.", stack.line, number, expected);
    draft.stacks.push_back(std::move(stack.containers));
    ++expected;
  }
  return finish(std::move(draft), given);
}

}  // namespace stackyard::bay
