#include <algorithm>

#include "core/strings.hpp"
#include "formats/lines.hpp"
#include "formats/transcript/own/own.hpp"
#include "formats/transcript/text/tokens.hpp"

namespace stackyard::transcript {
namespace {

/// The words of a line after any counter, up to more than a step could have.
std::vector<std::string_view> wordsOf(std::string_view line) {
  constexpr std::string_view kGaps = " \t,;:.()[]{}<>=|\"'#";
  constexpr std::size_t kMostWords = 24;
  line = trim(line);
  const std::size_t digits = line.find_first_not_of(kDigits);
  if (digits != kNotFound && std::string_view(".)").contains(line[digits])) line.remove_prefix(digits);
  std::vector<std::string_view> words;
  while (line.find_first_not_of(kGaps) != std::string_view::npos && words.size() < kMostWords) {
    line.remove_prefix(line.find_first_not_of(kGaps));
    const std::string_view word = line.substr(0, std::min(line.find_first_of(kGaps), line.find("->", 1)));
    line.remove_prefix(word.size());
    const bool counter = !words.empty() && senseOf(words.back()).has(Cue::step) && parseInteger(word);
    if (!counter) words.push_back(word);
  }
  return words;
}

/// 0 for the source, 1 for the spare and 2 for the target. Before the item, "place" is a verb.
int stackMeant(std::string_view word, bool afterItem) {
  const std::string plain = lowercase(word);
  if (plain.starts_with("park") || plain == "aside" || (plain == "place" && afterItem)) return 1;
  if (plain == "build" || plain == "built") return 2;
  const Sense sense = senseOf(word);
  return sense.series == Series::role ? sense.index : kUnstated;
}

/// What a line says: the first item that it names, where that goes, and its other words.
struct Mention {
  int name = NameTable::kAbsent;
  std::optional<Move> move;
  std::string wording;
};

Mention mentionIn(std::span<const std::string_view> words, const NameTable& names) {
  constexpr std::size_t kLongestName = 4;
  std::vector<int> named;
  std::vector<int> stacks;
  std::string wording;
  bool endsWithSource = false;
  bool setsDown = false;
  for (std::size_t first = 0; first < words.size(); ++first) {
    int name = NameTable::kAbsent;
    std::size_t last = std::min(first + kLongestName, words.size());
    while (name == NameTable::kAbsent && last-- > first) name = names.find({words[first].begin(), words[last].end()});
    if (name != NameTable::kAbsent) {
      named.push_back(name);
      first = last;
      continue;
    }
    wording += words[first];
    setsDown = setsDown || senseOf(words[first]).has(Cue::to);
    const int stack = stackMeant(words[first], !named.empty());
    if (stack != kUnstated) endsWithSource = first > 0 && senseOf(words[first - 1]).has(Cue::from);
    if (stack != kUnstated && (stacks.empty() || stacks.back() != stack)) stacks.push_back(stack);
  }
  // A line with several names lists a pile, unless the others are what the first is set on.
  if (named.empty() || (named.size() > 1 && !setsDown)) return {named.empty() ? NameTable::kAbsent : named[0], {}, {}};
  if (endsWithSource) std::ranges::reverse(stacks);
  if (stacks.size() > 1) return {named[0], Move{.from = stacks[stacks.size() - 2], .to = stacks.back()}, wording};
  if (stacks.empty() || endsWithSource || stacks[0] == 0) return {named[0], {}, {}};
  return {named[0], Move{.to = stacks[0]}, wording};
}

/// The word that stands where lines worded like this one name their item.
std::optional<std::string_view> strangerIn(std::span<const std::string_view> words, const NameTable& wordings) {
  for (const std::string_view& stranger : words) {
    std::string wording;
    for (const std::string_view& word : words) wording += &word == &stranger ? "" : word;
    if (wordings.find(wording) != NameTable::kAbsent) return stranger;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Transcript> readNamedItems(std::string_view text, const Puzzle& puzzle) {
  const Move probe = puzzle.decode({0, 0});
  if (puzzle.start().size() != 3 || probe.item == kUnstated || probe.from != kUnstated) return std::nullopt;
  NameTable items;
  for (const Stack& stack : puzzle.start()) {
    for (const Item item : stack) items.intern(puzzle.itemName(item));
  }
  NameTable wordings;
  for (Lines lines(text); lines.next();) {
    if (const Mention mention = mentionIn(wordsOf(lines.text()), items); mention.move) wordings.intern(mention.wording);
  }
  if (wordings.size() == 0) return std::nullopt;

  Transcript read{{}, {.names = items}};
  int ignored = 0;
  for (Lines lines(text); lines.next();) {
    const std::vector<std::string_view> words = wordsOf(lines.text());
    const Mention mention = mentionIn(words, items);
    if (mention.move) {
      read.list.moves.push_back({.move = *mention.move, .name = mention.name, .line = lines.number()});
    } else if (const auto stranger = strangerIn(words, wordings); stranger && mention.name == NameTable::kAbsent) {
      read.list.moves.push_back({.name = read.list.names.intern(*stranger), .line = lines.number()});
    } else if (!words.empty()) {
      ++ignored;
    }
  }
  read.reading.words = withIgnored(tr("fields: element, where it goes"), ignored);
  return read;
}

}  // namespace stackyard::transcript
